import { fit, readCsv, sampleCsv, status } from 'tablewash';
import * as worker from 'tablewash/worker';
import { describe, expect, test } from 'vitest';
import { generatedCsv } from './support/cases.js';
import { failure } from './support/failure.js';

const header = 'id;price;kind;note';
const notes = ['"two\nlines"', '=1+1', '', `a note of some length${'.'.repeat(60)}`];
const line = (i) =>
  `${String(i).padStart(7, '0')};${i % 11 ? `${i % 500},50` : ''};${['a', 'b', 'c'][i % 3]};${notes[i % 4]}`;
const steps = [
  { step: 'impute.median', columns: ['price'] },
  { step: 'outliers.bounds', columns: ['price'], max: 490, action: 'drop' },
  { step: 'encode.oneHot', columns: ['kind'] },
];

const rows = 500_000;
/** About 20 MB, which is several batches. */
const large = generatedCsv(header, rows, line);
const { recipe } = fit(await readCsv(generatedCsv(header, 1000, line)), steps);
const textOf = (stream) => new Response(stream).text();

describe('applyStream', () => {
  test('gives the bytes and the counts of apply in memory', async () => {
    const whole = recipe.apply(await recipe.readCsv(large));
    let report;
    const text = await textOf(recipe.applyStream(large, { onReport: (heard) => (report = heard) }));
    expect(text === whole.table.toCsv()).toBe(true);
    expect(report).toMatchObject({
      rowsRead: rows,
      rowsWritten: whole.table.rowCount,
      formulasEscaped: whole.table.countFormulas(),
      steps: whole.report.map(({ step, cellsChanged, rowsRemoved }) => ({ step, cellsChanged, rowsRemoved })),
    });
    expect(report.steps[0].summary).toBe('Changed 45,455 cells.');
  });

  test('reads every part as the recipe was read', async () => {
    const { recipe } = fit(await readCsv('code;size\n007;1.250,5\n010;2,5\n'), []);
    expect(await textOf(recipe.applyStream('code;size\n12;1.250\n'))).toBe('code,size\n12,1250\n');
  });

  test('tells of what it met late in the file', async () => {
    let report;
    await textOf(recipe.applyStream(`${large}9;1,5;novel;x\n${line(1)}\n`, { onReport: (heard) => (report = heard) }));
    expect(report.steps[2].notices.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^In rows [\d,]+ to 500,002: .*novel/),
    ]);
  });

  test('writes the header of a file with no rows', async () => {
    expect(await textOf(recipe.applyStream(`${header}\n`))).toBe('id,price,kind_a,kind_b,kind_c,note\n');
  });

  test('names a step that needs the whole table before it reads anything', async () => {
    const sorting = fit(await readCsv('a\n2\n1\n'), [
      { step: 'scale.minMax' },
      { step: 'rows.sort', columns: ['a'] },
    ]).recipe;
    const input = new ReadableStream();
    expect(() => sorting.applyStream(input)).toThrow(failure('needs_whole_table', /Step 2 \(rows.sort\)/));
    expect(input.locked).toBe(false);
  });

  test('reads only what is asked for, and frees everything when its reader gives up', async () => {
    const before = (await status()).bytesInUse;
    let isClosed = false;
    async function* endless() {
      try {
        yield new TextEncoder().encode(`${header}\n`);
        for (const chunk = new TextEncoder().encode(`${line(3)}\n`.repeat(10_000)); ; ) yield chunk;
      } finally {
        isClosed = true;
      }
    }
    const reader = recipe.applyStream(endless()).getReader();
    expect((await reader.read()).value.length).toBeGreaterThan(0);
    await reader.cancel();
    expect(isClosed).toBe(true);
    expect((await status()).bytesInUse).toBeLessThan(before + 1e5);
  });

  test('works from the worker, and outlives its recipe', async () => {
    const remote = await worker.loadRecipe(recipe.toJSON());
    const small = generatedCsv(header, 50, line);
    const reports = [];
    const stream = await remote.applyStream(new Blob([small]).stream(), { onReport: (report) => reports.push(report) });
    remote.dispose();
    expect(await textOf(stream)).toBe(recipe.apply(await recipe.readCsv(small)).table.toCsv());
    expect(reports).toMatchObject([{ rowsRead: 50 }]);
  });
});

describe('sampleCsv', () => {
  test('keeps whole rows from all over the file, by its seed', async () => {
    const sample = await sampleCsv(large, { rows: 1000, seed: 1 });
    const ids = sample.values('id').map(Number);
    expect(sample.toCsv()).toBe(
      (await readCsv([header, ...ids.map(line)].join('\n'), { types: { id: 'text' } })).toCsv(),
    );
    expect(ids).toHaveLength(1000);
    expect(ids.filter((id) => id >= rows / 2).length).toBeGreaterThan(420);
    expect(ids.filter((id) => id < rows / 2).length).toBeGreaterThan(420);
    expect(sample.source).toMatchObject({ delimiter: ';' });
    expect((await sampleCsv(large, { rows: 1000, seed: 2 })).values('id')).not.toEqual(sample.values('id'));
  });

  test('needs a number of rows', async () => {
    await expect(sampleCsv('a\n1\n', {})).rejects.toEqual(failure('bad_option', /"rows" is required/));
  });
});
