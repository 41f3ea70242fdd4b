import { compareImputers, fit, fromColumns } from 'tablewash';
import { expect, test } from 'vitest';
import { failure } from './support/failure.js';

const rows = Array.from({ length: 500 }, (_, i) => i);
const x = rows.map((i) => Math.sin(i * i));
const measurements = () =>
  fromColumns({
    x,
    line: x.map((value, i) => (i % 10 ? 3 * value + 1 : null)),
    curve: x.map((value) => Math.cos(4 * value)),
    side: x.map((value) => (value > 0.5 ? 'high' : 'low')),
  });
const scoreOf = ({ imputers }, method) => imputers.find(({ step }) => step.step === `impute.${method}`);

test('a regression wins on a line, and the mean errs by a deviation and distorts by half', async () => {
  const table = await measurements();
  const comparison = compareImputers(table, { column: 'line' });
  expect(comparison).toMatchObject({ rowCount: 450, hiddenCount: 90, summary: expect.stringMatching(/regression/) });
  expect(comparison.imputers[0]).toMatchObject({
    step: { step: 'impute.regression', columns: ['line'] },
    errorRank: 1,
  });
  expect(scoreOf(comparison, 'mean').error).toBeCloseTo(1, 0);
  expect(scoreOf(comparison, 'mean').distortion).toBeGreaterThanOrEqual(0.5);
  expect(scoreOf(comparison, 'random').errorRank).toBeGreaterThan(scoreOf(comparison, 'mean').errorRank);
  expect(scoreOf(comparison, 'random').distortionRank).toBeLessThan(scoreOf(comparison, 'mean').distortionRank);
  expect(fit(table, [comparison.imputers[0].step]).table.values('line')[0]).toBeCloseTo(1, 3);
});

test('a forest beats a regression on a curve', async () => {
  const comparison = compareImputers(await measurements(), { column: 'curve' });
  expect(scoreOf(comparison, 'forest').error).toBeLessThan(scoreOf(comparison, 'regression').error / 5);
});

test('categories are scored by the share that is wrong', async () => {
  const comparison = compareImputers(await measurements(), { column: 'side' });
  const mode = scoreOf(comparison, 'mode');
  expect(mode.error).toBeCloseTo(1 / 3, 0);
  expect(mode.distortion).toBe(mode.error);
  expect(comparison.imputers[0].error).toBeLessThan(0.03);
});

test('no imputer predicts from the target', async () => {
  const table = await fromColumns({ x, twice: x.map((value) => 2 * value) });
  const error = (target) =>
    compareImputers(table, { column: 'x', target, imputers: [{ step: 'impute.regression' }] }).imputers[0].error;
  expect(error(undefined)).toBeLessThan(0.01);
  expect(error('twice')).toBeGreaterThan(0.8);
});

test('it is seeded, samples a large table, and reports progress', async () => {
  const table = await measurements();
  const shares = [];
  const run = (seed) =>
    compareImputers(table, { column: 'x', maxRows: 100, seed, onProgress: (share) => shares.push(share) });
  const first = run(1);
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1);
  expect(first.rowCount).toBe(100);
  expect(run(1)).toEqual(first);
  expect(run(2)).not.toEqual(first);
});

test('too few values, and steps that do not impute, are refused', async () => {
  const table = await fromColumns({ x: [1, 2, null] });
  expect(() => compareImputers(table, { column: 'x' })).toThrow(failure('bad_data', /2 known values/));
  const imputers = [{ step: 'rows.dedupe' }];
  expect(() => compareImputers(table, { column: 'x', imputers })).toThrow(failure('bad_option', /imputers/));
});
