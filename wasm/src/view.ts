import { call } from './engine/call.ts';
import { defineKind, Resource } from './engine/resource.ts';
import type { ProgressOptions } from './progress.ts';
import type { Cell, ColumnType, Table } from './table.ts';

/** Keeps the rows whose cell is one of `values` (`null` is a missing cell), or lies within the bounds. */
export interface Filter {
  column: string;
  values?: Cell[];
  /** Bounds on numbers; or on dates, in milliseconds since 1970. `min` and `max` are included. */
  min?: number;
  max?: number;
  above?: number;
  below?: number;
}

export interface SortKey {
  column: string;
  descending?: boolean;
}

export interface ViewOptions extends ProgressOptions {
  /** An earlier table of the same file. The view then shows what changed, with the removed rows and columns in place. */
  before?: Table;
  /** With `before`: only the rows that were added, removed or changed. */
  onlyChanged?: boolean;
  /** A row must pass them all. */
  filters?: Filter[];
  /** Text that a row must have in some cell, in any letter case. */
  search?: string;
  /** Stable, with missing cells last. */
  sort?: SortKey[];
}

export type Change = 'same' | 'changed' | 'added' | 'removed';

export interface ViewColumn {
  name: string;
  type: ColumnType;
  change: Change;
  changedCells: number;
  /** Its name and its type in `before`, where they differ. */
  oldName?: string;
  oldType?: ColumnType;
}

/** A rectangle of a view, which may reach past its end. */
export interface WindowOptions {
  row: number;
  rowCount: number;
  /** By default, all columns. */
  column?: number;
  columnCount?: number;
}

export interface WindowRow {
  /** The row's identity through every step. For a row of the file, it is its index there. */
  id: number;
  /** In the file, from 1. */
  line?: number;
  /** For a row that a step made, the ids of the two rows that it was made from. */
  parents?: [number, number];
  /** Whether it was added or removed. A row with changed cells has `old`. */
  change: Exclude<Change, 'changed'>;
  /** As they would be written; `null` where missing, or where the row never had this column. */
  cells: (string | null)[];
  /** What the changed cells held, by their index in `cells`. */
  old: Record<number, string | null>;
}

interface Description {
  rowCount: number;
  columns: ViewColumn[];
  formula: string;
}

/** The rows of a table as a grid shows them: filtered, searched, sorted, and compared with an earlier table. */
export class View extends Resource {
  static {
    defineKind('view', View);
  }

  get rowCount(): number {
    return this.#description().rowCount;
  }

  get columns(): readonly ViewColumn[] {
    return this.#description().columns;
  }

  /** The formula with which `rows.filter` keeps the rows that the filters keep. Empty where there are none. */
  get formula(): string {
    return this.#description().formula;
  }

  #description(): Description {
    return call('view.describe', { view: this });
  }

  window(options: WindowOptions): WindowRow[] {
    return call('view.window', { ...options, view: this });
  }

  /** The rows shown, but for the removed ones, as a table. */
  toTable(): Table {
    return call('view.toTable', { view: this });
  }
}

/** @experimental */
export function view(table: Table, options: ViewOptions = {}): View {
  return call('view', { ...options, table });
}

/**
 * The index in `table` of the row with this `id`; `null` where a step removed it.
 * @experimental
 */
export function findRow(table: Table, id: number): number | null {
  return call('findRow', { table, id });
}

/** What a cell was in one table of a list. */
export interface CellState {
  /** The table's index in the list. */
  table: number;
  column: string;
  type: ColumnType;
  text: string | null;
}

export interface CellHistory {
  line?: number;
  /** Its first state, then each state that differs from the one before. */
  states: CellState[];
}

/**
 * Follows a cell of the last of `tables` back through the others, and through renames. `row` is a row's `id`.
 * @experimental
 */
export function cellHistory(tables: readonly Table[], cell: { row: number; column: string }): CellHistory {
  return call('cellHistory', { ...cell, tables });
}
