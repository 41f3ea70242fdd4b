import { readCsv, split } from 'tablewash';
import { expect, test } from 'vitest';
import { generatedCsv } from './support/cases.js';
import { failure } from './support/failure.js';

const count = (table, label) => table.values('y').filter((each) => each === label).length;
const visits = () =>
  readCsv(generatedCsv('x,shop,y', 200, (i) => `${i},shop ${i % 40},${i % 10 === 0 ? 'yes' : 'no'}`));

test('every row is on one side, and the seed decides which', async () => {
  const table = await visits();
  const { train, test: held } = split(table, { test: 0.25 });
  expect(held.rowCount).toBe(50);
  expect([...train.values('x'), ...held.values('x')].sort((a, b) => a - b)).toEqual(table.values('x'));
  expect(split(table, { test: 50 }).test.values('x')).toEqual(held.values('x'));
  expect(split(table, { test: 50, seed: 1 }).test.values('x')).not.toEqual(held.values('x'));
});

test('classes keep their shares', async () => {
  const { test: held } = split(await visits(), { test: 0.25, stratify: 'y' });
  expect([count(held, 'yes'), count(held, 'no')]).toEqual([5, 45]);
});

test('a rare class reaches both sides, and a class of one stays for training', async () => {
  const table = await readCsv(generatedCsv('x,y', 31, (i) => `${i},${i < 27 ? 'a' : i < 30 ? 'b' : 'c'}`));
  const { train, test: held } = split(table, { test: 0.1, stratify: 'y' });
  expect([...'abc'].map((label) => [count(train, label), count(held, label)])).toEqual([
    [25, 2],
    [2, 1],
    [1, 0],
  ]);
});

test('a group stays on one side, and classes still keep their shares', async () => {
  const { train, test: held } = split(await visits(), { test: 0.25, group: 'shop', stratify: 'y' });
  const seen = new Set(train.values('shop'));
  expect(held.values('shop').filter((shop) => seen.has(shop))).toEqual([]);
  expect([count(held, 'yes'), count(held, 'no')]).toEqual([5, 45]);
});

test.each([0.01, 0.99])('neither side is empty at a share of %d', async (share) => {
  const table = await visits();
  const sizes = ({ train, test: held }) => [train.rowCount, held.rowCount].sort((a, b) => a - b);
  expect(sizes(split(table, { test: share, group: 'y' }))).toEqual([20, 180]);
  expect(sizes(split(await readCsv('x\n1\n2\n3\n'), { test: share }))).toEqual([1, 2]);
});

test.each([
  [{}, 'bad_option', /test/],
  [{ test: 1.5 }, 'bad_option', /share below 1/],
  [{ test: 0.2, stratify: 'Y' }, 'unknown_column', /"Y".*"y"/],
  [{ test: 0.2, stratfy: 'y' }, 'unknown_option', /stratify/],
  [{ test: 0.2, stratify: 'x' }, 'bad_data', /200 strata/],
])('%j is refused', async (options, code, message) => {
  const table = await visits();
  expect(() => split(table, options)).toThrow(failure(code, message));
});
