// The parts of a column's summary, each with the filter that keeps its rows.
import type { ColumnProfile, Filter, Histogram } from 'tablewash/worker';
import { formatNumber } from '../../ui/words.ts';
import type { NamedFilter } from './browsing.ts';

export interface Bar extends NamedFilter {
  count: number;
  /** It holds the values beyond the histogram's range. */
  isTail?: boolean;
}

export const formatValue = ({ type }: ColumnProfile, value: number): string =>
  type === 'date' ? new Date(value).toISOString().slice(0, 10) : formatNumber(value);

const barOf = ({ name, type }: ColumnProfile, label: string, count: number, keeps: Omit<Filter, 'column'>): Bar => ({
  label,
  count,
  type,
  filter: { column: name, ...keeps },
});

export const missingBar = (profile: ColumnProfile): Bar =>
  barOf(profile, 'missing', profile.missing, { values: [null] });

export const valueBars = (profile: ColumnProfile): Bar[] =>
  profile.commonest.map(({ value, count }) =>
    barOf(profile, value === '' ? '(empty)' : String(value), count, { values: [value] }),
  );

export function histogramBars(profile: ColumnProfile, { edges, counts, below, above }: Histogram): Bar[] {
  const text = (index: number) => formatValue(profile, edges[index]);
  const last = counts.length;
  const bars = counts.map((count, index) =>
    barOf(profile, `${text(index)} to ${text(index + 1)}`, count, {
      min: edges[index],
      [index + 1 < last ? 'below' : 'max']: edges[index + 1],
    }),
  );
  if (below > 0) bars.unshift({ ...barOf(profile, `below ${text(0)}`, below, { below: edges[0] }), isTail: true });
  if (above > 0) bars.push({ ...barOf(profile, `above ${text(last)}`, above, { above: edges[last] }), isTail: true });
  return bars;
}

/** A column of a few values is better told by those values. */
export const histogramOf = ({ histogram, distinct }: ColumnProfile): Histogram | undefined =>
  distinct > 3 ? histogram : undefined;
