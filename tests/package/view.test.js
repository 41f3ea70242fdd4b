import * as local from 'tablewash';
import * as remote from 'tablewash/worker';
import { describe, expect, test } from 'vitest';

const people = { name: ['Ann', 'Émile', 'Ann', null], age: [31, null, 31, 40] };

describe.each([
  ['tablewash', local],
  ['tablewash/worker', remote],
])('%s', (_, { cellHistory, findRow, fit, fromColumns, view }) => {
  test('a view sorts, searches in any case and filters', async () => {
    const table = await fromColumns(people);
    const cellsOf = async (options) =>
      (await (await view(table, options)).window({ row: 0, rowCount: 10 })).map(({ cells }) => cells);
    expect((await cellsOf({ sort: [{ column: 'age', descending: true }] })).map(([, age]) => age)).toEqual([
      '40',
      '31',
      '31',
      null,
    ]);
    expect(await cellsOf({ search: 'éMI' })).toEqual([['Émile', null]]);
    expect(await cellsOf({ filters: [{ column: 'name', values: [null] }] })).toEqual([[null, '40']]);
  });

  test('a view shows what a step removed, and a cell has a history', async () => {
    const before = await fromColumns(people);
    const { table } = await fit(before, [{ step: 'rows.dedupe' }]);
    const changes = await view(table, { before, onlyChanged: true });
    expect(changes.rowCount).toBe(1);
    expect([await findRow(table, 2), await findRow(table, 3)]).toEqual([null, 2]);
    expect(await changes.window({ row: 0, rowCount: 1 })).toEqual([
      { id: 2, change: 'removed', cells: ['Ann', '31'], old: {} },
    ]);
    expect(await cellHistory([before, table], { row: 1, column: 'age' })).toEqual({
      states: [{ table: 0, column: 'age', type: 'number', text: null }],
    });
  });
});
