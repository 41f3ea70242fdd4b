import { boxes, correlations, fromColumns, histograms, missingMap, scatter, valueCounts } from 'tablewash/worker';
import { expect, test } from 'vitest';

const columns = { x: [1, 2, 3, 4, 5, null], y: [2, 4, 6, 8, 110, 1], kind: ['a', 'a', 'b', 'b', 'b', null] };

test('the figures of plots cross from the worker', async () => {
  const table = await fromColumns(columns);
  const [histogram] = await histograms([table], { column: 'x' });
  expect(histogram).toEqual({ edges: [1, 2, 3, 4, 5, 6], counts: [1, 1, 1, 1, 1], below: 0, above: 0 });
  expect(await boxes(table, { column: 'x', by: 'kind' })).toMatchObject([
    { group: 'a', median: 1.5 },
    { group: 'b', median: 4 },
  ]);
  expect(await valueCounts([table], { column: 'kind' })).toEqual({
    values: ['a', 'b'],
    series: [{ counts: [2, 3], others: 0, missing: 1 }],
  });
  expect(await missingMap(table, { columns: ['x'], bands: 2 })).toEqual({ starts: [0, 3, 6], counts: [[0, 1]] });
  expect((await correlations(table, { columns: ['x', 'y'] }))[0][1]).toBeCloseTo(220 / Math.sqrt(10 * 8840), 12);
  const { layers, lineWithoutOutliers } = await scatter(table, { x: 'x', y: 'y', outliers: Uint32Array.of(4) });
  expect(layers[1]).toMatchObject({ kind: 'outlier', x: [5], y: [110] });
  expect(lineWithoutOutliers.slope).toBeCloseTo(2, 12);
});

test('a plot of the wrong kind of column is refused by name', async () => {
  const table = await fromColumns(columns);
  await expect(histograms([table], { column: 'kind' })).rejects.toMatchObject({
    code: 'wrong_type',
    message: expect.stringContaining('"kind"'),
  });
  await expect(histograms([], { column: 'x' })).rejects.toMatchObject({ code: 'bad_input' });
  await expect(missingMap(table, { columns: ['x'], bands: 0 })).rejects.toMatchObject({ code: 'bad_option' });
});
