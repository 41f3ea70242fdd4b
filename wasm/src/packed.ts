import type { Cell, ColumnType } from './table.ts';

export type DateKind = 'day' | 'local' | 'instant';

/** A column as it leaves the engine: `numbers`, NaN where missing, or `codes` of labels, -1 where missing. */
export type PackedColumn = { name: string; type: ColumnType } & (PackedNumbers | PackedTexts);

interface PackedNumbers {
  numbers: Float64Array;
  /** For dates: what they hold, and their microseconds since 1970 in UTC. */
  dateKind?: DateKind;
  micros?: BigInt64Array;
}

interface PackedTexts {
  codes: Int32Array;
  /** Label `i` is the UTF-8 of `labelBytes` from `labelEnds[i]` to `labelEnds[i + 1]`. */
  labelBytes: Uint8Array;
  labelEnds: Int32Array;
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A function that gives the text between two places in some UTF-8. */
export function textsIn(bytes: Uint8Array): (begin: number, end: number) => string {
  const joined = decoder.decode(bytes);
  // In ASCII, a place in the bytes is the same place in the string.
  return joined.length === bytes.length
    ? (begin, end) => joined.slice(begin, end)
    : (begin, end) => decoder.decode(bytes.subarray(begin, end));
}

function labelsOf({ labelBytes, labelEnds }: PackedTexts): string[] {
  const textAt = textsIn(labelBytes);
  return listOf(labelEnds.length - 1, (code) => textAt(labelEnds[code], labelEnds[code + 1]));
}

/** Several times faster than `Array.from`. */
export function listOf<Item>(length: number, item: (index: number) => Item): Item[] {
  const items = new Array<Item>(length);
  for (let index = 0; index < length; index++) items[index] = item(index);
  return items;
}

export const withNulls = (numbers: Float64Array): (number | null)[] =>
  listOf(numbers.length, (row) => (Number.isNaN(numbers[row]) ? null : numbers[row]));

export function cellsOf(column: PackedColumn): Cell[] {
  if ('codes' in column) {
    const labels = labelsOf(column);
    return listOf(column.codes.length, (row) => (column.codes[row] < 0 ? null : labels[column.codes[row]]));
  }
  const numbers = withNulls(column.numbers);
  return column.type === 'boolean' ? numbers.map((number) => (number === null ? null : number !== 0)) : numbers;
}
