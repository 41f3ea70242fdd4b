import * as Plot from '@observablehq/plot';
import { colours, type Figure } from '../plots/figure.ts';
import { across, labelAxis, margins, measureAxis, shortened } from '../plots/figures/axes.ts';
import { lines, tooltips } from '../plots/tooltips.ts';
import type { Entrant, Ranking } from './trials.ts';

export function rankingFigure({ title, caption, measure, entrants, winner }: Ranking): Figure {
  const { axis, room } = labelAxis(entrants.map(({ label }) => shortened(label, 36)));
  const y = (_: Entrant, index: number) => index;
  // An R² can be far below zero, which would flatten the rest.
  const x = ({ score }: Entrant) => Math.max(0, score);
  const folds = entrants.flatMap(({ spread = [] }, index) =>
    spread.map((score) => ({ index, score: Math.max(0, score) })),
  );
  const text = ({ score }: Entrant) => (score < -1 ? '< -1' : score.toFixed(3));
  return {
    title,
    caption,
    options: () => ({
      ...margins,
      marginTop: 4,
      marginLeft: room,
      marginRight: 64,
      height: entrants.length * (entrants.length > 4 ? 26 : 44) + 4 + margins.marginBottom,
      x: { ...measureAxis({ name: measure, type: 'number' }), ...across, grid: true, zero: true },
      y: { ...axis, padding: 0.25 },
      marks: [
        Plot.barX(entrants, { x, y, rx: 2, fill: (entrant) => (entrant === winner ? colours.after : colours.before) }),
        Plot.dot(folds, { x: 'score', y: 'index', r: 3, fill: colours.paper, stroke: colours.ink, strokeWidth: 1 }),
        Plot.text(entrants, { y, text, frameAnchor: 'right', dx: 58, fill: colours.ink }),
        tooltips(
          entrants,
          Plot.pointerY({ x, y, title: (entrant) => lines(entrant.label, entrant.detail ?? text(entrant)) }),
        ),
      ],
    }),
  };
}
