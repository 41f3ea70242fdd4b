import { extend, fit, fromColumns, reviewOutliers } from 'tablewash';
import * as worker from 'tablewash/worker';
import { expect, test } from 'vitest';
import { failure } from './support/failure.js';

// On the line y = 2x, but for the last row. The distances of x to its nearest neighbour are 1, 1, 2, 3, 4 and 20.
const points = () => fromColumns({ x: [0, 1, 3, 6, 10, 30], y: [0, 2, 6, 12, 20, 0] });
const nearest = { step: 'outliers.knn', columns: ['x'], k: 1, scale: false };
const byShare = { ...nearest, contamination: 0.1 };

async function reviewOf(step) {
  const table = await points();
  return reviewOutliers(table, fit(table, [step]));
}

test.each(['flag', 'drop'])('lists the rows at any cut, strangest first, where the action is %s', async (action) => {
  const review = await reviewOf({ ...byShare, action });
  expect(review).toMatchObject({ kind: 'detector', rowCount: 6, threshold: 20, flaggedCount: 1, minScore: 1 });
  expect(review.flagged({ threshold: 3 })).toEqual({
    threshold: 3,
    count: 3,
    rows: Uint32Array.of(5, 4, 3),
    scores: Float64Array.of(20, 4, 3),
  });
  expect(review.flagged({ count: 5, offset: 1, limit: 2 })).toMatchObject({ count: 6, rows: Uint32Array.of(4, 3) });
  expect(review.flagged({ count: 0 }).count).toBe(0);
});

test.each(['flag', 'drop'])('a moved cut gives what a fit with that threshold would, to %s', async (action) => {
  const table = await points();
  const earlier = fit(table, [{ step: 'outliers.bounds', columns: ['x'], min: 1, action: 'drop' }]);
  const refitted = extend(earlier, [{ ...nearest, threshold: 4, action }]);
  for (const from of [table, earlier]) {
    const moved = reviewOutliers(from, extend(earlier, [byShare])).withCut({ threshold: 4, action });
    expect(moved.table.toRows()).toEqual(refitted.table.toRows());
    expect(moved.recipe.toJSON()).toEqual(refitted.recipe.toJSON());
    expect(moved.report).toEqual(refitted.report);
  }
});

test('a moved cut keeps the target, however many steps the review ran itself', async () => {
  const earlier = fit(await points(), [{ step: 'columns.rename', names: { y: 'label' } }], { target: 'y' });
  const moved = reviewOutliers(earlier, extend(earlier, [{ step: 'rows.dedupe' }, byShare])).withCut({ threshold: 4 });
  expect(extend(moved, [{ step: 'scale.standard' }]).table.values('label')).toEqual([0, 2, 6, 12, 20, 0]);
});

test('a cut is not moved on rows that a fit would have sampled', async () => {
  const table = await points();
  const review = reviewOutliers(table, fit(table, [{ step: 'sample.random', count: 4 }, byShare]));
  expect(() => review.withCut({ threshold: 4 })).toThrow(failure('bad_option', /Step 1 \(sample.random\)/));
});

test('a review works through the worker', async () => {
  const start = await worker.fit(await worker.fromColumns({ x: [0, 1, 3, 6, 10, 30] }), []);
  const review = await worker.reviewOutliers(start, await worker.extend(start, [byShare]));
  expect(review.flaggedCount).toBe(1);
  const [{ reasons }] = await review.explain((await review.flagged()).rows);
  expect(reasons[0]).toMatchObject({ column: 'x', value: 30, share: 1 });
  expect((await review.withCut({ threshold: 3, action: 'drop' })).table.rowCount).toBe(3);
});

test('a row is known by its place in the source after earlier steps removed others', async () => {
  const table = await points();
  const { recipe } = fit(table, [{ step: 'outliers.bounds', columns: ['x'], min: 1, action: 'drop' }, byShare]);
  const review = reviewOutliers(table, recipe);
  expect(review.explain(review.flagged().rows)).toMatchObject([{ row: 4, sourceRow: 5, score: 20, agreeing: 1 }]);
  expect(reviewOutliers(table, recipe, { step: 0 }).flagged().rows).toEqual(Uint32Array.of(0));
});

test('the effect of a detector is that of leaving the flagged rows out', async () => {
  const { columns, line } = (await reviewOf(byShare)).effect({ x: 'x', y: 'y' });
  expect(columns[0].before).toMatchObject({ count: 6, mean: expect.closeTo(50 / 6), median: 4.5 });
  expect(columns[0].after).toEqual({ count: 5, mean: 4, median: 3, deviation: expect.closeTo(Math.sqrt(66 / 4)) });
  expect(line.before.slope).toBeCloseTo((292 - (50 * 40) / 6) / (1046 - 50 ** 2 / 6), 9);
  expect(line.after).toMatchObject({ count: 5, slope: expect.closeTo(2), intercept: expect.closeTo(0) });
});

test('a rule gives its fences as the reason, and the effect of capping', async () => {
  const review = await reviewOf({ step: 'outliers.bounds', columns: ['x'], max: 10, action: 'cap' });
  expect(review).toMatchObject({ kind: 'rule', flaggedCount: 1 });
  expect(review.explain([5, 0]).map(({ reasons }) => reasons)).toEqual([
    [{ column: 'x', value: 30, share: 1, high: 10, message: 'x is 30, which is above 10' }],
    [],
  ]);
  const { columns, line } = review.effect({ x: 'x', y: 'y' });
  expect(columns[0].after).toMatchObject({ count: 6, mean: 5 });
  expect([line.after.count, line.withoutFlagged.count]).toEqual([6, 5]);
  expect(() => review.withCut({ threshold: 2 })).toThrow(failure('bad_option', /fold/));
});

test('what cannot be reviewed is refused with the reason', async () => {
  const table = await points();
  const result = fit(table, [byShare]);
  expect(() => reviewOutliers(table, fit(table, []))).toThrow(failure('bad_option', /no outlier step/));
  expect(() => reviewOutliers(result, result)).toThrow(failure('bad_option', /through step 1 already/));
  expect(() => reviewOutliers(table, result).explain([6])).toThrow(failure('bad_option', /no row 6/));
  expect(() => reviewOutliers(table, result).effect({ x: 'x', y: 'z' })).toThrow(failure('unknown_column', /"z"/));
});
