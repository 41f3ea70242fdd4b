import { call } from './engine/call.ts';
import type { Step } from './generated/steps.ts';
import type { Columns } from './manifest.ts';
import type { ProgressOptions } from './progress.ts';
import type { Notice, Table } from './table.ts';

export interface CrossValidationOptions extends ProgressOptions {
  /** The column to predict. By default, the target that the table was fitted with. */
  target?: string;
  /** The parts that the rows are dealt into. Each is predicted from the others. By default, 5. */
  folds?: number;
  /** A larger table is sampled down to so many rows. By default, 20,000. */
  maxRows?: number;
  /** Sets every random choice. By default, 0. */
  seed?: number;
}

export interface CompareTransformsOptions extends CrossValidationOptions {
  /** By default, every column of numbers but ids and scores. */
  columns?: Columns;
}

export type TransformName =
  'none' | 'log' | 'log1p' | 'sqrt' | 'square' | 'cube' | 'reciprocal' | 'exp' | 'yeo-johnson' | 'quantile';

export interface TransformScore {
  name: TransformName;
  /** The cross-validated R². `null` where the transform cannot take the column, or too few rows have a value. */
  r2: number | null;
  /** Ready to add to a recipe; empty for `none`. */
  steps: Step[];
}

export interface ColumnTransforms {
  column: string;
  /** The plainest transform that does about as well as any. */
  best: TransformName;
  /** What that adds to R². */
  gain: number;
  /** The highest R² first. */
  transforms: TransformScore[];
}

export interface TransformComparison {
  /** The rows that were used. */
  rowCount: number;
  /** The highest gain first. */
  columns: ColumnTransforms[];
}

/** Regresses a target of numbers on each column alone, under each transform, and finds the best. */
export function compareTransforms(table: Table, options: CompareTransformsOptions = {}): TransformComparison {
  const { onProgress, ...trial } = { ...options };
  return call('compareTransforms', { table, trial, onProgress });
}

export interface JudgeRecipeOptions extends CrossValidationOptions {
  /** By default, logistic for text, booleans and two different numbers, and else linear. */
  model?: 'linear' | 'logistic';
}

export interface Judgement {
  model: 'linear' | 'logistic';
  /** R² for the linear model; for the logistic, the ROC AUC of each class against the rest, averaged. */
  metric: 'r2' | 'rocAuc';
  /** The mean of `scores`. Higher is better, and 1 is perfect. */
  score: number;
  /** The standard deviation of `scores`. */
  deviation: number;
  /** One for each fold in which the target varies. */
  scores: number[];
  /** For the logistic model: the share of each class's rows that it gets right, averaged. Balancing shows here. */
  balancedAccuracy?: number;
  /** The rows that were used. */
  rowCount: number;
  notices: Notice[];
}

/**
 * The cross-validated score of a plain model after `steps`, which are fitted anew inside each fold so that nothing
 * leaks. The same table and seed give the same folds for any steps, so scores can be set side by side.
 */
export function judgeRecipe(table: Table, steps: readonly Step[], options: JudgeRecipeOptions = {}): Judgement {
  const { onProgress, ...trial } = { ...options };
  return call('judgeRecipe', { table, steps, trial, onProgress });
}
