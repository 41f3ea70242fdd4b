import * as Plot from '@observablehq/plot';
import type { Histogram } from 'tablewash/worker';
import { counted } from '../../ui/words.ts';
import { colours, type Figure } from '../plots/figure.ts';
import { countAxis, margins } from '../plots/figures/axes.ts';
import { type Bin, binAxis, binsOf } from '../plots/figures/histogram.ts';
import { lines, tooltips } from '../plots/tooltips.ts';

const score = { name: 'Score: the higher, the stranger', type: 'number' } as const;

/** The axis of counts is a square root, or the few strange rows would not show beside the many. */
export function scoresFigure(histogram: Histogram, threshold: number): Figure {
  const bins = binsOf([histogram], score);
  const cut = Math.min(threshold, Math.max(...bins.map(({ to }) => to)));
  const count = ({ counts }: Bin) => counts[0];
  const bar = { y1: 0, y2: count, insetRight: 1 };
  const flagged = bins.filter(({ to }) => to > cut);
  return {
    title: 'Scores of the rows',
    options: () => ({
      ...margins,
      marginTop: 22,
      marginBottom: 40,
      height: 170,
      x: { ...binAxis(bins, score), labelOffset: 36 },
      y: { ...countAxis, type: 'sqrt', ticks: 2, nice: false },
      marks: [
        Plot.rect(bins, { ...bar, x1: 'from', x2: 'to', fill: colours.before }),
        Plot.rect(flagged, { ...bar, x1: ({ from }) => Math.max(from, cut), x2: 'to', fill: colours.outlier }),
        Plot.ruleX([cut], { stroke: colours.ink, strokeWidth: 1.5 }),
        Plot.text([cut], { x: [cut], text: ['Cut'], frameAnchor: 'top', dy: -14, fill: colours.ink }),
        tooltips(
          bins,
          Plot.pointerX({
            x: ({ from, to }) => (from + to) / 2,
            y: count,
            title: (bin) => lines(bin.label, counted(count(bin), 'row')),
          }),
        ),
      ],
    }),
  };
}
