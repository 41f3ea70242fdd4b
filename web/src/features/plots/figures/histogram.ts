import * as Plot from '@observablehq/plot';
import type { Histogram } from 'tablewash/worker';
import { counted, formatCount } from '../../../ui/words.ts';
import { colours, type Figure } from '../figure.ts';
import { lines, tooltips } from '../tooltips.ts';
import {
  across,
  countAxis,
  heightFor,
  legendOf,
  type Measure,
  margins,
  measureAxis,
  seriesKeys,
  spell,
} from './axes.ts';

export interface Bin {
  from: number;
  to: number;
  label: string;
  /** In each histogram. */
  counts: number[];
  /** Whether it gathers the values beyond the edges, and so stands apart. */
  isBeyond?: boolean;
}

/** The bins of histograms that share their edges. */
export function binsOf(histograms: readonly Histogram[], measure: Measure): Bin[] {
  const { edges } = histograms[0];
  if (edges.length === 0) return [];
  const [first, last] = [edges[0], edges[edges.length - 1]];
  const width = edges[1] - first || Math.abs(first) / 10 || 1;
  const bins = edges.slice(1).map((to, index) => ({
    from: edges[index],
    to: to === first ? first + width : to,
    label: `${spell(edges[index], measure)} to ${to === last ? '' : 'under '}${spell(to, measure)}`,
    counts: histograms.map(({ counts }) => counts[index]),
  }));
  const beyond = [
    { from: first - 2 * width, label: `Below ${spell(first, measure)}`, counts: histograms.map(({ below }) => below) },
    { from: last + width, label: `Above ${spell(last, measure)}`, counts: histograms.map(({ above }) => above) },
  ];
  const far = beyond.filter(({ counts }) => counts.some(Boolean));
  return [...bins, ...far.map((bin) => ({ ...bin, to: bin.from + width, isBeyond: true }))];
}

/** The axis under `bins`. It has no figures beside a bar that stands apart, since that bar is not to scale. */
export function binAxis(bins: readonly Bin[], measure: Measure): Plot.ScaleOptions {
  const axis = { ...measureAxis(measure), ...across, inset: 8 };
  const inner = bins.filter((bin) => !bin.isBeyond);
  if (measure.type === 'date' || inner.length === bins.length) return axis;
  const isToScale = (value: number) => value >= inner[0].from && value <= inner[inner.length - 1].to;
  return { ...axis, inset: 24, tickFormat: (value) => (isToScale(value) ? spell(value) : '') };
}

/** Of one histogram, or of two on the same edges: before and after. */
export function histogramFigure(measure: Measure, histograms: readonly Histogram[]): Figure {
  const bins = binsOf(histograms, measure);
  const keys = seriesKeys(histograms.length);
  const isPair = histograms.length > 1;
  const total = bins.reduce((sum, { counts }) => sum + counts[counts.length - 1], 0);
  const tallest = ({ counts }: Bin) => Math.max(...counts);
  // A single row would vanish beside a million.
  const least = Math.max(...bins.map(tallest)) / 150;
  const heightOf = (series: number) => (bin: Bin) => bin.counts[series] && Math.max(bin.counts[series], least);
  const bar = (series: number) => {
    const narrowing = (bin: Bin) => (series > 0 ? (bin.to - bin.from) * 0.2 : 0);
    const sides = { x1: (bin: Bin) => bin.from + narrowing(bin), x2: (bin: Bin) => bin.to - narrowing(bin) };
    return Plot.rect(bins, {
      ...sides,
      y1: 0,
      y2: heightOf(series),
      fill: keys[series].colour,
      insetLeft: 0.5,
      insetRight: 0.5,
    });
  };
  const middle = { x: (bin: Bin) => bin.from / 2 + bin.to / 2, y: tallest };
  const tooltip = (bin: Bin) =>
    lines(
      bin.label,
      ...bin.counts.map((count, series) => `${isPair ? `${keys[series].label}: ` : ''}${counted(count, 'row')}`),
    );
  const far = bins.filter((bin) => bin.isBeyond);
  const farLabel = (bin: Bin) => `${bin.counts.map(formatCount).join(' → ')}\n${bin.label.toLowerCase()}`;
  return {
    title: `Distribution of ${measure.name}`,
    caption: `${counted(total, 'value')}.${far.length > 0 ? ' Those far from the rest are gathered in a bar at the side.' : ''}`,
    keys: legendOf(keys),
    options: (width) => ({
      ...margins,
      height: heightFor(width),
      x: binAxis(bins, measure),
      y: countAxis,
      marks: [
        histograms.map((_, series) => bar(series)),
        Plot.text(far, { ...middle, text: farLabel, fill: colours.ink, lineAnchor: 'bottom', dy: -8 }),
        Plot.ruleY([0], { strokeOpacity: 0.5 }),
        tooltips(bins, Plot.pointerX({ ...middle, title: tooltip })),
      ],
    }),
  };
}
