import { fit, fromColumns, loadRecipe } from 'tablewash';
import { describe, expect, test } from 'vitest';
import { csvOf, generatedCsv, testCases } from './support/cases.js';

const step = (method, options) => [{ step: `impute.${method}`, ...options }];

describe('typical values', () => {
  testCases({
    'the median of dates is one of them, by group or of all rows': {
      csv: 'g,day\na,2021-03-09\na,2021-03-02\na,\nb,2030-01-01\nb,2031-01-01\nb,2099-01-01\nb,\nc,\n',
      steps: step('median', { columns: ['day'], by: ['g'] }),
      cells: { day: { 2: '2021-03-02', 6: '2031-01-01', 7: '2030-01-01' } },
    },
    'the median of instants goes by the time in UTC, keeps its offset, and is saved': {
      csv: 'n,at\n1,2021-03-02T10:00:00+09:00\n2,2021-03-02T05:00:00+02:00\n3,2021-03-02T01:00:00-05:00\n',
      steps: step('median', { columns: ['at'] }),
      apply: 'n,at\n1,2020-01-01T00:00:00+01:00\n2,\n',
      cells: { at: { 1: '2021-03-02T05:00:00+02:00' } },
    },
    'the median invents no date unasked': {
      csv: 'x,day\n1,2021-03-09\n2,\n',
      steps: step('median'),
      cells: { day: { 1: null } },
    },
    'the median resists an outlier': {
      csv: 'n,x\na,2\nb,4\nc,5\nd,3\ne,7\nf,99\ng,\n',
      steps: step('median'),
      cells: { x: { 6: 4.5 } },
      summary: /^Filled 1 missing value of x with the median\.$/,
    },
    'an empty group falls back on the whole column': {
      csv: 'g,x\na,1\na,3\na,\nb,20\nc,\n',
      steps: step('mean', { columns: ['x'], by: ['g'] }),
      values: { x: [1, 3, 2, 20, 8] },
    },
    'so do an unseen group and a missing key': {
      csv: 'g,x\na,1\na,3\nb,20\n',
      steps: step('mean', { by: ['g'] }),
      apply: 'k,g,x\n1,b,\n2,z,\n3,,\n4,a,5\n',
      values: { x: [20, 8, 8, 5] },
    },
    'known cells keep their digits': {
      csv: 'k,x\na,2.50\nb,\nc,1.00\n',
      steps: step('mean'),
      text: 'k,x\na,2.50\nb,1.75\nc,1.00\n',
    },
    'a tie for the mode takes the smallest, in any type': {
      csv: 'c,n,b,d\npear,9,true,2021-05-01\napple,10,false,2020-01-31\n,,,\nfig,11,,\n',
      read: { keepBlankRows: true },
      steps: step('mode'),
      cells: { c: { 2: 'apple' }, n: { 2: 9 }, b: { 2: false }, d: { 2: '2020-01-31' } },
    },
    'the indicator stands beside its column, and takes a suffix where its name is taken': {
      csv: 'x,x_missing\n1,a\n,b\n3,c\n',
      steps: step('median', { indicator: true }),
      names: ['x', 'x_missing_2', 'x_missing'],
      values: { x: [1, 2, 3], x_missing_2: [false, true, false] },
    },
    'the target is not filled unless it is named': {
      csv: 'x,y\n1,\n,4\n3,6\n',
      steps: step('mean'),
      fit: { target: 'y' },
      values: { x: [1, 2, 3], y: [null, 4, 6] },
    },
  });
});

test.each(['mean', 'median', 'mode', 'random', 'carry', 'interpolate', 'knn', 'regression', 'forest'])(
  'impute.%s keeps a column with no known value, with a notice',
  async (method) => {
    const table = await fromColumns({ a: [1, 2, null, 4], empty: new Float64Array(4).fill(Number.NaN) });
    const result = fit(table, step(method, { columns: ['a', 'empty'] }));
    expect(result.table.columns.map(({ missing }) => missing)).toEqual([0, 4]);
    expect(result.report[0].notices).toMatchObject([{ code: 'gaps_left', column: 'empty' }]);
  },
);

