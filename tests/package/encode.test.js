// The edges of the encoders. Their agreement with scikit-learn is tested in tests/core/reference.
import { expect } from 'vitest';
import { csvOf, generatedCsv, testCases } from './support/cases.js';

const sky = 'day,sky\n1,sun\n2,rain\n3,\n4,cloud\n';
const sizes = csvOf('size', ['low', 'high', 'mid']);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

testCases({
  'an unseen category gives all zeros, and is named': {
    csv: sizes,
    steps: [{ step: 'encode.oneHot' }],
    apply: 'size,n\nhuge,1\nlow,2\n',
    values: { size_high: [0, 0], size_low: [0, 1] },
    notice: /1 value not seen at fit: "huge"/,
  },
  'a new name never overwrites a column': {
    csv: 'c,c_a\na,7\nb,8\n',
    steps: [{ step: 'encode.oneHot', columns: ['c'] }],
    names: ['c_a_2', 'c_b', 'c_a'],
    values: { c_a: [7, 8] },
  },
  'a category called missing is not the column of the gaps': {
    data: { c: ['missing', null] },
    steps: [{ step: 'encode.oneHot', missing: 'column' }],
    values: { c_missing: [1, 0], c_missing_2: [0, 1] },
  },
  'numbers as categories sort as numbers, however they are spelt': {
    csv: csvOf('gear', ['10', '2.0', '1', '2']),
    steps: [{ step: 'encode.oneHot', columns: ['gear'] }],
    names: ['gear_1', 'gear_2', 'gear_10'],
  },
  'a column with no value is not encoded away': {
    csv: 'a,b\n1,\n2,\n',
    steps: [{ step: 'encode.oneHot', columns: ['b'] }],
    names: ['a', 'b'],
    notice: /b has no values/,
  },
  'one-hot encoding an id is refused with a way out': {
    csv: () => generatedCsv('id,x', 20_000, (i) => `u${i},1`),
    steps: [{ step: 'encode.oneHot', columns: ['id'] }],
    error: /20,000 categories of column "id".*maxCategories/,
    code: 'too_large',
  },
  'maxCategories makes an id fit': {
    csv: () => generatedCsv('id', 20_000, (i) => (i < 5 ? 'often' : `u${i}`)),
    steps: [{ step: 'encode.oneHot', maxCategories: 2 }],
    names: ['id_often', 'id_other'],
  },
  'a missing value is not the baseline': {
    csv: sky,
    steps: [{ step: 'encode.dummy' }],
    names: ['day', 'sky_rain', 'sky_sun'],
    values: { sky_rain: [0, 1, null, 0], sky_sun: [1, 0, null, 0] },
  },
  'nor is an unseen one': {
    csv: sky,
    steps: [{ step: 'encode.dummy' }],
    apply: 'day,sky\n5,hail\n6,cloud\n',
    values: { sky_sun: [null, 0] },
    notice: /hail/,
  },
  'a rare baseline is never lumped with the others': {
    csv: csvOf('c', [...'abbbccde']),
    steps: [{ step: 'encode.dummy', maxCategories: 3 }],
    names: ['c_b', 'c_other'],
    cells: { c_other: { 0: 0, 4: 1 } },
  },
  'a misspelt baseline gets a suggestion': {
    csv: sky,
    steps: [{ step: 'encode.dummy', baseline: 'Sun' }],
    error: /"Sun".*Did you mean "sun"/,
  },
  'ordinal codes follow a given order': {
    csv: sizes,
    steps: [{ step: 'encode.ordinal', order: ['none', 'low', 'mid', 'high'] }],
    values: { size: [1, 3, 2] },
  },
  'an order that lacks a category erases nothing': {
    csv: sizes,
    steps: [{ step: 'encode.ordinal', order: ['low', 'high'] }],
    error: /"mid", which order lacks/,
  },
  'an order lists each category once': {
    csv: sizes,
    steps: [{ step: 'encode.ordinal', order: ['low', 'mid', 'low', 'high'] }],
    error: /once/,
  },
  'a unique id does not learn its own target': {
    csv: generatedCsv('user,y', 400, (i) => `u${i},${(i * 7) % 11 < 5 ? 1 : 0}`),
    steps: [{ step: 'encode.target' }],
    fit: { target: 'y' },
    check({ table }) {
      const y = table.values('y');
      const of = (label) => mean(table.values('user').filter((_, row) => y[row] === label));
      expect(Math.abs(of(1) - of(0))).toBeLessThan(0.005);
    },
  },
  ...Object.fromEntries(
    ['sample.over', 'sample.smote'].map((step) => [
      `nor through the rows that ${step} made of it`,
      {
        csv: generatedCsv('user,x,y', 400, (i) => `u${i},${Math.sin(i)},${i % 10 === 0 ? 1 : 0}`),
        steps: [{ step }, { step: 'encode.target', columns: ['user'] }],
        fit: { target: 'y' },
        values: { user: Array(720).fill(0.1) },
      },
    ]),
  ),
  'a copy of a row gets the encoding of the row': {
    csv: generatedCsv('row,c,y', 60, (i) => `${i},c${i % 7},${i % 5 === 0 ? 1 : 0}`),
    steps: [{ step: 'sample.over' }, { step: 'encode.target' }],
    fit: { target: 'y' },
    check({ table }) {
      const encoded = table.values('c');
      expect(encoded).toEqual(table.values('row').map((row) => encoded[row]));
    },
  },
  'a long text adds up past a byte': {
    data: { note: ['aa '.repeat(128), `${'aa '.repeat(126)}aa`] },
    steps: [{ step: 'encode.hash', words: true, buckets: 1 }],
    check: ({ table }) => expect(table.values('note_0').map(Math.abs)).toEqual([128, 127]),
  },
  'a number is named by its value, however it is spelt': {
    csv: csvOf('size', ['2.50', '2.5', '3.00']),
    steps: [{ step: 'encode.oneHot', columns: ['size'] }],
    names: ['size_2.5', 'size_3'],
  },
  'rows with no target are encoded, and missing categories stay missing': {
    csv: 'c,y\na,1\na,3\na,\n,8\n',
    steps: [{ step: 'encode.target', target: 'y', smooth: 0 }],
    values: { c: [3, 1, 2, null] },
  },
  'target encoding says that it needs a target': {
    csv: sky,
    steps: [{ step: 'encode.target' }],
    error: /needs a target/,
  },
  'hashed words ignore case and punctuation in any script': {
    data: { note: ['ÉTÉ—мир', '«été», МИР…', null] },
    steps: [{ step: 'encode.hash', words: true, buckets: 64 }],
    check({ table }) {
      const [first, second, gap] = table.toRows().map(Object.values);
      expect(first).toEqual(second);
      expect(first.filter((count) => count !== 0)).toHaveLength(2);
      expect(new Set(gap)).toEqual(new Set([null]));
    },
  },
});
