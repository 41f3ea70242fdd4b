import { call } from './engine/call.ts';
import { defineKind, Resource } from './engine/resource.ts';
import type { Histogram } from './profile.ts';
import type { ProgressOptions } from './progress.ts';
import type { FitResult, Recipe } from './recipe.ts';
import type { Cell, Table } from './table.ts';

export interface ReviewOptions extends ProgressOptions {
  /** The step's index in the recipe, from 0. By default, the last outlier step. */
  step?: number;
}

export interface CutOptions extends ProgressOptions {
  /** Rows with at least this score count as flagged. By default, the step's own threshold. For detectors only. */
  threshold?: number;
}

export interface FlaggedOptions extends CutOptions {
  /** In place of `threshold`: flags this many rows, and any that tie with them. */
  count?: number;
  /** The part of the flagged rows to list. By default, all. */
  offset?: number;
  limit?: number;
}

export interface FlaggedRows {
  threshold: number;
  /** All that are flagged, listed or not. */
  count: number;
  /** The strangest first. They are rows of the table as the step gets it. */
  rows: Uint32Array;
  scores: Float64Array;
}

/** A cell that makes its row strange. */
export interface Reason {
  column: string;
  value: Cell;
  /** Its part, from 0 to 1, of what sets the row's score above an ordinary row's. */
  share: number;
  /** For numbers, the range of 98% of the rows at fit; for a rule, its fences. */
  low?: number;
  high?: number;
  /** "Fare is 512.33; 98% of rows lie between 0 and 249". */
  message: string;
}

export interface Explanation {
  row: number;
  /** Its index in the table first read, and its line in the file. */
  sourceRow?: number;
  line?: number;
  score: number;
  flagged: boolean;
  /** The weightiest first. */
  reasons: Reason[];
  /** The members of an ensemble, or else the step alone; and how many of them find the row strange. */
  detectors: { name: string; flagged: boolean }[];
  agreeing: number;
}

export interface EffectOptions extends CutOptions {
  /** By default, the step's columns of numbers. */
  columns?: string[];
  /** The two columns of a least-squares line. */
  x?: string;
  y?: string;
}

/** `null` stands for what too few values leave undefined. */
export interface EffectStatistics {
  count: number;
  mean: number | null;
  median: number | null;
  /** Of the sample, with n - 1. */
  deviation: number | null;
}

export interface EffectLine {
  count: number;
  slope: number | null;
  intercept: number | null;
  correlation: number | null;
}

/** `after` has the cells capped or missing, where the step does that. Otherwise it lacks the flagged rows. */
export interface Effect {
  flaggedCount: number;
  columns: { column: string; before: EffectStatistics; after: EffectStatistics }[];
  line?: { before: EffectLine; after: EffectLine; withoutFlagged: EffectLine };
}

interface Description {
  step: number;
  kind: 'rule' | 'detector';
  columns: string[];
  rowCount: number;
  threshold: number;
  flaggedCount: number;
  minScore: number;
  maxScore: number;
  histogram: Histogram;
}

/** The verdicts of one outlier step on one table. None of its methods fits or scores the table again. */
export class OutlierReview extends Resource {
  static {
    defineKind('review', OutlierReview);
  }

  #known: Description | undefined;

  get #description(): Description {
    this.#known ??= call<Description>('review.describe', { review: this });
    return this.#known;
  }

  /** The step's index in the recipe. */
  get step(): number {
    return this.#description.step;
  }

  /** A rule's score is how far a row's worst cell lies beyond its fences, and zero within them. */
  get kind(): 'rule' | 'detector' {
    return this.#description.kind;
  }

  get columns(): readonly string[] {
    return this.#description.columns;
  }

  get rowCount(): number {
    return this.#description.rowCount;
  }

  get threshold(): number {
    return this.#description.threshold;
  }

  get flaggedCount(): number {
    return this.#description.flaggedCount;
  }

  get minScore(): number {
    return this.#description.minScore;
  }

  get maxScore(): number {
    return this.#description.maxScore;
  }

  /** Of the scores. */
  get histogram(): Histogram {
    return this.#description.histogram;
  }

  /** The flagged rows under any cut. Its time does not grow with the table, so it can follow a slider. */
  flagged(options: FlaggedOptions = {}): FlaggedRows {
    return call('review.flagged', { ...options, review: this });
  }

  /** What makes each of these rows strange, flagged or not. */
  explain(rows: Iterable<number>, options: CutOptions = {}): Explanation[] {
    return call('review.explain', {
      ...options,
      review: this,
      rows: Symbol.iterator in Object(rows) ? [...rows] : rows,
    });
  }

  /** What the treatment does to the columns' statistics, and to the line between `x` and `y`. */
  effect(options: EffectOptions = {}): Effect {
    return call('review.effect', { ...options, review: this });
  }

  /** What `fit` would give for the steps up to this detector, with `threshold` as its cut. */
  withCut(options: CutOptions & { action?: 'flag' | 'drop' } = {}): FitResult {
    return call('review.withCut', { ...options, review: this });
  }
}

/**
 * Looks into the verdicts of an outlier step of `fitted`. `from` is the table that was fitted, or a new one; the steps
 * before that step are applied to it. Or it is the fit that `fitted` was extended from, whose steps are not run again.
 * @experimental
 */
export function reviewOutliers(
  from: Table | FitResult,
  fitted: Recipe | FitResult,
  options: ReviewOptions = {},
): OutlierReview {
  const start = from instanceof Resource ? { table: from } : { table: from?.table, report: from?.report };
  const end = fitted instanceof Resource ? { recipe: fitted } : { recipe: fitted?.recipe, result: fitted?.table };
  return call('reviewOutliers', { ...options, ...start, ...end });
}
