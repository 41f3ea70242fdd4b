import * as Plot from '@observablehq/plot';
import type { MissingMap } from 'tablewash/worker';
import { counted, formatCount, formatShare } from '../../../ui/words.ts';
import { colours, type Figure } from '../figure.ts';
import { lines, tooltips } from '../tooltips.ts';
import { across, formatRows, labelAxis, margins, shortened } from './axes.ts';

export function missingFigure(columns: readonly string[], { starts, counts }: MissingMap): Figure {
  const rowCount = starts[starts.length - 1];
  const { axis, room } = labelAxis(columns.map((name) => shortened(name, 20)));
  const bands = counts.flatMap((each, column) =>
    each
      .map((count, band) => ({ column, count, from: starts[band], to: starts[band + 1] }))
      .filter(({ count }) => count > 0),
  );
  type Band = (typeof bands)[0];
  const shares = counts.map((each) => formatShare(each.reduce((sum, count) => sum + count, 0) / rowCount));
  const tooltip = ({ column, count, from, to }: Band) =>
    lines(
      shortened(columns[column], 60),
      `${formatCount(count)} missing in ${counted(to - from, 'row')} from row ${formatCount(from + 1)}`,
    );
  const each = { y: (_: unknown, index: number) => index };
  return {
    title: 'Missing cells',
    caption: 'The stronger the colour, the more is missing in those rows.',
    options: () => ({
      ...margins,
      marginTop: 4,
      marginLeft: room,
      marginRight: 44,
      height: columns.length * Math.max(20, Math.min(56, 280 / columns.length)) + 4 + margins.marginBottom,
      x: { ...across, label: 'Row', labelArrow: 'none', tickSize: 0, domain: [0, rowCount], tickFormat: formatRows },
      y: { ...axis, padding: 0.14 },
      opacity: { type: 'identity' },
      marks: [
        Plot.barX(columns, { ...each, x1: 0, x2: rowCount, fill: colours.empty }),
        Plot.barX(bands, {
          y: 'column',
          x1: 'from',
          x2: 'to',
          fill: colours.outlier,
          fillOpacity: ({ count, from, to }: Band) => 0.25 + (0.75 * count) / (to - from),
          shapeRendering: 'crispEdges',
        }),
        Plot.text(shares, {
          ...each,
          text: shares,
          frameAnchor: 'right',
          textAnchor: 'start',
          dx: 8,
          fill: colours.ink,
        }),
        tooltips(bands, Plot.pointer({ y: 'column', x: ({ from, to }: Band) => (from + to) / 2, title: tooltip })),
      ],
    }),
  };
}
