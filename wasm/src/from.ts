// Tables from JavaScript's own values.
import { incomingFromArrow } from './arrow.ts';
import { call } from './engine/call.ts';
import { loadEngine } from './engine/load.ts';
import { TablewashError } from './error.ts';
import { type IncomingColumn, incomingColumn, requireRecord, type Value } from './incoming.ts';
import { requireRoomForValues } from './limits.ts';
import type { ArrowTable, ColumnType, Table } from './table.ts';

export interface FromOptions {
  /** Columns to bring to another type, such as ISO 8601 text to `'date'`. A cell that does not convert is an error. */
  types?: Record<string, ColumnType>;
}

/** @internal */
export async function fromIncoming(columns: IncomingColumn[], options: FromOptions): Promise<Table> {
  await loadEngine();
  return call('table.make', { ...options, columns });
}

/** A table from arrays or typed arrays of equal length, by name. A column's type is that of its values. */
export async function fromColumns(
  columns: Record<string, ArrayLike<Value>>,
  options: FromOptions = {},
): Promise<Table> {
  requireRecord(columns, 'fromColumns() takes arrays by name: { age: [31, 45] }.');
  const entries = Object.entries(columns);
  requireRoomForValues(entries[0]?.[1]?.length ?? 0, entries.length);
  return fromIncoming(
    entries.map(([name, values]) => incomingColumn(name, values)),
    options,
  );
}

/** A table from objects. Its columns are their keys, in the order first seen; a key that a row lacks is a missing cell. */
export async function fromRows(rows: readonly object[], options: FromOptions = {}): Promise<Table> {
  const usage = 'fromRows() takes an array of objects: [{ age: 31 }, { age: 45 }].';
  if (!Array.isArray(rows)) throw new TablewashError('bad_input', usage);
  const columns = new Map<string, Value[]>();
  rows.forEach((row, index) => {
    requireRecord(row, usage);
    for (const name of Object.keys(row)) {
      const values = columns.get(name) ?? [];
      if (values.length === 0) columns.set(name, values);
      values[index] = row[name];
    }
  });
  requireRoomForValues(rows.length, columns.size);
  for (const values of columns.values()) values.length = rows.length;
  return fromIncoming(
    [...columns].map(([name, values]) => incomingColumn(name, values)),
    options,
  );
}

/** A table from an Apache Arrow table of numbers, decimals, text, booleans, dates and timestamps. */
export async function fromArrow(table: ArrowTable, options: FromOptions = {}): Promise<Table> {
  return fromIncoming(incomingFromArrow(table), options);
}
