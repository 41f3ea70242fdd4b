// The plots of a whole table. Each is left out where there is nothing to show.
import { type Control, correlations, missingMap, type Table } from 'tablewash/worker';
import { formatCount } from '../../ui/words.ts';
import type { Figure } from '../plots/figure.ts';
import { correlationFigure } from '../plots/figures/correlation.ts';
import { missingFigure } from '../plots/figures/missing.ts';

/** More labels than these could not be read. */
export const mostColumns = 24;
/** Rows times columns squared, which is what correlations cost. */
const mostProducts = 1e9;
const mostCompared = 200;

const withNote = (figure: Figure, note: string | false): Figure => ({
  ...figure,
  caption: [figure.caption, note].filter(Boolean).join(' '),
});

/** The emptiest first. */
export const columnsWithGaps = ({ columns }: Table): string[] =>
  columns
    .filter(({ missing }) => missing > 0)
    .sort((a, b) => b.missing - a.missing)
    .map(({ name }) => name);

/** Of the columns with gaps, from the `first` on. */
export async function plotMissing(table: Table, control: Control, first = 0): Promise<Figure[]> {
  const gappy = columnsWithGaps(table);
  if (gappy.length === 0) return [];
  const columns = gappy.slice(first, first + mostColumns);
  const figure = missingFigure(columns, await missingMap(table, { columns, bands: 120, ...control }));
  const note = gappy.length > mostColumns && `${formatCount(gappy.length)} columns have gaps. The emptiest come first.`;
  return [withNote(figure, note)];
}

/** The places of the columns that are most strongly related to the one at `centre` or, without it, to any other. */
function mostRelated(matrix: (number | null)[][], centre: number): number[] {
  const strongest = (row: (number | null)[], own: number) =>
    Math.max(...row.map((r, other) => (other === own ? 0 : Math.abs(r ?? 0))));
  const strengths = matrix.map((row, own) =>
    own === centre ? Infinity : centre < 0 ? strongest(row, own) : Math.abs(row[centre] ?? 0),
  );
  return [...strengths.keys()]
    .sort((a, b) => strengths[b] - strengths[a])
    .slice(0, mostColumns)
    .sort((a, b) => a - b);
}

export const columnsOfNumbers = ({ columns, rowCount }: Table): string[] =>
  columns.filter(({ type, missing }) => type === 'number' && missing < rowCount).map(({ name }) => name);

/** Where there are too many columns, those that are most related to `centre`. */
export async function plotCorrelations(table: Table, control: Control, centre = table.target): Promise<Figure[]> {
  const numbers = columnsOfNumbers(table);
  if (numbers.length < 2) return [];
  const affordable = Math.max(mostColumns, Math.min(mostCompared, Math.sqrt(mostProducts / table.rowCount)));
  const columns = numbers.filter((name, index) => index < affordable || name === centre);
  const matrix = await correlations(table, { columns, ...control });
  const at = columns.indexOf(centre as string);
  const places = mostRelated(matrix, at);
  const pick = <Item>(items: Item[]) => places.map((place) => items[place]);
  const among = `${columns.length < numbers.length ? 'the first ' : ''}${formatCount(columns.length)}`;
  const note = `Of ${among} columns of numbers, these are the most related${at < 0 ? '' : ` to ${centre}`}.`;
  return [withNote(correlationFigure(pick(columns), pick(matrix).map(pick)), numbers.length > mostColumns && note)];
}
