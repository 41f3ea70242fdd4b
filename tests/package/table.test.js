import { configure, fromColumns, fromRows, status } from 'tablewash';
import { describe, expect, inject, test } from 'vitest';
import { failure } from './support/failure.js';

const typesOf = (table) => table.columns.map(({ type }) => type);

describe('a table from values', () => {
  test('takes its types from the values, and every kind of gap as missing', async () => {
    const table = await fromColumns({
      number: [1.5, null, Number.NaN],
      text: ['a', undefined, ''],
      flag: [true, false, null],
      day: [new Date('2021-04-03'), new Date(Number.NaN), null],
    });
    expect(table.columns).toEqual([
      { name: 'number', type: 'number', missing: 2 },
      { name: 'text', type: 'text', missing: 1 },
      { name: 'flag', type: 'boolean', missing: 1 },
      { name: 'day', type: 'date', missing: 2 },
    ]);
    expect(table.toColumns()).toEqual({
      number: [1.5, null, null],
      text: ['a', null, ''],
      flag: [true, false, null],
      day: ['2021-04-03', null, null],
    });
  });

  test('keeps a time of day, as an instant', async () => {
    const time = new Date('1969-12-31T18:30:00.250Z');
    const table = await fromColumns({ time: [time] });
    expect(new Date(table.values('time')[0])).toEqual(time);
    expect([...table.numbers('time')]).toEqual([time.getTime()]);
  });

  test('keeps mixed values and long whole numbers as text, so that nothing is lost', async () => {
    const table = await fromColumns({ mixed: [1, 'two', true], id: [1n, 2n ** 60n + 1n, null], count: [1n, 2n, 3n] });
    expect(table.toColumns()).toEqual({
      mixed: ['1', 'two', 'true'],
      id: ['1', '1152921504606846977', null],
      count: [1, 2, 3],
    });
  });

  test('takes typed arrays, and only the part that a view shows', async () => {
    const table = await fromColumns({ a: new Float64Array([9, 1, 2, 9]).subarray(1, 3), b: new Int16Array([-3, 4]) });
    expect(table.toColumns()).toEqual({ a: [1, 2], b: [-3, 4] });
  });

  test('gives back any text', async () => {
    const texts = ['\uFEFFstart', 'nul\0inside', '😀', 'é'.repeat(2000), 'plain', '😀'];
    expect((await fromColumns({ texts })).values('texts')).toEqual(texts);
  });

  test('has a column for every key of its rows, whatever the name', async () => {
    const rows = JSON.parse('[{"a":1},{"__proto__":"x","a":2,"constructor":true}]');
    const table = await fromRows(rows);
    expect(typesOf(table)).toEqual(['number', 'text', 'boolean']);
    expect(JSON.stringify(table.toRows())).toBe(
      '[{"a":1,"__proto__":null,"constructor":null},{"a":2,"__proto__":"x","constructor":true}]',
    );
  });

  test.each([
    [{ a: [1, 2], b: [1] }, /"b" has 1 cell/],
    [{ a: [1, Number.POSITIVE_INFINITY] }, /"a" holds an infinity at index 1/],
    [{ a: [1, { b: 2 }] }, /"a" holds a value of type object at index 1/],
    [{ a: 'abc' }, /"a" must be an array/],
    [{ a: [new Date(8e15)] }, /"a" holds a date outside/],
    [[[1, 2]], /arrays by name/],
  ])('refuses %j', async (columns, message) => {
    await expect(fromColumns(columns)).rejects.toEqual(failure('bad_input', message));
  });

  test('suggests the nearest option', async () => {
    await expect(fromRows([{ a: 1 }], { typse: {} })).rejects.toEqual(failure('unknown_option', /"typse".*"types"/));
  });
});

describe('a table', () => {
  const data = { x: [1, null, 0.1], flag: [true, false, true], label: ['a', 'b', 'c'] };

  test('gives a matrix row after row', async () => {
    const table = await fromColumns(data);
    expect(table.toMatrix({ columns: ['flag', 'x'] })).toEqual({
      data: new Float64Array([1, 1, 0, Number.NaN, 1, 0.1]),
      shape: [3, 2],
      columns: ['flag', 'x'],
    });
    expect(table.toMatrix({ columns: ['x'], type: 'float32' }).data).toEqual(new Float32Array([1, Number.NaN, 0.1]));
  });

  test('gives a matrix of many rows in order', async () => {
    const index = Float64Array.from({ length: 5000 }, (_, row) => 2 * row);
    const { data } = (await fromColumns({ even: index, odd: index.map((value) => value + 1) })).toMatrix();
    expect(data).toEqual(Float64Array.from({ length: 10_000 }, (_, cell) => cell));
  });

  test('does not pass text off as numbers', async () => {
    const table = await fromColumns(data);
    expect(() => table.toMatrix()).toThrow(failure('wrong_type', /"label" is text/));
    expect(() => table.numbers('label')).toThrow(failure('wrong_type', /"label" is text/));
  });

  test('suggests the nearest column', async () => {
    const table = await fromColumns(data);
    expect(() => table.values('Label')).toThrow(failure('unknown_column', /"Label".*"label"/));
  });

  test("hands out arrays that are the caller's own", async () => {
    const table = await fromColumns(data);
    const numbers = table.numbers('x');
    table.numbers('x').fill(7);
    (await fromColumns({ growth: new Float64Array(5e6) })).dispose();
    table.dispose();
    expect([...numbers]).toEqual([1, Number.NaN, 0.1]);
  });

  test('says so when it is used after disposal', async () => {
    const table = await fromColumns(data);
    expect(table.rowCount).toBe(3);
    table[Symbol.dispose]();
    table.dispose();
    expect(() => table.rowCount).toThrow(failure('disposed', /table has been disposed of/));
    expect(() => table.values('x')).toThrow(failure('disposed', /table/));
  });
});

test('the engine runs on the threads asked for, and cannot be configured once it is loaded', async () => {
  expect((await status()).threads).toBe(inject('threads'));
  expect(() => configure({ threads: 2 })).toThrow(failure('bad_option', /already been loaded/));
});