describe('a given value', () => {
  const csv = 'n,c\n1,\n,red\n';
  testCases({
    'a number fills numbers only': {
      csv,
      steps: step('constant', { value: 0 }),
      values: { n: [1, 0], c: [null, 'red'] },
    },
    'text fills text only': {
      csv,
      steps: step('constant', { value: 'Unknown' }),
      values: { n: [1, null], c: ['Unknown', 'red'] },
    },
    'a named column takes it in its own type': {
      csv,
      steps: step('constant', { columns: ['n', 'c'], value: '7' }),
      values: { n: [1, 7], c: ['7', 'red'] },
    },
    'an empty column takes a value of any type': {
      csv: 'k,a,b\n1,,\n2,,\n',
      steps: [
        ...step('constant', { columns: ['a'], value: 'none' }),
        ...step('constant', { columns: ['b'], value: 0 }),
      ],
      apply: 'k,a,b\n1,some,\n2,,5\n',
      values: { a: ['some', 'none'], b: [0, 5] },
    },
    'a value that a named column cannot hold is refused': {
      csv,
      steps: step('constant', { columns: ['n'], value: 'Unknown' }),
      error: /"n".*number.*Unknown/,
    },
  });
});

describe('random values', () => {
  const csv = generatedCsv('id,c', 4000, (i) => `${i},${i % 2 ? '' : i % 8 ? 'common' : 'rare'}`);
  testCases({
    'they follow the known values': {
      csv,
      steps: step('random', { columns: ['c'] }),
      check({ table }) {
        const drawn = table.values('c').filter((_, row) => row % 2);
        expect(drawn.filter((label) => label === 'rare').length / drawn.length).toBeCloseTo(0.25, 1);
        expect(drawn).not.toContain(null);
      },
    },
    'a row gets the same draw wherever it stands': {
      csv,
      steps: step('random', { columns: ['c'] }),
      check({ table, recipe }) {
        const rows = Array.from({ length: 40 }, (_, i) => 2 * i + 1);
        const all = table.values('c');
        expect(rows.map((id) => recipe.applyRow({ c: null, other: 'x', id }).c)).toEqual(rows.map((id) => all[id]));
      },
    },
  });
});

describe('sequences', () => {
  const gaps = 'k,x\na,1\nb,\nc,3\nd,\ne,\nf,\ng,7\n';
  testCases({
    'a value is carried within its group': {
      csv: 'g,x\na,1\nb,\na,\nb,7\nb,\n',
      steps: step('carry', { columns: ['x'], by: ['g'] }),
      values: { x: [1, null, 1, 7, 7] },
      notice: /x keeps 1 missing value/,
    },
    'a gap longer than maxGap is left whole': {
      csv: gaps,
      steps: step('interpolate', { maxGap: 2 }),
      values: { x: [1, 2, 3, null, null, null, 7] },
      notice: /maxGap/,
    },
    'a line follows the dates, in any order': {
      csv: 'day,x\n2021-01-11,100\n2021-01-02,\n2021-01-01,0\n',
      steps: step('interpolate', { along: 'day' }),
      values: { x: [100, 10, 0] },
    },
  });
});

