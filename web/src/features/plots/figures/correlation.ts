import * as Plot from '@observablehq/plot';
import { colours, type Figure } from '../figure.ts';
import { lines, tooltips } from '../tooltips.ts';
import { labelAxis, shortened } from './axes.ts';

interface Pair {
  row: number;
  column: number;
  r: number | null;
}

const strength = ({ r }: Pair): number => Math.abs(r ?? 0);

export function correlationFigure(columns: readonly string[], matrix: readonly (number | null)[][]): Figure {
  const { axis, room } = labelAxis(columns.map((name) => shortened(name, 18)));
  const pairs = matrix.flatMap((each, row) => each.map((r, column) => ({ row, column, r })));
  const others = pairs.filter(({ row, column }) => row !== column);
  const top = others.reduce((best, pair) => (strength(pair) > strength(best) ? pair : best));
  const at = { x: 'column', y: 'row' };
  const tooltip = ({ row, column, r }: Pair) =>
    lines(
      shortened(columns[row], 60),
      shortened(columns[column], 60),
      r === null ? 'One of them does not vary' : `r = ${r.toFixed(3)}`,
    );
  return {
    title: 'Correlations',
    caption: top.r
      ? `The strongest is ${top.r.toFixed(2)}, between ${columns[top.row]} and ${columns[top.column]}.`
      : undefined,
    keys: [
      { label: 'Rise together', colour: colours.after },
      { label: 'One rises as the other falls', colour: colours.outlier },
    ],
    options: (width) => {
      const side = (width - room) / columns.length;
      const marginBottom = side < 20 ? room : room * 0.72 + 16;
      return {
        marginTop: 6,
        marginRight: 0,
        marginLeft: room,
        marginBottom,
        height: Math.max(15, Math.min(side, columns.length > 12 ? 22 : 34)) * columns.length + 6 + marginBottom,
        x: { ...axis, padding: 0.06, tickRotate: side < 20 ? -90 : -45, round: false },
        y: { ...axis, padding: 0.06, round: false },
        opacity: { type: 'identity' },
        marks: [
          Plot.cell(pairs, { ...at, rx: 2, fill: colours.empty, fillOpacity: 0.5 }),
          // Kept light enough for the figures to be read on them.
          Plot.cell(others, {
            ...at,
            rx: 2,
            fill: ({ r }) => (r < 0 ? colours.outlier : colours.after),
            fillOpacity: (pair) => 0.7 * strength(pair),
          }),
          side >= 36
            ? Plot.text(others, {
                ...at,
                text: ({ r }) => r?.toFixed(2).replace('-0.00', '0.00'),
                fill: colours.ink,
                fontSize: 11,
              })
            : null,
          tooltips(others, Plot.pointer({ ...at, title: tooltip })),
        ],
      };
    },
  };
}
