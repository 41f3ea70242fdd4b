import * as Plot from '@observablehq/plot';
import type { ValueCounts } from 'tablewash/worker';
import { counted, formatCount, formatShare } from '../../../ui/words.ts';
import { colours, type Figure } from '../figure.ts';
import { lines, tooltips } from '../tooltips.ts';
import { across, countAxis, labelAxis, labelOf, legendOf, margins, seriesKeys, shortened } from './axes.ts';

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

/** Numbers keep their order, and labels go from the commonest to the rarest. */
function barsOf({ values, series }: ValueCounts): { label: string; full: string; counts: number[] }[] {
  const bars = values.map((value, index) => ({
    label: labelOf(value),
    full: shortened(String(value), 200),
    counts: series.map(({ counts }) => counts[index]),
  }));
  if (typeof values[0] !== 'number') bars.sort((a, b) => sum(b.counts) - sum(a.counts));
  const rest = [
    { label: '(all others)', full: 'All other values', counts: series.map(({ others }) => others) },
    { label: labelOf(null), full: 'Missing', counts: series.map(({ missing }) => missing) },
  ];
  return [...bars, ...rest.filter(({ counts }) => counts.some(Boolean))];
}

/** Of one series of counts, or of two: before and after. */
export function barsFigure(column: string, counts: ValueCounts): Figure {
  const bars = barsOf(counts);
  const keys = seriesKeys(counts.series.length);
  const totals = keys.map((_, side) => sum(bars.map((bar) => bar.counts[side])));
  const { axis, room } = labelAxis(bars.map(({ label }) => label));
  const thickness = Math.max(14, Math.min(36, 240 / (bars.length * keys.length)));
  const band = thickness * keys.length + thickness / 2;
  const share = (count: number, side: number) => formatShare(count / (totals[side] || 1));
  const seriesMarks = ({ colour }: { colour: string }, side: number) => {
    const at = { y: (_: unknown, index: number) => index, x: (bar: (typeof bars)[0]) => bar.counts[side] };
    const dy = (side - (keys.length - 1) / 2) * thickness;
    const inset = (band - thickness) / 2 + 0.5;
    const text = (bar: (typeof bars)[0]) => `${formatCount(bar.counts[side])} (${share(bar.counts[side], side)})`;
    return [
      Plot.barX(bars, { ...at, dy, fill: colour, rx: 2, insetTop: inset, insetBottom: inset }),
      Plot.text(bars, { ...at, dy, dx: 6, text, textAnchor: 'start', fill: colours.ink }),
    ];
  };
  const spots = bars.map(({ full, counts: each }, index) => ({
    index,
    count: Math.max(...each) / 2,
    text: lines(
      full,
      ...each.map((count, side) => `${keys[side].label} ${counted(count, 'row')}, ${share(count, side)}`.trim()),
    ),
  }));
  return {
    title: `Values of ${column}`,
    caption: `${counted(totals[totals.length - 1], 'row')}.`,
    keys: legendOf(keys),
    options: () => ({
      ...margins,
      marginTop: 24,
      marginLeft: room,
      marginRight: 110,
      height: bars.length * band + 24 + margins.marginBottom,
      x: { ...countAxis, ...across },
      y: { ...axis, padding: 0, label: shortened(column, 60), labelAnchor: 'top' },
      marks: [keys.map(seriesMarks), tooltips(spots, Plot.pointerY({ y: 'index', x: 'count', title: 'text' }))],
    }),
  };
}
