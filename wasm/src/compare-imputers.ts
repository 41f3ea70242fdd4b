import { call } from './engine/call.ts';
import type { Step } from './generated/steps.ts';
import type { ProgressOptions } from './progress.ts';
import type { Table } from './table.ts';

export interface CompareImputersOptions extends ProgressOptions {
  /** The column whose values are hidden and filled. */
  column: string;
  /** The `impute.*` steps to try. By default, all that suit the column. */
  imputers?: readonly Step[];
  /** A column that no imputer may predict from. By default, the target that the table was fitted with. */
  target?: string;
  /** The share of the known values to hide. By default, 0.2. */
  hide?: number;
  /** A larger table is sampled down to so many rows. By default, 5,000. */
  maxRows?: number;
  /** Sets every random choice. By default, 0. */
  seed?: number;
}

export interface ImputerScore {
  /** Ready to add to a recipe. */
  step: Step;
  /** For numbers and dates, the root mean square error in deviations of the column; else the share that is wrong. */
  error: number;
  /** How far the filled values are distributed from the hidden ones, from 0 (alike) to 1. */
  distortion: number;
  /** The hidden cells that it left missing. Each counts as an error of one deviation, or as wrong. */
  unfilled: number;
  /** From 1, the best. */
  errorRank: number;
  distortionRank: number;
}

export interface ImputerComparison {
  /** The rows that were used, and the values hidden among them. */
  rowCount: number;
  hiddenCount: number;
  /** By the sum of error and distortion, the best first. */
  imputers: ImputerScore[];
  summary: string;
}

/** Hides some known values of a column, fills them with each imputer, and ranks the imputers. */
export function compareImputers(table: Table, options: CompareImputersOptions): ImputerComparison {
  const { onProgress, imputers, ...trial } = { ...options };
  return call('compareImputers', { table, imputers, trial, onProgress });
}
