// Asks the engine for a plot's figures: of one table, or of two, before and after.
import {
  type Box,
  boxes,
  type Control,
  histograms,
  type Scatter,
  type ScatterOptions,
  scatter,
  type Table,
  valueCounts,
} from 'tablewash/worker';
import { formatNumber } from '../../ui/words.ts';
import type { Figure } from './figure.ts';
import { labelOf, type Measure } from './figures/axes.ts';
import { barsFigure } from './figures/bars.ts';
import { boxFigure, mostBoxes } from './figures/box.ts';
import { histogramFigure } from './figures/histogram.ts';
import { groupsOf, type ScatterLook, scatterFigure } from './figures/scatter.ts';

export interface Subject {
  table: Table;
  before?: Table;
  control: Control;
}

export const columnOf = (table: Table | undefined, name: string): Measure | undefined =>
  table?.columns.find((column) => column.name === name);

/** The earlier table counts only if it has the columns, with the same types. */
function tablesOf({ table, before }: Subject, ...names: (string | undefined)[]): Table[] {
  const agrees = (name?: string) => name === undefined || columnOf(before, name)?.type === columnOf(table, name)?.type;
  return before && before !== table && names.every(agrees) ? [before, table] : [table];
}

/** Only the later, where nothing changed. */
const changed = <Part>(parts: Part[]): Part[] =>
  JSON.stringify(parts[0]) === JSON.stringify(parts[parts.length - 1]) ? parts.slice(-1) : parts;

const sideBySide = (figures: Figure[]): Figure[] =>
  figures.map((figure, side) =>
    figures.length > 1 ? { ...figure, title: `${figure.title}, ${side ? 'after' : 'before'}` } : figure,
  );

/** The whiskers' ends; or, where most values are equal and the whiskers meet, every value. */
const endsOf = ({ lowWhisker, highWhisker, outliers }: Box): number[] =>
  lowWhisker < highWhisker ? [lowWhisker, highWhisker] : [lowWhisker, ...outliers.map(({ value }) => value)];

/** Whether one axis serves both. After scaling or a logarithm it would squash one of them. */
function shareAnAxis(series: Box[][]): boolean {
  const ends = series.map((each) => each.filter(({ count }) => count > 0).flatMap(endsOf));
  const widthOf = (values: number[]) => Math.max(...values) - Math.min(...values);
  return ends.every((each) => each.length === 0 || widthOf(each) >= widthOf(ends.flat()) / 4);
}

const boxesOf = (tables: Table[], options: { column: string; by?: string }, control: Control): Promise<Box[][]> =>
  Promise.all(tables.map((table) => boxes(table, { ...options, most: mostBoxes, ...control })));

export async function plotHistogram(subject: Subject, column: string): Promise<Figure[]> {
  const tables = tablesOf(subject, column);
  const isShared = tables.length === 1 || shareAnAxis(await boxesOf(tables, { column }, subject.control));
  const bins = Math.min(50, Math.max(10, Math.round(Math.sqrt(subject.table.rowCount))));
  const figureOf = async (some: Table[]) =>
    histogramFigure(
      columnOf(subject.table, column) as Measure,
      changed(await histograms(some, { column, bins, ...subject.control })),
    );
  return sideBySide(await Promise.all((isShared ? [tables] : tables.map((table) => [table])).map(figureOf)));
}

export async function plotBoxes(subject: Subject, column: string, by?: string): Promise<Figure[]> {
  const series = changed(await boxesOf(tablesOf(subject, column, by), { column, by }, subject.control));
  const parts = shareAnAxis(series) ? [series] : series.map((each) => [each]);
  return sideBySide(parts.map((part) => boxFigure(columnOf(subject.table, column) as Measure, part, by)));
}

async function countsOf(subject: Subject, column: string) {
  const { values, series } = await valueCounts(tablesOf(subject, column), { column, ...subject.control });
  return { values, series: changed(series) };
}

export async function plotBars(subject: Subject, column: string): Promise<Figure[]> {
  return [barsFigure(column, await countsOf(subject, column))];
}

export async function plotBalance(subject: Subject, column: string): Promise<Figure[]> {
  const counts = await countsOf(subject, column);
  const sizes = counts.series[counts.series.length - 1].counts;
  const [most, fewest] = [Math.max(...sizes), Math.min(...sizes.filter(Boolean))];
  const nameOf = (size: number) => labelOf(counts.values[sizes.indexOf(size)]);
  const caption =
    most > fewest
      ? `There are ${formatNumber(Number((most / fewest).toPrecision(3)))} rows of “${nameOf(most)}” for each of “${nameOf(fewest)}”.`
      : 'No class is larger than another.';
  return [{ ...barsFigure(column, counts), title: `Balance of ${column}`, caption }];
}

function lookOf(table: Table, { x, y, by }: ScatterOptions, scatters: Scatter[]): ScatterLook {
  return {
    x: columnOf(table, x) as Measure,
    y: columnOf(table, y) as Measure,
    by,
    hasLines: true,
    groups: groupsOf(scatters),
  };
}

export async function plotScatter(subject: Subject, options: ScatterOptions): Promise<Figure[]> {
  const tables = tablesOf(subject, options.x, options.y, options.by);
  const scatters = changed(
    await Promise.all(tables.map((table) => scatter(table, { ...options, ...subject.control }))),
  );
  return sideBySide(scatters.map((each) => scatterFigure(each, lookOf(subject.table, options, scatters))));
}

/** The rows that a step such as SMOTE made, among those of the file. Nothing where there are none. */
export async function plotNewRows({ table, control }: Subject, options: ScatterOptions): Promise<Figure[]> {
  const points = await scatter(table, { ...options, outliers: new Uint32Array(), ...control });
  if (!points.layers.some(({ kind }) => kind === 'made')) return [];
  const figure = scatterFigure(points, { ...lookOf(table, options, [points]), hasLines: false });
  return [{ ...figure, title: `New rows among the old: ${figure.title}` }];
}