describe('similar rows', () => {
  testCases({
    'the target fills no gap': {
      csv: 'a,b,y\n1,10,0\n2,,1\n3.2,30,1\n9,90,0\n',
      steps: step('knn', { k: 1 }),
      fit: { target: 'y' },
      cells: { b: { 1: 10 } },
    },
    'units do not matter': {
      csv: 'age,income,x\n20,50000,\n21,50400,1\n70,50010,9\n45,90000,5\n',
      steps: step('knn', { k: 1 }),
      cells: { x: { 0: 1 } },
    },
    'large offsets cost no precision': {
      csv: 't,x\n1700000000,100\n1700000010,200\n1700000011,\n1700000030,300\n',
      steps: step('knn', { k: 1, scale: false }),
      cells: { x: { 2: 200 } },
    },
    'categories are filled by vote': {
      csv: 'x,c\n1,red\n1.1,red\n1.2,\n9,blue\n9.1,blue\n9.3,blue\n',
      steps: step('knn', { k: 2 }),
      cells: { c: { 2: 'red' } },
    },
    'categories measure distance, and the earliest of equally near rows gives': {
      csv: 'c,x\nred,1\nblue,50\nblue,70\nred,3\nblue,\n',
      steps: step('knn', { k: 1 }),
      cells: { x: { 4: 50 } },
    },
    'a row with nothing to go by gets the mean and the commonest label': {
      csv: 'x,c\n1,red\n2,blue\n6,blue\n',
      steps: step('knn'),
      apply: 'k,x,c\nnew,,\n',
      values: { x: [3], c: ['blue'] },
    },
    'values near the largest double do not overflow': {
      csv: 'a,x\n1,1.5e308\n2,1.7e308\n3,\n',
      steps: step('knn'),
      cells: { x: { 2: 1.6e308 } },
    },
    'a column with no other to go by gets a notice': {
      csv: 'name,x\nAda,1\nBo,\nCy,5\n',
      steps: step('knn'),
      values: { x: [1, 3, 5] },
      notice: /No other column predicts x/,
    },
    'a negative k is refused': { csv: csvOf('a', [1, 2]), steps: step('knn', { k: -1 }), error: /\bk\b/ },
  });
});

describe('regressions', () => {
  testCases({
    'they find a line': {
      csv: generatedCsv('x,y', 50, (i) => `${i + 0.5},${i === 20 ? '' : 3 * (i + 0.5) + 1}`),
      steps: step('regression'),
      cells: { y: { 20: 62.5 } },
    },
    'whole numbers stay whole and within the range seen, in a column that had no gap': {
      csv: generatedCsv('x,y', 30, (i) => `${i / 2},${2 * i}`),
      steps: step('regression'),
      apply: 'x,y\n3.2,\n1000,\n-1000,\n',
      values: { y: [13, 58, 0] },
    },
    'they predict from categories': {
      csv: generatedCsv('c,y', 31, (i) => `${'abc'[i % 3]},${i === 1 ? '' : [1.5, 20.5, 7.5][i % 3]}`),
      steps: step('regression'),
      cells: { y: { 1: 20.5 } },
    },
    'among many columns they find the one that matters': {
      data: Object.fromEntries([
        ...Array.from({ length: 90 }, (_, c) => [
          `x${c}`,
          Array.from({ length: 300 }, (_, i) => Math.sin(i * i + c * c * i)),
        ]),
        ['y', Array.from({ length: 300 }, (_, i) => (i === 9 ? null : 2 * Math.sin(i * i + 88 * 88 * i)))],
      ]),
      steps: step('regression', { columns: ['y'] }),
      cells: { y: { 9: 2 * Math.sin(81 + 88 * 88 * 9) } },
      tolerance: 1e-4,
    },
  });
});

describe('forests', () => {
  const x = (i) => ((i * 37) % 600) / 100 - 3;
  const truth = { y: (i) => x(i) ** 2, band: (i) => (Math.abs(x(i)) < 1 ? 'inner' : 'outer'), up: (i) => x(i) > 0 };
  const rows = Array.from({ length: 600 }, (_, i) => i);
  const holed = Object.entries(truth).map(([name, of], c) => [name, rows.map((i) => (i % 11 === c ? null : of(i)))]);
  const data = { x: rows.map(x), ...Object.fromEntries(holed) };

  testCases({
    'they follow a curve, and fill text and booleans': {
      data,
      steps: step('forest'),
      check({ table }) {
        const errors = table.values('y').map((value, i) => Math.abs(value - truth.y(i)));
        expect(Math.max(...errors)).toBeLessThan(0.2);
        const clear = rows.filter((i) => Math.abs(Math.abs(x(i)) - 1) > 0.05 && Math.abs(x(i)) > 0.05);
        for (const name of ['band', 'up']) {
          const values = table.values(name);
          expect(clear.map((i) => values[i])).toEqual(clear.map(truth[name]));
        }
      },
    },
    'saved, they give the training rows what they got at fit': {
      data,
      steps: step('forest', { trees: 10 }),
      async check({ source, table, recipe }) {
        const loaded = await loadRecipe(JSON.stringify(recipe));
        expect(loaded.apply(source).table.toColumns()).toEqual(table.toColumns());
      },
    },
  });
});
