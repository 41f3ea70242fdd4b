import type { ProgressOptions } from './progress.ts';
import type { ColumnType } from './table.ts';

/** One value for all columns, or a value for some by name. */
export type PerColumn<Value> = Value | Record<string, Value>;

/** How a file is read. What is left out is worked out, and `table.source` has the outcome in this same shape. */
export interface Reading {
  /** A name that `TextDecoder` knows, such as `'windows-1252'`. By default, what a BOM declares, else UTF-8. */
  encoding?: string;
  /** One character. A space stands for runs of spaces and tabs. */
  delimiter?: string;
  /** `'"'`, `"'"` or, for none, `''`. */
  quote?: string;
  /** What stands before a quote inside quotes: the quote itself, or a backslash. */
  escape?: string;
  /** How many lines stand above the header. */
  skipRows?: number;
  /** Whether the first row holds the names, or how many rows do. */
  header?: boolean | number;
  /** How many rows between the header and the data to set aside. */
  unitRows?: number;
  /** How many last rows to set aside. */
  footerRows?: number;
  /** Reads only so many rows, and judges the types by those. */
  maxRows?: number;
  /** Keeps blank rows, with every cell missing. By default, only a file of one column does. */
  keepBlankRows?: boolean;
  /** Keeps the last columns where they have no name and no cells. */
  keepBlankColumns?: boolean;
  /** `false` keeps a repeated header, and the blank cell that a doubled delimiter makes. */
  mendRows?: boolean;
  /** `false` keeps the apostrophe that writing puts before a formula. */
  escapeFormulas?: boolean;
  /** Whether spaces outside quotes are dropped. By default they are, but where `types` says `'text'`. */
  trim?: PerColumn<boolean>;
  /** The decimal mark. */
  decimal?: PerColumn<'.' | ','>;
  /** Whether the day or the month comes first in `03/04/2021`. */
  dateOrder?: PerColumn<'dmy' | 'mdy'>;
  /** The cells that are missing, in place of the usual markers. An empty cell always is. */
  missing?: PerColumn<readonly (string | number)[]>;
  /** `'text'` gives cells exactly as written. A cell that is not of its column's type is an error. */
  types?: PerColumn<ColumnType>;
  /** In `table.source`: the options that were worked out. */
  detected?: readonly string[];
  /** In `table.source`: the columns that the other decimal mark or date order would give other values. */
  ambiguous?: readonly string[];
}

export interface ReadOptions extends Reading, ProgressOptions {}
