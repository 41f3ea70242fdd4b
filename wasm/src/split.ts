import { call } from './engine/call.ts';
import type { Disposal } from './engine/disposal.ts';
import type { ProgressOptions } from './progress.ts';
import type { Table } from './table.ts';

export interface SplitOptions extends ProgressOptions {
  /** The share of the rows to test on or, from 1 up, their count. */
  test: number;
  /** Columns whose values keep their shares in both tables. A class of two rows or more reaches both, if there is room. */
  stratify?: string | readonly string[];
  /** Columns whose equal rows stay in one table, such as the visits of one patient. The test size is then approximate. */
  group?: string | readonly string[];
  /** Sets every random choice. By default, 0. */
  seed?: number;
}

export interface SplitResult extends Disposal {
  train: Table;
  test: Table;
}

/** Sets rows aside at random, to test on. Rows keep their order, and neither table is empty. */
export function split(table: Table, options: SplitOptions): SplitResult {
  const { onProgress, ...settings } = { ...options };
  return call('split', { table, settings, onProgress });
}
