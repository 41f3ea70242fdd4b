// To and from Apache Arrow. Reading one needs none of its code, so only making one loads the optional package.
import type * as Arrow from 'apache-arrow';
import { TablewashError } from './error.ts';
import { type IncomingColumn, incomingColumn, missingMicros, type Value } from './incoming.ts';
import type { PackedColumn } from './packed.ts';
import type { ColumnType } from './table.ts';

/** The numbers of Arrow's `Type`, from the format's Schema.fbs. */
const typeIds = {
  null: 1,
  int: 2,
  float: 3,
  utf8: 5,
  bool: 6,
  decimal: 7,
  date: 8,
  timestamp: 10,
  largeUtf8: 20,
  utf8View: 24,
};

/** Of Arrow's `Precision`. Such floats are stored as their bits. */
const halfPrecision = 0;

const plainTypes = new Map<number, ColumnType>([
  [typeIds.null, 'number'],
  [typeIds.int, 'number'],
  [typeIds.float, 'number'],
  [typeIds.bool, 'boolean'],
  [typeIds.utf8, 'text'],
  [typeIds.largeUtf8, 'text'],
  [typeIds.utf8View, 'text'],
]);

/** By Arrow's `TimeUnit`: seconds, milliseconds, microseconds and nanoseconds. */
const nanosPerUnit = [1_000_000_000n, 1_000_000n, 1000n, 1n];

/** From the stored integers, since `get` rounds to a double of milliseconds. */
function timestamps(name: string, vector: Arrow.Vector<Arrow.Timestamp>): IncomingColumn {
  const micros = new BigInt64Array(vector.length);
  let row = 0;
  for (const chunk of vector.data) {
    for (let i = 0; i < chunk.length; i++) {
      micros[row++] = chunk.getValid(i) ? (chunk.values[i] * nanosPerUnit[vector.type.unit]) / 1000n : missingMicros;
    }
  }
  return { name, type: 'date', dateKind: vector.type.timezone ? 'instant' : 'local', micros };
}

/** Numbers where a double holds every one exactly, which is up to 15 digits; otherwise their digits as text. */
function decimals(vector: Arrow.Vector<Arrow.Decimal>): Value[] {
  const { scale } = vector.type;
  const integers = Array.from(vector, (value) => (value === null ? null : String(value)));
  const fit = integers.every((digits) => digits === null || digits.replace(/^-|0+$/g, '').length <= 15);
  return integers.map((digits) => {
    if (digits === null) return null;
    if (fit) return Number(`${digits}e${-scale}`);
    if (scale <= 0) return digits + '0'.repeat(-scale);
    const padded = digits.replace(/\d+/, (whole) => whole.padStart(scale + 1, '0'));
    return `${padded.slice(0, -scale)}.${padded.slice(-scale)}`;
  });
}

/** The stored numbers, each as `meaningOf` has it: several times faster than Arrow's own iterator. */
function storedValues(vector: Arrow.Vector, meaningOf: (stored: number, chunk: Arrow.Data) => Value): Value[] {
  const values = new Array<Value>(vector.length);
  let row = 0;
  for (const chunk of vector.data) {
    for (let i = 0; i < chunk.length; i++) values[row++] = chunk.getValid(i) ? meaningOf(chunk.values[i], chunk) : null;
  }
  return values;
}

function plainValues(vector: Arrow.Vector): Value[] {
  const { typeId, dictionary, precision } = vector.type;
  if (dictionary) {
    const labels = new Map(vector.data.map((chunk) => [chunk.dictionary, [] as Value[]]));
    for (const stored of labels.keys()) labels.set(stored, Array.from(stored ?? []));
    return storedValues(vector, (code, chunk) => labels.get(chunk.dictionary)?.[code]);
  }
  const isStoredAsIs = typeId === typeIds.int || (typeId === typeIds.float && precision !== halfPrecision);
  return isStoredAsIs ? storedValues(vector, (number) => number) : Array.from(vector);
}

