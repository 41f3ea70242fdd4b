import { fit, readCsv } from 'tablewash';
import { describe, expect, test } from 'vitest';
import { csvOf, generatedCsv, testCases } from './support/cases.js';

const step = (method, options) => [{ step: `sample.${method}`, ...options }];
const count = (values, value) => values.filter((each) => each === value).length;
const pets = generatedCsv('weight,legs,coat,kind', 504, (i) =>
  i < 500
    ? `${3 + (i % 97) / 50},4,${i % 2 ? 'tabby' : 'plain'},cat`
    : `${20 + (i - 500) * 3.5},${2 + (i % 3)},wiry,dog`,
);
const kind = { target: 'kind' };

describe('samples', () => {
  const csv = generatedCsv('x,y', 100, (i) => `${i},${i < 80 ? 'a' : i < 99 ? 'b' : 'c'}`);
  testCases({
    'a sample has different rows, in their order': {
      csv,
      steps: step('random', { fraction: 0.3 }),
      rows: 30,
      check: ({ table }) => expect(table.values('x')).toEqual([...new Set(table.values('x'))].sort((a, b) => a - b)),
    },
    'with replacement it may be larger than the table': {
      csv,
      steps: step('random', { count: 250, replace: true }),
      rows: 250,
    },
    'without, that is refused': { csv, steps: step('random', { count: 101 }), error: /count.*100 rows.*replace/ },
    'it needs one size': { csv, steps: step('random', { count: 5, fraction: 0.5 }), error: /count or fraction/ },
    'a size past the limit is refused': {
      csv,
      steps: step('random', { count: 4e9, replace: true }),
      error: /4,000,000,000 rows.*count/,
      code: 'too_large',
    },
    'strata keep their shares, and a rare one keeps a row': {
      csv,
      steps: step('stratified', { count: 20 }),
      fit: { target: 'y' },
      check: ({ table }) => expect([...'abc'].map((label) => count(table.values('y'), label))).toEqual([16, 3, 1]),
    },
    'strata must be named': { csv, steps: step('stratified', { count: 20 }), error: /columns or a target/ },
  });

  test('the seed decides the sample', async () => {
    const table = await readCsv(csv);
    const draw = (seed) => fit(table, step('random', { count: 10 }), { seed }).table.values('x');
    expect(draw(1)).toEqual(draw(1));
    expect(draw(1)).not.toEqual(draw(2));
  });
});

describe('balancing', () => {
  testCases({
    'it runs at fit only': { csv: pets, steps: step('over'), fit: kind, apply: 'weight\n4\n5\n', rows: 2 },
    'the ratio is rounded, not cut off': {
      csv: generatedCsv('x,y', 210, (i) => `${i * 1.5},${i < 200 ? 'no' : 'yes'}`),
      steps: step('over', { ratio: 0.57, target: 'y' }),
      rows: 314,
    },
    'undersampling keeps the smallest class whole': {
      csv: pets,
      steps: step('under'),
      fit: kind,
      rows: 8,
      summary: /^Removed 496 rows from the class "cat" of kind\.$/,
    },
    'rows with no label are kept': {
      csv: 'x,y\n1,a\n2,a\n3,\n4,b\n',
      steps: step('over', { target: 'y' }),
      values: { y: ['a', 'a', null, 'b', 'b'] },
      notice: /1 row with no value of y/,
    },
    'it needs a target': { csv: pets, steps: step('under'), error: /target/ },
    'one class is refused': {
      csv: 'x,label\n1,a\n2,a\n',
      steps: step('smote', { target: 'label' }),
      error: /label.*"a"/,
    },
    'a target that measures is refused': {
      csv: generatedCsv('x,price', 200, (i) => `${i % 7},${i * 1.1}`),
      steps: step('under', { target: 'price' }),
      error: /price.*not classes/,
    },
    'a result past the limits is refused': {
      csv: generatedCsv('x,y', 60_000, (i) => `${i},${i < 50_000 ? 'most' : i % 5000}`),
      steps: step('smote', { target: 'y' }),
      error: /rows.*ratio/,
      code: 'too_large',
    },
    'no class is cleaned away': {
      csv: 'x,y\n1,a\n2,b\n3,a\n4,b\n5,a\n',
      steps: step('editedNeighbours', { target: 'y', k: 1 }),
      rows: 5,
      notice: /"a" whole/,
    },
  });
});

describe('made-up rows', () => {
  const mixed = generatedCsv('x,colour,is_s,is_m,is_l,y', 120, (i) => {
    const size = [0, 1, 2].map((which) => Number(which === i % 3));
    return `${Math.sin(i)},${['red', 'green', 'blue', 'grey'][i % 4]},${size},${i < 100 ? 'a' : 'b'}`;
  });
  const hotCounts = (table, prefix) =>
    table.toRows().map((row) => Object.keys(row).filter((name) => name.startsWith(prefix) && row[name] > 0).length);

  testCases({
    'they lie within their class, whole where it is whole, and k is lowered for a tiny one': {
      csv: pets,
      steps: step('smote'),
      fit: kind,
      rows: 1000,
      notice: /"dog".*k was lowered to 3/,
      check({ table }) {
        const made = (name) => table.values(name).slice(504);
        expect(made('weight').every((weight) => weight >= 20 && weight <= 30.5)).toBe(true);
        expect(new Set(made('weight')).size).toBe(496);
        expect(new Set(made('legs'))).toEqual(new Set([2, 3, 4]));
        expect(new Set(made('coat'))).toEqual(new Set(['wiry']));
      },
    },
    'encoded categories and dummies from the file stay valid, scaled or not': {
      csv: mixed,
      steps: [{ step: 'encode.oneHot' }, { step: 'scale.standard' }, ...step('smote')],
      fit: { target: 'y' },
      check({ table }) {
        expect(new Set([...hotCounts(table, 'colour_'), ...hotCounts(table, 'is_')])).toEqual(new Set([1]));
        expect(new Set(table.values('is_m')).size).toBe(2);
      },
    },
    'a class with no spread gives copies': {
      csv: 'x,c,y\n5,red,a\n5,red,a\n1,blue,b\n2,blue,b\n3,green,b\n7,green,b\n',
      steps: step('smote', { target: 'y' }),
      cells: { x: { 6: 5, 7: 5 }, c: { 6: 'red', 7: 'red' } },
    },
    'so does a class of one': {
      csv: 'x,y\n1,a\n2,a\n3,a\n9.5,b\n',
      steps: step('adasyn', { target: 'y' }),
      values: { x: [1, 2, 3, 9.5, 9.5, 9.5] },
      notice: /one row/,
    },
    'classes that never meet get plain SMOTE': {
      csv: pets,
      steps: step('borderlineSmote', { m: 2, using: ['weight'] }),
      fit: kind,
      rows: 1000,
      notice: /border/,
    },
    'with nothing to measure on, SMOTE says what to do': {
      csv: csvOf('y', ['a', 'a', 'b']),
      steps: step('smote', { target: 'y' }),
      error: /using.*sample\.over/,
    },
  });
});
