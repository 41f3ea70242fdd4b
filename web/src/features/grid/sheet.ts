// A view of the table with the place of each of its columns.
import {
  type Control,
  type Remote,
  type Table,
  type View,
  type ViewColumn,
  type ViewOptions,
  view,
} from 'tablewash/worker';
import { abridged } from '../../ui/words.ts';

export const rowHeight = 28;
export const headerHeight = 100;
/** Characters. */
export const longestTitle = 32;

export interface Sheet {
  view: View;
  table: Table;
  /** False too where that was asked for, but no row changes. */
  hasChangedRowsOnly: boolean;
  /** The width of the line numbers. */
  gutter: number;
  /** Where each column starts, and where the last one ends. */
  lefts: number[];
  dispose(): void;
}

/** The cells that set the widths. Later columns go by their names alone. */
const sample = { row: 0, rowCount: 40, column: 0, columnCount: 200 };
const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

/** Cuts the long tail of a computed number after four decimals or, if it is tiny, after three digits that matter. */
export const withFewDecimals = (text: string): string =>
  text.replace(/^(-?0\.00+[1-9]\d\d|-?[1-9]\d*\.\d{4}|-?0\.(?!00)\d{4})\d{5,}$/, '$1…');

function measured(text: string): number {
  // The grid's digits are all as wide as a zero.
  return ruler.measureText(text.slice(0, 60).replace(/\d/g, '0')).width;
}

/** Pixels. */
const letterWidth = 8;
const summaryWidths = { number: 112, boolean: 112, text: 128, date: 164 };
const summaryWithGaps = 168;

/** `texts` has each sampled cell with what it held before. Without it, nothing is measured. */
function widthOf(
  { name, type, oldName, change }: ViewColumn,
  hasGaps: boolean,
  texts?: (string | null | undefined)[][],
): number {
  const summary = Math.max(summaryWidths[type], hasGaps ? summaryWithGaps : 0);
  const titleWidth = (letters: number) => Math.min(letters + 70, 360);
  if (!texts) {
    const letterCount = (oldName?.length ?? 0) + Math.min(name.length, longestTitle);
    return Math.max(summary, titleWidth(letterCount * letterWidth), change === 'changed' ? 190 : 0);
  }
  const written = (text?: string | null) => (text === undefined ? [] : withFewDecimals(text ?? 'missing'));
  const longest = texts
    .map((pair) => pair.flatMap(written).join(' → '))
    .reduce((a, b) => (b.length > a.length ? b : a), '');
  const cells = Math.min(measured(longest) + 26, change === 'changed' ? 380 : 260);
  return Math.round(Math.max(summary, cells, titleWidth(measured(`${oldName ?? ''} ${abridged(name, longestTitle)}`))));
}

export async function openSheet(table: Table, options: Remote<ViewOptions>, control: Control): Promise<Sheet> {
  const opened = await view(table, { ...options, ...control });
  if (options.onlyChanged && opened.rowCount === 0) {
    opened.dispose();
    return openSheet(table, { ...options, onlyChanged: false }, control);
  }
  const rows = await opened.window(sample);
  ruler.font = `600 13px ${getComputedStyle(document.body).fontFamily}`;
  const gutter = Math.max(48, String(table.rowCount).length * 8 + 24);
  const lefts = [gutter];
  const withGaps = new Set(table.columns.filter(({ missing }) => missing > 0).map(({ name }) => name));
  for (const [index, column] of opened.columns.entries()) {
    const texts = index < sample.columnCount ? rows.map(({ cells, old }) => [cells[index], old[index]]) : undefined;
    lefts.push(lefts[index] + widthOf(column, withGaps.has(column.name), texts));
  }
  return {
    view: opened,
    table,
    hasChangedRowsOnly: !!options.onlyChanged,
    gutter,
    lefts,
    dispose: () => opened.dispose(),
  };
}

export const range = (start: number, end: number): number[] =>
  Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);

/** The style that puts a cell in its column. */
export const placed = ({ lefts }: Sheet, column: number): Record<string, string> => ({
  left: `${lefts[column]}px`,
  width: `${lefts[column + 1] - lefts[column]}px`,
});
