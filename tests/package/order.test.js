import { extend, fit, fromColumns } from 'tablewash';
import { expect, test } from 'vitest';

const rows = Array.from({ length: 40 }, (_, i) => i);
const shops = () =>
  fromColumns({
    city: rows.map((i) => `c${i % 3}`),
    sales: rows.map((i) => (i === 5 ? null : i === 9 ? 900 : 10 + (i % 7))),
    staff: rows.map((i) => 1 + i),
    closed: rows.map((i) => i % 4 === 0),
  });
const mean = { step: 'impute.mean', columns: ['sales'] };
const cap = { step: 'outliers.iqr', columns: ['sales'], action: 'cap' };
const moves = (report) => report.flatMap(({ notices }) => notices).filter(({ message }) => /Move step/.test(message));
const warningsOf = async (steps) => moves(fit(await shops(), steps, { target: 'closed' }).report);

test.each([
  ['mean_before_outliers', mean, cap],
  ['mean_before_outliers', { step: 'scale.standard' }, { ...cap, action: 'drop' }],
  ['range_before_outliers', { step: 'scale.minMax' }, cap],
  ['balancing_before_target_encoding', { step: 'sample.over' }, { step: 'encode.target' }],
  ['balancing_before_target_encoding', { step: 'sample.under' }, { step: 'encode.target' }],
  ['scaling_before_logarithm', { step: 'scale.minMax' }, { step: 'transform.function', name: 'log1p' }],
  ['balancing_before_dedupe', { step: 'sample.over' }, { step: 'rows.dedupe' }],
  ['filling_before_missing_ratio', mean, { step: 'reduce.missingRatio' }],
  ['learning_before_marking', mean, { step: 'values.markMissing', values: [900] }],
])('%s: %j before %j is warned of, and the other way round is not', async (code, first, second) => {
  const message = expect.stringContaining(`Move step 2 (${second.step}) before step 1.`);
  expect(await warningsOf([first, second])).toMatchObject([{ code, message }]);
  expect(await warningsOf([second, first])).toEqual([]);
});

test.each([
  ['a median', { ...mean, step: 'impute.median' }, cap],
  ['another column', mean, { ...cap, columns: ['staff'] }],
  ['flags, which change no value', mean, { ...cap, action: 'flag' }],
  ['known limits', { step: 'scale.minMax', min: 0, max: 1000 }, cap],
])('there is no warning for %s', async (_, ...steps) => {
  expect(await warningsOf(steps)).toEqual([]);
});

test('a warning comes through extend, and follows a renamed column', async () => {
  const earlier = fit(await shops(), [mean, { step: 'columns.rename', names: { sales: 'takings' } }]);
  expect(moves(extend(earlier, [{ ...cap, columns: ['takings'] }]).report)).toMatchObject([{ column: 'takings' }]);
});

test('a logarithm that fails on scaled values blames the order', async () => {
  const steps = [{ step: 'scale.standard' }, { step: 'transform.function', name: 'log' }];
  await expect(warningsOf(steps)).rejects.toThrow(/no logarithm.*Move step 2 \(transform.function\) before step 1/);
});
