import * as arrow from 'apache-arrow';
import { fromArrow, fromColumns } from 'tablewash';
import { expect, test } from 'vitest';
import { failure } from './support/failure.js';

const valuesOf = async (vector) => (await fromArrow(new arrow.Table({ a: vector }))).values('a');
const throughBytes = (table) => arrow.tableFromIPC(arrow.tableToIPC(table));

function decimals(integers, scale) {
  const words = new BigInt64Array(integers.flatMap((integer) => [integer, integer >> 64n]));
  const data = new Uint32Array(words.buffer);
  return arrow.makeVector(arrow.makeData({ type: new arrow.Decimal(scale, 38, 128), length: integers.length, data }));
}

test('every type goes to Arrow, through its bytes, and back', async () => {
  const table = await fromColumns({
    number: [1.5, null, -2],
    text: ['é', 'b', null],
    flag: [null, true, false],
    day: [new Date('1960-02-29'), null, new Date('2021-04-03')],
    time: [null, new Date('2021-04-03T18:00:00.250Z'), new Date(0)],
  });
  const made = throughBytes(await table.toArrow());
  expect(made.schema.fields.map(({ type }) => String(type))).toEqual([
    'Float64',
    'Dictionary<Int32, Utf8>',
    'Bool',
    'Date32<DAY>',
    'Timestamp<MICROSECOND, UTC>',
  ]);
  expect([...made.getChild('number')]).toEqual([1.5, null, -2]);
  expect([...made.getChild('text')]).toEqual(['é', 'b', null]);
  expect([...made.getChild('day')]).toEqual([Date.parse('1960-02-29'), null, Date.parse('2021-04-03')]);
  const back = await fromArrow(made);
  expect(back.columns).toEqual(table.columns);
  expect(back.toRows()).toEqual(table.toRows());
});

test('a table with no rows keeps its columns', async () => {
  const empty = new arrow.Table({
    a: arrow.vectorFromArray([], new arrow.Utf8()),
    b: arrow.vectorFromArray([], new arrow.Bool()),
  });
  const made = await (await fromArrow(empty)).toArrow();
  expect([made.numRows, ...made.schema.fields.map(String)]).toEqual([0, 'a: Dictionary<Int32, Utf8>', 'b: Bool']);
});

test('timestamps keep their microseconds, across chunks and slices', async () => {
  const chunk = (values) =>
    arrow.makeVector(
      arrow.makeData({ type: new arrow.TimestampNanosecond(), length: values.length, data: new BigInt64Array(values) }),
    );
  const vector = chunk([0n, 1_617_472_800_123_456_000n])
    .concat(chunk([86_400_000_000_000n]))
    .slice(1);
  expect(await valuesOf(vector)).toEqual(['2021-04-03T18:00:00.123456', '1970-01-02T00:00:00']);
});

test('long integers and decimals keep every digit', async () => {
  expect(await valuesOf(arrow.vectorFromArray([1n, null], new arrow.Int64()))).toEqual([1, null]);
  expect(await valuesOf(arrow.vectorFromArray([2n ** 62n + 1n], new arrow.Int64()))).toEqual(['4611686018427387905']);
  expect(await valuesOf(decimals([1999n, -5n], 2))).toEqual([19.99, -0.05]);
  expect(await valuesOf(decimals([123_456_789_012_345_678n, -5n], 2))).toEqual(['1234567890123456.78', '-0.05']);
});

test('a type with no counterpart is refused by its column', async () => {
  await expect(valuesOf(arrow.vectorFromArray([[1], [2]]))).rejects.toEqual(failure('bad_input', /"a".*List/));
  await expect(fromArrow(new Uint8Array(8))).rejects.toEqual(failure('bad_input', /tableFromIPC/));
});

test.each([
  [new arrow.Int16(), [7, null, -3]],
  [new arrow.Float16(), [7, null, 1.5]],
  [new arrow.Float32(), [7, null, 1.5]],
  [new arrow.Dictionary(new arrow.Utf8(), new arrow.Int8()), ['a', null, 'b']],
])('%s keeps its values and gaps, across chunks and slices', async (type, values) => {
  const vector = arrow.vectorFromArray(values, type).concat(arrow.vectorFromArray(values.toReversed(), type));
  expect(await valuesOf(vector.slice(1))).toEqual([...values.slice(1), ...values.toReversed()]);
});
