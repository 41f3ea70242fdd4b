import { fit, fromColumns, fromRows, loadRecipe, readCsv, reviewOutliers } from 'tablewash';
import { describe, expect, test } from 'vitest';
import { draws } from '../bench/data.mjs';
import { csvOf, expectClose } from './support/cases.js';

const judgeColumnsApart = ['hbos', 'ecod'];
const seePairs = ['lof', 'knn', 'mahalanobis', 'ensemble'];
const detectors = ['isolationForest', 'oneClassSvm', ...judgeColumnsApart, ...seePairs];

const detect = (table, name, options = {}) => fit(table, [{ step: `outliers.${name}`, ...options }]);
const flaggedShare = ({ table }) => table.values('outlier').filter(Boolean).length / table.rowCount;

/** `height` and `weight` go together, and the other columns with nothing. The planted rows come first. */
function people(planted = [], count = 1500) {
  const { normal, uniform } = draws(3);
  return Array.from({ length: count }, (_, row) => {
    const size = normal();
    return {
      height: 170 + 10 * size,
      weight: 70 + 10 * size + normal(),
      age: 40 + 8 * normal(),
      pulse: 70 + 5 * normal(),
      city: ['Oslo', 'Lima', 'Pune'][Math.floor(3 * uniform())],
      smoker: uniform() < 0.08,
      ...planted[row],
    };
  });
}

const ordinary = { height: 170, weight: 70, age: 40, pulse: 70, city: 'Oslo', smoker: false };

async function explained(name, planted, options) {
  const table = await fromRows(people([{ ...ordinary, ...planted }]));
  return reviewOutliers(table, detect(table, name, options)).explain([0])[0];
}

describe.each(detectors)('%s', (name) => {
  test('flags a far point, and its scores do not depend on units', async () => {
    const { normal } = draws(1);
    const [x, y] = [9, -9].map((far) => [...Array.from({ length: 1000 }, normal), far]);
    const { table } = detect(await fromColumns({ x, y }), name);
    expect(table.values('outlier').at(-1)).toBe(true);
    const rescaled = detect(await fromColumns({ x: x.map((value) => value * 1024), y }), name);
    expectClose(rescaled.table.values('outlier_score'), table.values('outlier_score'));
  });

  test('names the column of a planted value first', async () => {
    const { reasons } = await explained(name, { pulse: 120 });
    expect(reasons[0]).toMatchObject({ column: 'pulse', value: 120 });
    expect(reasons[0].share).toBeGreaterThan(0.7);
    expect(reasons[0].message).toMatch(/^pulse is 120; 98% of rows lie between 5\d\.\d+ and 8\d\.\d+$/);
  });

  test('explains one new row under a loaded recipe', async () => {
    const recipe = await loadRecipe(JSON.stringify(detect(await fromRows(people()), name).recipe));
    const next = await fromRows([{ ...ordinary, age: 110, pulse: null }]);
    expect(reviewOutliers(next, recipe).explain([0])[0].reasons[0].column).toBe('age');
  });

  test('judges a date that is named, and tells its usual range in dates', async () => {
    const dayOf = (row) => new Date(Date.UTC(2021, 0, 1 + (row % 100))).toISOString().slice(0, 10);
    const lines = people([ordinary], 400).map(({ age }, row) => `${age},${row ? dayOf(row) : '2201-01-01'}`);
    const table = await readCsv(csvOf('age,joined', lines));
    const { recipe } = detect(table, name, { columns: ['age', 'joined'] });
    const [reason] = reviewOutliers(table, await loadRecipe(JSON.stringify(recipe))).explain([0])[0].reasons;
    expect(reason.message).toBe('joined is 2201-01-01; 98% of rows lie between 2021-01-02 and 2021-04-10');
  });

  test('does not find a row strange for its gaps', async () => {
    const gaps = ['weight', 'city', 'smoker'].map((column) => ({
      ...ordinary,
      height: 182,
      weight: 82,
      [column]: null,
    }));
    const { table } = detect(await fromRows(people(gaps)), name, { contamination: 0.1 });
    expect(table.values('outlier').slice(0, 3)).toEqual([false, false, false]);
  });
});

test.each(seePairs)('%s blames both of two values that are ordinary alone', async (name) => {
  const { flagged, reasons } = await explained(name, { height: 188, weight: 52 }, { contamination: 0.005 });
  const [first, second] = reasons;
  expect(flagged).toBe(true);
  expect([first.column, second.column].sort()).toEqual(['height', 'weight']);
  expect(first.share + second.share).toBeGreaterThan(0.8);
  expect(first.message).toMatch(/unusual for such a row/);
});

