import * as Plot from '@observablehq/plot';
import type { Cell, Scatter, ScatterLayer } from 'tablewash/worker';
import { counted, formatCount, formatNumber } from '../../../ui/words.ts';
import { colours, type Figure, type Key, textWidth } from '../figure.ts';
import { lines, tooltips } from '../tooltips.ts';
import { across, heightFor, labelOf, type Measure, margins, measureAxis, shortened, spell } from './axes.ts';
import { cellsOf, pointsMark } from './points.ts';

export interface ScatterLook {
  x: Measure;
  y: Measure;
  by?: string;
  hasLines: boolean;
  /** The groups in the order of their colours, so that two plots side by side agree. */
  groups: Cell[];
}

export const groupsOf = (scatters: readonly Scatter[]): Cell[] => [
  ...new Set(scatters.flatMap(({ layers }) => layers.map(({ group }) => group)).filter((group) => group !== null)),
];

const groupColour = (group: Cell, { groups }: ScatterLook): string =>
  group === null ? colours.before : colours.group(groups.indexOf(group));

function groupLabel(group: Cell, { by = '' }: ScatterLook): string {
  if (group === null) return '(others)';
  return typeof group === 'string' ? labelOf(group) : `${shortened(by)} ${group}`;
}

function colourOf({ kind, group }: ScatterLayer, look: ScatterLook): string {
  if (kind === 'made') return look.groups.length < 6 ? colours.group(Math.max(2, look.groups.length)) : colours.ink;
  if (look.by !== undefined) return groupColour(group, look);
  return kind === 'outlier' ? colours.outlier : colours.after;
}

/** From the bottom up: the larger layers under the smaller, and the outliers on top. */
const stacked = (layers: readonly ScatterLayer[]): ScatterLayer[] =>
  layers.toSorted((a, b) => Number(a.kind === 'outlier') - Number(b.kind === 'outlier') || b.count - a.count);

function tooltipMark(scatter: Scatter, look: ScatterLook): Plot.Markish {
  const spots = scatter.layers.flatMap((layer) => [
    ...layer.x.map((x, index) => ({ layer, x, y: layer.y[index], line: layer.lines[index], count: 1 })),
    ...cellsOf(layer, scatter).map(({ x1, x2, y1, y2, count }) => ({
      layer,
      x: (x1 + x2) / 2,
      y: (y1 + y2) / 2,
      line: 0,
      count,
    })),
  ]);
  const title = ({ layer, x, y, line, count }: (typeof spots)[0]) =>
    lines(
      count > 1 ? `${counted(count, 'row')} near` : line > 0 && `Line ${formatCount(line)}`,
      `${shortened(look.x.name)}: ${spell(x, look.x)}`,
      `${shortened(look.y.name)}: ${spell(y, look.y)}`,
      look.by !== undefined && layer.group !== null && `${shortened(look.by)}: ${labelOf(layer.group)}`,
      { ordinary: '', outlier: 'Outlier', made: 'Made by a step' }[layer.kind],
    );
  // The text is made only for the spot under the pointer.
  return tooltips(
    spots,
    Plot.pointer({ x: 'x', y: 'y', title: Plot.indexOf, format: { title: (index) => title(spots[index]) } }),
  );
}

/** The regression lines that there are, each with its key. */
function fitsOf({ line, lineWithoutOutliers, outliers }: Scatter) {
  const fits = [
    {
      ...line,
      name: outliers > 0 ? 'Line with outliers' : 'Regression line',
      shape: outliers > 0 ? 'dashes' : 'line',
    } as const,
    ...(outliers > 0 ? [{ ...lineWithoutOutliers, name: 'Line without them', shape: 'line' } as const] : []),
  ];
  return fits.flatMap(({ slope, intercept, correlation, name, shape }) => {
    if (slope === null || intercept === null) return [];
    const label = correlation === null ? name : `${name} (r = ${correlation.toFixed(2)})`;
    return [{ slope, at: (x: number) => intercept + slope * x, key: { label, shape, colour: colours.ink } }];
  });
}

function keysOf({ layers }: Scatter, look: ScatterLook): Key[] {
  const of = (kind: ScatterLayer['kind']) => layers.filter((layer) => layer.kind === kind);
  const total = (kind: ScatterLayer['kind']) => of(kind).reduce((sum, { count }) => sum + count, 0);
  const groups =
    look.by === undefined
      ? []
      : [...look.groups, null].filter((group) => layers.some((layer) => layer.group === group));
  const keys: (Key | false)[] = [
    ...groups.map(
      (group): Key => ({
        label: groupLabel(group, look),
        colour: groupColour(group, look),
        shape: 'dot',
      }),
    ),
    total('outlier') > 0 && {
      label: counted(total('outlier'), 'outlier'),
      colour: look.by === undefined ? colours.outlier : colours.soft,
      shape: 'ring',
    },
    total('made') > 0 && {
      label: counted(total('made'), 'new row'),
      colour: colourOf(of('made')[0], look),
      shape: 'cross',
    },
  ];
  return keys.filter((key) => key !== false);
}

export function scatterFigure(scatter: Scatter, look: ScatterLook): Figure {
  const { x, y, layers, beyond } = scatter;
  const fits = look.hasLines ? fitsOf(scatter) : [];
  const hasSlopes = fits.length > 0 && look.x.type !== 'date' && look.y.type !== 'date';
  const sentences = [
    `${counted(scatter.line.count, 'row')} with both values.`,
    layers.some(({ cells }) => cells.length > 0) && 'Where points crowd, the shade shows how many there are.',
    hasSlopes &&
      `The slope is ${fits.map(({ slope }) => formatNumber(slope)).join(' with the outliers, and ')}${fits.length > 1 ? ' without' : ''}.`,
    beyond > 0 && `${counted(beyond, 'outlier')} out of view.`,
  ];
  const ends = [x.low, x.high];
  const widestTick =
    layers.length > 0
      ? Math.max(...[y.low, y.high].map((end) => textWidth(spell(Number(end.toPrecision(2)), look.y))))
      : 0;
  return {
    title: `${look.y.name} against ${look.x.name}`,
    caption: sentences.filter(Boolean).join(' '),
    keys: [...keysOf(scatter, look), ...fits.map(({ key }) => key)],
    options: (width) => ({
      ...margins,
      marginLeft: Math.max(margins.marginLeft, widestTick + 16),
      height: heightFor(width) + 40,
      x: { ...measureAxis(look.x), ...across, domain: ends, grid: true, inset: 8 },
      y: { ...measureAxis(look.y), domain: [y.low, y.high], grid: true, inset: 8, tickSpacing: 55 },
      marks: [
        stacked(layers).map((layer) => pointsMark(layer, scatter, colourOf(layer, look))),
        fits.map(({ at, key }) =>
          Plot.line(ends, {
            x: ends,
            y: ends.map(at),
            stroke: key.colour,
            clip: true,
            strokeDasharray: key.shape === 'dashes' ? '5 4' : undefined,
          }),
        ),
        tooltipMark(scatter, look),
      ],
    }),
  };
}
