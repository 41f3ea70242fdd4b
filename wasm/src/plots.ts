// The figures that plots are drawn from. Every row is counted, and none is sampled. Dates are milliseconds since 1970.
import { call } from './engine/call.ts';
import type { Histogram } from './profile.ts';
import type { ProgressOptions } from './progress.ts';
import type { Cell, Table } from './table.ts';

/**
 * A histogram of the column in each table, all on the same edges. `bins` is roughly kept: by default, 40.
 * @experimental
 */
export function histograms(
  tables: readonly Table[],
  options: { column: string; bins?: number } & ProgressOptions,
): Histogram[] {
  return call('histograms', { ...options, tables });
}

export interface ValueCounts {
  /** Sorted. */
  values: Cell[];
  /** For each table: how often each of `values` stands, and the cells that are none of them. */
  series: { counts: number[]; others: number; missing: number }[];
}

/**
 * Counts, in each table, the `most` commonest values that the column has in all of them: by default, 20.
 * @experimental
 */
export function valueCounts(
  tables: readonly Table[],
  options: { column: string; most?: number } & ProgressOptions,
): ValueCounts {
  return call('valueCounts', { ...options, tables });
}

/** Where `count` is 0, the other figures are `null`. */
export interface Box {
  group: Cell;
  count: number;
  q1: number;
  median: number;
  q3: number;
  /** 1.5 IQRs beyond the quartiles. */
  lowFence: number;
  highFence: number;
  /** The furthest values within the fences. */
  lowWhisker: number;
  highWhisker: number;
  /** Values too close to tell apart in a plot are counted together, at the furthest of them. */
  outliers: { value: number; count: number }[];
}

/**
 * One box; or one for each of the `most` commonest values of `by`: by default, 12.
 * @experimental
 */
export function boxes(table: Table, options: { column: string; by?: string; most?: number } & ProgressOptions): Box[] {
  return call('boxes', { ...options, table });
}

export interface ScatterOptions extends ProgressOptions {
  x: string;
  y: string;
  /** The column whose six commonest values get layers of their own. */
  by?: string;
  /** The rows to set apart. By default, those more than 1.5 IQRs beyond the quartiles of `x` or of `y`. */
  outliers?: Uint32Array;
  /** Whether the axes span only the rows that are not outliers. */
  zoom?: boolean;
}

/** The points of one kind and one group. Those that stand apart are listed, and the rest are counted on a grid. */
export interface ScatterLayer {
  /** `made` is for the rows that a step such as `sample.smote` made. */
  kind: 'ordinary' | 'outlier' | 'made';
  group: Cell;
  count: number;
  x: number[];
  y: number[];
  /** Of the file; 0 where there is none. */
  lines: number[];
  /** Cell `i` is at step `i % x.steps` of the x axis, and at step `Math.floor(i / x.steps)` of the y axis. */
  cells: number[];
  cellCounts: number[];
}

/** The least-squares line, which is `null` where x does not vary. */
interface ScatterLine {
  count: number;
  slope: number | null;
  intercept: number | null;
  correlation: number | null;
}

export interface Scatter {
  x: { low: number; high: number; steps: number };
  y: Scatter['x'];
  layers: ScatterLayer[];
  outliers: number;
  /** The outliers that `zoom` leaves out. */
  beyond: number;
  line: ScatterLine;
  lineWithoutOutliers: ScatterLine;
}

/**
 * Of the rows that have both values.
 * @experimental
 */
export function scatter(table: Table, options: ScatterOptions): Scatter {
  return call('scatter', { ...options, table });
}

export interface MissingMap {
  /** The first row of each band, and then the number of rows. */
  starts: number[];
  /** For each column, its missing cells in each band. */
  counts: number[][];
}

/**
 * Where the missing cells are, with the rows cut into `bands`: by default, 200.
 * @experimental
 */
export function missingMap(table: Table, options: { columns: string[]; bands?: number } & ProgressOptions): MissingMap {
  return call('missingMap', { ...options, table });
}

/**
 * Pearson's correlation of each pair of columns, over the rows that have both. `null` where one does not vary.
 * @experimental
 */
export function correlations(table: Table, options: { columns: string[] } & ProgressOptions): (number | null)[][] {
  return call('correlations', { ...options, table });
}
