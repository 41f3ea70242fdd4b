import { compareTransforms, fit, fromColumns, judgeRecipe } from 'tablewash';
import { describe, expect, test } from 'vitest';
import { failure } from './support/failure.js';

const rows = (count, cell) => Array.from({ length: count }, (_, i) => cell(i));
/** From -0.5 to 0.5, with no pattern. */
const noise = (i, stream) => ((Math.abs(Math.sin(i * 12.9898 + stream * 78.233)) * 43758.5453) % 1) - 0.5;
const size = rows(300, (i) => Math.exp(3 + 6 * noise(i, 1)));
const houses = () =>
  fromColumns({
    id: rows(300, (i) => i + 1),
    size,
    slope: rows(300, (i) => 4 * noise(i, 2)),
    luck: rows(300, (i) => noise(i, 3)),
    town: rows(300, (i) => `t${i % 3}`),
    price: rows(300, (i) => 20 + Math.log(size[i]) + 2 * noise(i, 2) + (i % 3) + 0.1 * noise(i, 4)),
  });
const target = 'price';

describe('compareTransforms', () => {
  test('finds the logarithm, and leaves straight and useless columns alone', async () => {
    const table = await houses();
    const { columns } = compareTransforms(table, { target });
    expect(columns.map(({ column, best }) => [column, best])).toEqual([
      ['size', 'log'],
      ['slope', 'none'],
      ['luck', 'none'],
    ]);
    expect(columns[0].gain).toBeGreaterThan(0.15);
    const { steps } = columns[0].transforms.find(({ name }) => name === 'log');
    expect(fit(table, steps).table.values('size')[0]).toBeCloseTo(Math.log(size[0]));
  });

  test('offers no transform that fails on a row outside the sample', async () => {
    const table = await fromColumns({ x: [0, ...size], y: [null, ...size.map(Math.log)] });
    const [{ best, transforms }] = compareTransforms(table, { target: 'y', maxRows: 100 }).columns;
    expect(best).toBe('log1p');
    expect(transforms.filter(({ r2 }) => r2 === null).map(({ name }) => name)).toEqual(['log', 'reciprocal']);
  });

  test('needs a target of numbers', async () => {
    const table = await houses();
    expect(() => compareTransforms(table, { target: 'town' })).toThrow(failure('wrong_type', /judgeRecipe/));
    expect(() => compareTransforms(table)).toThrow(failure('bad_option', /target/));
  });
});

describe('judgeRecipe', () => {
  const good = [{ step: 'transform.function', name: 'log', columns: ['size'] }, { step: 'encode.oneHot' }];

  test('scores the recipe that suits the data higher, and says what the model did without', async () => {
    const table = await houses();
    const plain = judgeRecipe(table, [], { target });
    expect(plain).toMatchObject({ model: 'linear', metric: 'r2', rowCount: 300 });
    expect(plain.score).toBeLessThan(0.7);
    expect(plain.notices[0].message).toMatch(/id and town/);
    expect(judgeRecipe(table, good, { target }).score).toBeGreaterThan(0.999);
  });

  test.each([
    ['scaling the target', { step: 'scale.standard', columns: [target] }],
    ['sorting', { step: 'rows.sort', columns: ['luck'] }],
    ['renaming the target', { step: 'columns.rename', names: { price: 'cost' } }],
  ])('%s changes no score', async (_, step) => {
    const table = await houses();
    expect(judgeRecipe(table, [step], { target }).score).toBeCloseTo(judgeRecipe(table, [], { target }).score, 9);
  });

  test('capping the target or dropping hard rows flatters no score', async () => {
    const x = rows(200, (i) => noise(i, 1));
    const table = await fromColumns({ x, y: x.map((value, i) => (i % 10 === 0 ? 500 : value)) });
    for (const action of ['cap', 'drop']) {
      const { score } = judgeRecipe(table, [{ step: 'outliers.iqr', columns: ['y'], action }], { target: 'y' });
      expect(score, action).toBeLessThan(0.1);
    }
    const erased = judgeRecipe(table, [{ step: 'outliers.iqr', columns: ['y'], action: 'missing' }], { target: 'y' });
    expect(erased.notices).toMatchObject([{ code: 'target_changed' }]);
  });

  test('nothing leaks from copies of rows or from encoding by the target', async () => {
    const table = await fromColumns({ user: rows(600, (i) => `u${i}`), y: rows(600, (i) => noise(i, 5) > 0.3) });
    const judged = judgeRecipe(table, [{ step: 'sample.over' }, { step: 'encode.target' }], { target: 'y' });
    expect(judged).toMatchObject({ model: 'logistic', metric: 'rocAuc', score: 0.5 });
  });

  test('balancing shows in the balanced accuracy', async () => {
    const x = rows(1000, (i) => noise(i, 1));
    const table = await fromColumns({ x, y: x.map((value, i) => (value + noise(i, 2) > 0.55 ? 'rare' : 'usual')) });
    const [plain, balanced] = [[], [{ step: 'sample.over' }]].map((steps) =>
      judgeRecipe(table, steps, { target: 'y' }),
    );
    expect(balanced.score).toBeCloseTo(plain.score);
    expect(balanced.balancedAccuracy).toBeGreaterThan(plain.balancedAccuracy + 0.1);
  });

  test('is seeded, samples a large table, reports progress and can be cancelled', async () => {
    const table = await houses();
    const scores = (seed) => judgeRecipe(table, good, { target, seed, maxRows: 100 }).scores;
    expect(scores(1)).toEqual(scores(1));
    expect(scores(1)).not.toEqual(scores(2));
    const shares = [];
    expect(
      judgeRecipe(table, good, { target, maxRows: 100, onProgress: (share) => void shares.push(share) }).rowCount,
    ).toBe(100);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
    expect(() => judgeRecipe(table, good, { target, onProgress: () => false })).toThrow(failure('cancelled', /./));
  });

  test('says why it cannot judge', async () => {
    const table = await fromColumns({ x: rows(12, (i) => i), y: rows(12, () => 'same') });
    expect(() => judgeRecipe(table, [], { target: 'y' })).toThrow(failure('bad_data', /varies/));
    expect(() => judgeRecipe(table, [], { target: 'x', folds: 7 })).toThrow(failure('bad_data', /14 rows/));
    const drop = [{ step: 'columns.drop', columns: ['x'] }];
    expect(() => judgeRecipe(table, drop, { target: 'x' })).toThrow(failure('bad_option', /remove the target/));
  });
});
