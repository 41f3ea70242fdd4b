import type { ProgressOptions } from './progress.ts';
import type { Cell, ColumnType } from './table.ts';

export interface ProfileOptions extends ProgressOptions {
  /** The columns to profile, in order. By default, all. */
  columns?: string[];
}

/** Bin `i` counts from `edges[i]` up to `edges[i + 1]`, and the last bin includes its upper edge. */
export interface Histogram {
  edges: number[];
  counts: number[];
  /** The values before the first edge and past the last, which would flatten the rest. */
  below: number;
  above: number;
}

/** Of numbers; or of dates, in milliseconds since 1970. `null` where there are too few values. */
export interface Distribution {
  mean: number | null;
  /** Of the sample, with n - 1. */
  deviation: number | null;
  skewness: number | null;
  min: number | null;
  q1: number | null;
  median: number | null;
  q3: number | null;
  max: number | null;
  zeros: number;
  /** The values more than 1.5 IQRs beyond the quartiles. */
  outliers: number;
  /** Whether every value is a whole number. */
  whole: boolean;
  histogram: Histogram;
}

export interface ColumnProfile extends Partial<Distribution> {
  name: string;
  type: ColumnType;
  /** The cells that are not missing. */
  count: number;
  missing: number;
  distinct: number;
  /** Up to ten. */
  commonest: { value: Cell; count: number }[];
}
