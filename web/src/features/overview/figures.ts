// The plots of a whole table. Each is left out where there is nothing to show.
import { type Control, correlations, missingMap, type Table } from 'tablewash/worker';
import { formatCount } from '../../ui/words.ts';
import type { Figure } from '../plots/figure.ts';
import { correlationFigure } from '../plots/figures/correlation.ts';
import { missingFigure } from '../plots/figures/missing.ts';

/** More labels than these could not be read. */
const mostColumns = 24;
/** Rows times columns squared, which is what correlations cost. */
const mostProducts = 1e9;

const withNote = (figure: Figure, note: string | false): Figure => ({
  ...figure,
  caption: [figure.caption, note].filter(Boolean).join(' '),
});

export async function plotMissing(table: Table, control: Control): Promise<Figure[]> {
  const gappy = table.columns.filter(({ missing }) => missing > 0).sort((a, b) => b.missing - a.missing);
  if (gappy.length === 0) return [];
  const columns = gappy.slice(0, mostColumns).map(({ name }) => name);
  const figure = missingFigure(columns, await missingMap(table, { columns, bands: 120, ...control }));
  return [
    withNote(
      figure,
      gappy.length > mostColumns && `These are the emptiest of ${formatCount(gappy.length)} columns with gaps.`,
    ),
  ];
}

/** The places of the columns that are most strongly related to another, and of the target, in their order. */
function mostRelated(matrix: (number | null)[][], target: number): number[] {
  const strengths = matrix.map((row, own) =>
    own === target ? 2 : Math.max(...row.map((r, other) => (other === own ? 0 : Math.abs(r ?? 0)))),
  );
  return [...strengths.keys()]
    .sort((a, b) => strengths[b] - strengths[a])
    .slice(0, mostColumns)
    .sort((a, b) => a - b);
}

export async function plotCorrelations(table: Table, control: Control): Promise<Figure[]> {
  const numbers = table.columns
    .filter(({ type, missing }) => type === 'number' && missing < table.rowCount)
    .map(({ name }) => name);
  if (numbers.length < 2) return [];
  const affordable = Math.max(mostColumns, Math.min(200, Math.sqrt(mostProducts / table.rowCount)));
  const columns = numbers.filter((name, index) => index < affordable || name === table.target);
  const matrix = await correlations(table, { columns, ...control });
  const places = mostRelated(matrix, columns.indexOf(table.target as string));
  const pick = <Item>(items: Item[]) => places.map((place) => items[place]);
  const among = `${columns.length < numbers.length ? 'the first ' : ''}${formatCount(columns.length)}`;
  const note = numbers.length > mostColumns && `These are the most related of ${among} columns of numbers.`;
  return [withNote(correlationFigure(pick(columns), pick(matrix).map(pick)), note)];
}
