// What the figures' axes and labels have in common.
import type { ScaleOptions } from '@observablehq/plot';
import type { Cell, Column } from 'tablewash/worker';
import { formatCount, formatNumber } from '../../../ui/words.ts';
import { colours, type Key, textWidth } from '../figure.ts';

export type Measure = Pick<Column, 'name' | 'type'>;

const precise = new Intl.NumberFormat('en', { maximumSignificantDigits: 7, useGrouping: 'min2' as never });

export const shortened = (text: string, most = 26): string => {
  const letters = [...text.slice(0, 2 * most + 2).replace(/\s+/g, ' ')];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
};

export const labelOf = (value: Cell): string => (value === null ? '(missing)' : shortened(String(value)));

/** A number, or a date's milliseconds, with enough digits to tell neighbours apart. */
export function spell(value: number, { type }: Pick<Measure, 'type'> = { type: 'number' }): string {
  if (type === 'date')
    return new Date(value)
      .toISOString()
      .replace(/T00:00:00.000Z|\.\d+Z/, '')
      .replace('T', ' ');
  const size = Math.abs(value);
  return size >= 1e12 || (size > 0 && size < 1e-5)
    ? value.toExponential(3).replace(/\.?0+e/, 'e')
    : precise.format(value);
}

export const margins = { marginTop: 28, marginRight: 20, marginBottom: 44, marginLeft: 52 };

export const heightFor = (width: number): number => Math.round(Math.min(460, Math.max(300, width * 0.48)));

export function measureAxis(measure: Measure): ScaleOptions {
  const scale: ScaleOptions =
    measure.type === 'date' ? { type: 'utc' } : { type: 'linear', tickFormat: (value) => spell(value) };
  return { ...scale, label: shortened(measure.name, 60), labelArrow: 'none', tickSize: 0, tickPadding: 7 };
}

export const across: ScaleOptions = { labelAnchor: 'center', labelOffset: 40, tickSpacing: 100 };

export const formatRows = (count: number): string => (count < 1e5 ? formatCount(count) : formatNumber(count));

export const countAxis: ScaleOptions = {
  label: 'Rows',
  labelArrow: 'none',
  grid: true,
  nice: true,
  zero: true,
  tickSize: 0,
  tickPadding: 7,
  tickFormat: (count) => (Number.isInteger(count) ? formatRows(count) : ''),
};

/** An axis of labels, known by their index, since two may read alike. `room` is what the longest needs. */
export function labelAxis(labels: readonly string[]): { axis: ScaleOptions; room: number } {
  return {
    axis: {
      type: 'band',
      domain: [...labels.keys()],
      tickFormat: (index) => labels[index],
      tickSize: 0,
      tickPadding: 8,
      label: null,
    },
    room: Math.max(0, ...labels.map(textWidth)) + 14,
  };
}

/** The key of each series: one, or before and after. */
export const seriesKeys = (count: number): Key[] =>
  count > 1
    ? [
        { label: 'Before', colour: colours.before },
        { label: 'After', colour: colours.after },
      ]
    : [{ label: '', colour: colours.after }];

export const legendOf = (keys: readonly Key[]): Key[] => keys.filter(({ label }) => label);
