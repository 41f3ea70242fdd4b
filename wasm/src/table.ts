import { arrowFromPacked } from './arrow.ts';
import { call } from './engine/call.ts';
import { defineKind, Resource } from './engine/resource.ts';
import { cellsOf, listOf, type PackedColumn, withNulls } from './packed.ts';
import type { ColumnProfile, ProfileOptions } from './profile.ts';
import type { Reading } from './read-options.ts';
import { csvBytes, csvStream, csvText, type WriteOptions } from './write.ts';

// biome-ignore lint/suspicious/noTsIgnore: it is an error only in a project that lacks the optional package.
/** @ts-ignore */
export type ArrowTable = import('apache-arrow').Table;

export type ColumnType = 'number' | 'text' | 'boolean' | 'date';

/** `null` is a missing cell. A date is ISO 8601 text. */
export type Cell = number | string | boolean | null;

export interface Column {
  name: string;
  type: ColumnType;
  /** How many of its cells are missing. */
  missing: number;
}

/** Something that was set aside, mended or left undecided. */
export interface Notice {
  code: string;
  message: string;
  column?: string;
  /** In the file, from 1. */
  line?: number;
}

export interface MatrixOptions<Precision> {
  /** The columns to take, in order. By default, all. */
  columns?: string[];
  /** `'float32'` is what TensorFlow.js and most ONNX models take. By default, `'float64'`. */
  type?: Precision;
}

export interface Matrix<Data> {
  /** Row after row. A missing cell is NaN. */
  data: Data;
  shape: [rows: number, columns: number];
  columns: string[];
}

interface Origin {
  source: Reading | null;
  notices: Notice[];
  target?: string;
}

/** Named, typed columns. A table never changes: a step makes a new one, which shares the columns that it left alone. */
export class Table extends Resource {
  #facts = new Map<string, unknown>();

  static {
    defineKind('table', Table);
  }

  get rowCount(): number {
    return this.#fact('table.rowCount');
  }

  get columns(): readonly Column[] {
    return this.#fact('table.columns');
  }

  /** How the file was read, in the shape of `readCsv`'s options. `null` where there was no file. */
  get source(): Origin['source'] {
    return this.#fact<Origin>('table.origin').source;
  }

  /** What the reader set aside, mended or could not decide. */
  get notices(): readonly Notice[] {
    return this.#fact<Origin>('table.origin').notices;
  }

  /** In a table that a recipe made: the name that the recipe's target has now, if it is still there. */
  get target(): string | undefined {
    return this.#fact<Origin>('table.origin').target;
  }

  #fact<Fact>(operation: string): Fact {
    Resource.handleOf(this);
    if (!this.#facts.has(operation)) this.#facts.set(operation, call(operation, { table: this }));
    return this.#facts.get(operation) as Fact;
  }

  /** A column as a plain array: `null` where missing, and dates as ISO 8601 text. */
  values(column: string): Cell[] {
    return cellsOf(call('table.pack', { table: this, column, datesAsText: true }));
  }

  /** A column as numbers: NaN where missing, booleans as 0 and 1, and dates as milliseconds since 1970. */
  numbers(column: string): Float64Array {
    return call('table.numbers', { table: this, column });
  }

  /** Each row's index in the table first read, to join results back. `null` for a row that a step made. */
  sourceRows(): (number | null)[] {
    return withNulls(call('table.sourceRows', { table: this }));
  }

  /** For each column: counts, distinct and commonest values and, for numbers and dates, their distribution. */
  profile(options: ProfileOptions = {}): ColumnProfile[] {
    return call('table.profile', { ...options, table: this });
  }

  /** The table as CSV text. A cell that no step touched keeps its digits. */
  toCsv(options: WriteOptions = {}): string {
    return csvText(this, options);
  }

  /** The same in UTF-8, which is quicker and has no limit on its length. */
  toCsvBytes(options: WriteOptions = {}): Uint8Array<ArrayBuffer> {
    return csvBytes(this, options);
  }

  /** The same, written only as fast as it is read. */
  toCsvStream(options: WriteOptions = {}): ReadableStream<Uint8Array<ArrayBuffer>> {
    return csvStream(this, options);
  }

  /** How many names and cells a spreadsheet would run as formulas, and so are written after an apostrophe. */
  countFormulas(): number {
    return call('csv.countFormulas', { table: this });
  }

  /** The values of every column, by its name. */
  toColumns(): Record<string, Cell[]> {
    return Object.fromEntries(this.columns.map(({ name }) => [name, this.values(name)]));
  }

  /** An object for each row. */
  toRows(): Record<string, Cell>[] {
    const columns = Object.entries(this.toColumns());
    // Once a row has a key of its own, even `__proto__` can be assigned to.
    const blank = Object.fromEntries(columns.map(([name]): [string, Cell] => [name, null]));
    return listOf(this.rowCount, (index) => {
      const row = { ...blank };
      for (const [name, values] of columns) row[name] = values[index];
      return row;
    });
  }

  /** The cells as one flat array, for a model. A text column is an error. */
  toMatrix<Precision extends 'float64' | 'float32' = 'float64'>(
    options: MatrixOptions<Precision> = {},
  ): Matrix<Precision extends 'float32' ? Float32Array : Float64Array> {
    return call('table.matrix', { ...options, table: this });
  }

  /**
   * An Apache Arrow table. It needs the package `apache-arrow`, which it imports on first use. Under webpack and
   * Next.js, pass it: `table.toArrow(await import('apache-arrow'))`.
   */
  async toArrow(library?: object): Promise<ArrowTable> {
    return arrowFromPacked(this.pack(), library);
  }

  /** @internal */
  pack(): PackedColumn[] {
    return this.columns.map(({ name }) => call('table.pack', { table: this, column: name }));
  }
}
