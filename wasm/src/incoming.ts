// Arrays of JavaScript values, laid out as the engine takes them: see wasm/bindings/columns.cpp.
import { TablewashError } from './error.ts';
import type { DateKind } from './packed.ts';
import type { ColumnType } from './table.ts';

/** `null`, `undefined`, NaN and an invalid `Date` are missing cells. */
export type Value = number | bigint | string | boolean | Date | null | undefined;

export type IncomingColumn = { name: string } & (
  | { type: 'number' | 'boolean'; numbers: Float64Array }
  | { type: 'date'; dateKind: DateKind; micros: BigInt64Array }
  | { type: 'text'; bytes: Uint8Array; lengths: Int32Array }
);

export const missingMicros = -(2n ** 63n);
const millisPerDay = 86_400_000;

export const isMissing = (value: Value): value is null | undefined =>
  value === null || value === undefined || Number.isNaN(value instanceof Date ? value.getTime() : value);

export function typeOf(value: NonNullable<Value>, name: string, row: number): ColumnType {
  if (typeof value === 'number') return 'number';
  if (typeof value === 'string') return 'text';
  if (typeof value === 'boolean') return 'boolean';
  // A double would round a larger one.
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? 'number' : 'text';
  if (value instanceof Date) return 'date';
  const found = `Column "${name}" holds ${Array.isArray(value) ? 'a list' : `a value of type ${typeof value}`} at index ${row}.`;
  throw new TablewashError('bad_input', `${found} A cell is a number, a string, a boolean, a Date or null.`);
}

/** The type of all the values; text, which loses nothing, where they differ. */
function commonType(name: string, values: ArrayLike<Value>): ColumnType | undefined {
  let common: ColumnType | undefined;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (isMissing(value)) continue;
    const type = typeOf(value, name, row);
    common = common === undefined || common === type ? type : 'text';
  }
  return common;
}

function texts(name: string, values: ArrayLike<Value>): IncomingColumn {
  const encoder = new TextEncoder();
  const lengths = new Int32Array(values.length).fill(-1);
  let bytes = new Uint8Array(1024);
  let end = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (isMissing(value)) continue;
    const text = value instanceof Date ? value.toISOString() : String(value);
    // A UTF-16 unit takes at most three bytes.
    if (end + 3 * text.length > bytes.length) {
      const earlier = bytes;
      bytes = new Uint8Array(2 * end + 3 * text.length);
      bytes.set(earlier.subarray(0, end));
    }
    lengths[row] = encoder.encodeInto(text, bytes.subarray(end)).written;
    end += lengths[row];
  }
  return { name, type: 'text', bytes: bytes.subarray(0, end), lengths };
}

/** Days where all fall on a midnight in UTC, as `new Date('2021-04-03')` does; otherwise instants. */
function dates(name: string, values: ArrayLike<Value>): IncomingColumn {
  const micros = new BigInt64Array(values.length).fill(missingMicros);
  let dateKind: DateKind = 'day';
  for (let row = 0; row < values.length; row++) {
    if (isMissing(values[row])) continue;
    const millis = (values[row] as Date).getTime();
    if (millis % millisPerDay !== 0) dateKind = 'instant';
    micros[row] = BigInt(millis) * 1000n;
  }
  return { name, type: 'date', dateKind, micros };
}

/** `whenEmpty` is the type of a column with no known value. */
export function incomingColumn(
  name: string,
  values: ArrayLike<Value>,
  whenEmpty: ColumnType = 'number',
): IncomingColumn {
  if (!Array.isArray(values) && !ArrayBuffer.isView(values)) {
    throw new TablewashError('bad_input', `Column "${name}" must be an array or a typed array.`);
  }
  if (values instanceof Float64Array) return { name, type: 'number', numbers: values };
  const type = commonType(name, values) ?? whenEmpty;
  if (type === 'text') return texts(name, values);
  if (type === 'date') return dates(name, values);
  const numbers = new Float64Array(values.length);
  for (let row = 0; row < numbers.length; row++) numbers[row] = Number(values[row] ?? Number.NaN);
  return { name, type, numbers };
}

export function requireRecord(value: unknown, message: string): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new TablewashError('bad_input', message);
}