test('the ensemble counts the detectors that agree', async () => {
  const pair = await explained('ensemble', { height: 188, weight: 52 });
  const votes = Object.fromEntries(pair.detectors.map(({ name, flagged }) => [name, flagged]));
  expect(votes).toMatchObject({ mahalanobis: true, hbos: false });
  const wild = await explained('ensemble', { height: 300, weight: 10, age: 200, pulse: 0 });
  expect(wild.agreeing).toBe(5);
});

test('the ensemble finds a clump of outliers that are each other’s neighbours', async () => {
  const clump = Array.from({ length: 40 }, (_, i) => ({ ...ordinary, age: 90 + i / 40, pulse: 100 - i / 40 }));
  const { table } = detect(await fromRows(people(clump)), 'ensemble');
  expect(table.values('outlier').slice(0, 40)).not.toContain(false);
});

test('the ensemble is not blinded where a tenth of the rows are wild', async () => {
  const { normal } = draws(1);
  const wild = Array.from({ length: 150 }, () => ({ age: 150 + 20 * normal(), pulse: 70 + 50 * normal() }));
  expect(flaggedShare(detect(await fromRows(people(wild)), 'ensemble'))).toBeCloseTo(0.1, 1.5);
});

test('the ensemble flags a value six deviations out, beside labels and flags', async () => {
  expect((await explained('ensemble', { age: 88 })).flagged).toBe(true);
});

test('a rare label is a reason, with its share of the rows', async () => {
  const { reasons } = await explained('hbos', { city: 'Olso' });
  expect(reasons[0].message).toBe('city is "Olso", as in under 0.5% of rows');
});

// HBOS and ECOD see how rare a value is, and not how far out.
test.each(detectors.filter((name) => !['hbos', 'ecod'].includes(name)))(
  '%s flags a gross error among 200 values',
  async (name) => {
    for (const seed of [1, 2, 3, 4]) {
      const x = [10, ...Array.from({ length: 199 }, draws(seed).normal)];
      expect(detect(await fromColumns({ x }), name).table.values('outlier')[0]).toBe(true);
    }
  },
);

describe.each(detectors.filter((name) => name !== 'oneClassSvm'))('the default cut of %s', (name) => {
  test.each([
    [30, 1],
    [30, 8],
    [200, 2],
    [100, 60],
    [1000, 10],
    [20_000, 1],
    [20_000, 2],
  ])('flags under one in a hundred of a normal sample of %i by %i', async (rows, columns) => {
    const { normal } = draws(rows + columns);
    const shares = [];
    while (shares.length * rows < 400) {
      const cells = Array.from({ length: columns }, (_, c) => [`x${c}`, Array.from({ length: rows }, normal)]);
      shares.push(flaggedShare(detect(await fromColumns(Object.fromEntries(cells)), name)));
    }
    expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeLessThan(0.01);
  });

  test('flags under one in a hundred of a normal sample whose columns are all but equal', async () => {
    const { normal } = draws(1);
    const common = Array.from({ length: 3000 }, normal);
    const cells = Array.from({ length: 10 }, (_, c) => [`x${c}`, common.map((value) => value + 0.1 * normal())]);
    expect(flaggedShare(detect(await fromColumns(Object.fromEntries(cells)), name))).toBeLessThan(0.01);
  });

  test('does not flag every row that has one of many rare flags', async () => {
    const { uniform } = draws(1);
    const cells = Array.from({ length: 10 }, (_, c) => [`x${c}`, Array.from({ length: 1000 }, () => uniform() < 0.02)]);
    expect(flaggedShare(detect(await fromColumns(Object.fromEntries(cells)), name))).toBeLessThan(0.05);
  });

  test('does not flag a minority for its label', async () => {
    expect(flaggedShare(detect(await fromRows(people()), name))).toBeLessThan(0.02);
    expect(flaggedShare(detect(await fromRows(people()), name, { columns: ['city', 'smoker'] }))).toBe(0);
  });
});

test('hardly any small normal sample has over one row in a hundred flagged', async () => {
  const { normal } = draws(5);
  let over = 0;
  for (let sample = 0; sample < 100; sample++) {
    const [x, y] = [0, 1].map(() => Array.from({ length: 200 }, normal));
    over += flaggedShare(detect(await fromColumns({ x, y }), 'knn')) >= 0.01;
  }
  expect(over).toBeLessThanOrEqual(3);
});

test('the SVM leaves about nu of the rows outside its boundary', async () => {
  const table = await fromRows(people());
  expect(flaggedShare(detect(table, 'oneClassSvm', { nu: 0.2 }))).toBeCloseTo(0.2, 1.7);
  const onTheBoundary = detect(table, 'oneClassSvm', { gamma: 20 });
  expect(flaggedShare(onTheBoundary)).toBeLessThan(0.031);
});