function incomingVector(name: string, vector: Arrow.Vector): IncomingColumn {
  const { typeId, dictionary } = vector.type;
  if (typeId === typeIds.timestamp) return timestamps(name, vector);
  if (typeId === typeIds.decimal) return incomingColumn(name, decimals(vector));
  if (typeId === typeIds.date) {
    return incomingColumn(
      name,
      Array.from(vector, (day) => (day === null ? null : new Date(day))),
      'date',
    );
  }
  const type = plainTypes.get(dictionary?.typeId ?? typeId);
  if (type) return incomingColumn(name, plainValues(vector), type);
  throw new TablewashError(
    'bad_input',
    `Column "${name}" has the Arrow type ${vector.type}. Cast it, or leave it out.`,
  );
}

export function incomingFromArrow(table: Arrow.Table): IncomingColumn[] {
  if (typeof table?.getChildAt !== 'function') {
    throw new TablewashError(
      'bad_input',
      "fromArrow() takes an Arrow table. For bytes, use Arrow's tableFromIPC() first.",
    );
  }
  return table.schema.fields.map(({ name }, index) => incomingVector(name, table.getChildAt(index) as Arrow.Vector));
}

function bitmapOf(length: number, isSet: (row: number) => boolean): Uint8Array {
  const bitmap = new Uint8Array(Math.ceil(length / 64) * 8);
  for (let row = 0; row < length; row++) if (isSet(row)) bitmap[row >> 3] |= 1 << (row & 7);
  return bitmap;
}

function vectorOf(arrow: typeof Arrow, column: PackedColumn): Arrow.Vector {
  const vector = (props: object) => arrow.makeVector(arrow.makeData(props as Parameters<typeof arrow.makeData>[0]));
  const known = (length: number, isKnown: (row: number) => boolean) => ({
    length,
    nullBitmap: bitmapOf(length, isKnown),
    nullCount: -1,
  });
  if ('codes' in column) {
    const { codes, labelBytes: data, labelEnds: valueOffsets } = column;
    const dictionary = vector({ type: new arrow.Utf8(), length: valueOffsets.length - 1, valueOffsets, data });
    const type = new arrow.Dictionary(new arrow.Utf8(), new arrow.Int32());
    return vector({
      type,
      dictionary,
      ...known(codes.length, (row) => codes[row] >= 0),
      data: codes.map((code) => Math.max(code, 0)),
    });
  }
  const { numbers, micros, dateKind } = column;
  const cells = known(numbers.length, (row) => !Number.isNaN(numbers[row]));
  if (column.type === 'boolean') {
    return vector({ type: new arrow.Bool(), ...cells, data: bitmapOf(numbers.length, (row) => numbers[row] === 1) });
  }
  if (column.type === 'number') return vector({ type: new arrow.Float64(), ...cells, data: numbers });
  if (dateKind === 'day') {
    return vector({
      type: new arrow.DateDay(),
      ...cells,
      data: Int32Array.from(numbers, (millis) => millis / 86_400_000),
    });
  }
  return vector({
    type: new arrow.TimestampMicrosecond(dateKind === 'instant' ? 'UTC' : null),
    ...cells,
    data: micros,
  });
}

async function importArrow(): Promise<typeof Arrow> {
  // Inside `try`, Vite and esbuild let an absent package pass. webpack would warn every project that lacks it.
  try {
    return await import(/* webpackIgnore: true */ 'apache-arrow');
  } catch (cause) {
    const advice =
      "Run: npm install apache-arrow. Under webpack or Next.js, call toArrow(await import('apache-arrow')).";
    throw new TablewashError('load_failed', `toArrow() needs Apache Arrow. ${advice}`, { cause });
  }
}

export async function arrowFromPacked(columns: PackedColumn[], library?: object): Promise<Arrow.Table> {
  const arrow = (library as typeof Arrow | undefined) ?? (await importArrow());
  // From a schema, since an object would put columns named like numbers first.
  const children = columns.map((column) => vectorOf(arrow, column).data[0]);
  const schema = new arrow.Schema(columns.map(({ name }, index) => new arrow.Field(name, children[index].type, true)));
  const data = arrow.makeData({ type: new arrow.Struct(schema.fields), length: children[0]?.length ?? 0, children });
  return new arrow.Table(new arrow.RecordBatch(schema, data));
}
