// One row to and from the engine. An app sends one before each prediction, and JSON would take longer than the steps.
//
// A row is its names and texts laid end to end in `bytes`, and three numbers for each cell in `cells`: the length of its
// name, its kind, and its value or the length of its text. wasm/bindings/row.cpp has the other side.
import { TablewashError } from './error.ts';
import { isMissing, requireRecord, typeOf } from './incoming.ts';
import { textsIn } from './packed.ts';
import type { Cell } from './table.ts';

export interface PackedRow {
  cells: Float64Array;
  bytes: Uint8Array;
}

/** As `ColumnType` numbers them in the core. A date travels as text. */
const kinds = { number: 0, text: 1, boolean: 2 };
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function packRow(row: object): PackedRow {
  requireRecord(row, 'applyRow() takes an object: { age: 31 }.');
  const entries = Object.entries(row);
  const cells = new Float64Array(3 * entries.length);
  let joined = '';
  /** Returns the text's length in UTF-8. Half a surrogate pair must not meet another half in the next text. */
  const add = (text: string) => {
    const bytes = /\P{ASCII}/u.test(text) ? encoder.encode(text) : undefined;
    joined += bytes ? decoder.decode(bytes) : text;
    return (bytes ?? text).length;
  };
  entries.forEach(([name, value], index) => {
    const type = isMissing(value) ? 'number' : typeOf(value, name, 0);
    const text =
      type === 'date' ? value.toISOString().replace('T00:00:00.000Z', '') : type === 'text' ? String(value) : undefined;
    cells[3 * index] = add(name);
    cells[3 * index + 1] = kinds[type === 'date' ? 'text' : type];
    cells[3 * index + 2] = text === undefined ? Number(value ?? Number.NaN) : add(text);
    if (Math.abs(cells[3 * index + 2]) === Number.POSITIVE_INFINITY) {
      throw new TablewashError('bad_input', `Column "${name}" holds an infinity. Use null for a missing cell.`);
    }
  });
  return { cells, bytes: encoder.encode(joined) };
}

export function unpackRow({ cells, bytes }: PackedRow): Record<string, Cell> {
  const textAt = textsIn(bytes);
  let end = 0;
  const take = (length: number) => {
    end += length;
    return textAt(end - length, end);
  };
  const entries: [string, Cell][] = [];
  for (let at = 0; at < cells.length; at += 3) {
    const [name, kind, value] = [take(cells[at]), cells[at + 1], cells[at + 2]];
    if (Number.isNaN(value)) entries.push([name, null]);
    else entries.push([name, kind === kinds.text ? take(value) : kind === kinds.boolean ? value !== 0 : value]);
  }
  return Object.fromEntries(entries);
}
