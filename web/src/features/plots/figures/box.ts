import * as Plot from '@observablehq/plot';
import type { Box } from 'tablewash/worker';
import { counted } from '../../../ui/words.ts';
import { colours, type Figure } from '../figure.ts';
import { lines, tooltips } from '../tooltips.ts';
import { across, labelAxis, labelOf, legendOf, type Measure, margins, measureAxis, seriesKeys, spell } from './axes.ts';

export const mostBoxes = 12;

interface Row extends Box {
  label: string;
  colour: string;
  index: number;
}

const outliersOf = ({ outliers }: Box): number => outliers.reduce((sum, { count }) => sum + count, 0);

/** Each group's boxes stand together, in the order of the series. */
function rowsOf(series: readonly Box[][], isGrouped: boolean): Row[] {
  const keys = seriesKeys(series.length);
  const groups = [...new Set(series.flat().map(({ group }) => group))];
  const rows = groups.flatMap((group) =>
    series.flatMap((boxes, side) => {
      const label = [isGrouped && labelOf(group), keys[side].label].filter(Boolean).join(' · ');
      const own = boxes.filter((box) => box.group === group && box.count > 0);
      return own.map((box) => ({ ...box, label, colour: keys[side].colour }));
    }),
  );
  return rows.map((row, index) => ({ ...row, index }));
}

function pointsOf(row: Row, measure: Measure): { index: number; value: number; tooltip: string }[] {
  const say = (value: number) => spell(value, measure);
  const summary = lines(
    row.label,
    counted(row.count, 'value'),
    `Median: ${say(row.median)}`,
    `Quartiles: ${say(row.q1)} and ${say(row.q3)}`,
    `Fences: ${say(row.lowFence)} and ${say(row.highFence)}`,
    `Beyond them: ${counted(outliersOf(row), 'value')}`,
  );
  return [
    ...[row.lowWhisker, row.q1, row.median, row.q3, row.highWhisker].map((value) => ({ value, tooltip: summary })),
    ...row.outliers.map(({ value, count }) => ({
      value,
      tooltip: lines(say(value), count > 1 && `${counted(count, 'row')} at or near it`),
    })),
  ].map((point) => ({ ...point, index: row.index }));
}

/** Of one list of boxes, or of two: before and after. */
export function boxFigure(measure: Measure, series: readonly Box[][], by?: string): Figure {
  const rows = rowsOf(series, by !== undefined);
  const { axis, room } = labelAxis(rows.map(({ label }) => label));
  const band = rows.length > 4 ? 44 : rows.length > 1 ? 84 : 140;
  const fences = rows.flatMap(({ index, lowFence, highFence }) =>
    [lowFence, highFence].map((value) => ({ index, value })),
  );
  const strays = rows.flatMap(({ index, outliers }) => outliers.map(({ value }) => ({ index, value })));
  const beyond = series[series.length - 1].reduce((sum, box) => sum + outliersOf(box), 0);
  const isCutShort = series.some(({ length }) => length === mostBoxes);
  const narrow = (share: number) => ({ insetTop: band * share, insetBottom: band * share });
  const at = { x: 'value', y: 'index' };
  return {
    title: `Spread of ${measure.name}${by === undefined ? '' : ` by ${by}`}`,
    caption: `The box holds the middle half of the values. ${counted(beyond, 'value')} ${beyond === 1 ? 'lies' : 'lie'} beyond the fences.${isCutShort ? ` At most the ${mostBoxes} commonest groups are shown.` : ''}`,
    keys: [
      ...legendOf(seriesKeys(series.length)),
      { label: 'Fences, 1.5 box lengths out', colour: colours.outlier, shape: 'dashes' },
      { label: 'Outliers', colour: colours.outlier, shape: 'ring' },
    ],
    options: () => ({
      ...margins,
      marginTop: 8,
      marginLeft: Math.max(room, 24),
      height: rows.length * band + 8 + margins.marginBottom,
      x: { ...measureAxis(measure), ...across, grid: true, inset: 10 },
      y: { ...axis, padding: 0 },
      marks: [
        Plot.ruleY(rows, { y: 'index', x1: 'lowWhisker', x2: 'highWhisker', strokeWidth: 1.5 }),
        Plot.barX(rows, {
          y: 'index',
          x1: 'q1',
          x2: 'q3',
          fill: 'colour',
          rx: 3,
          insetLeft: -1,
          insetRight: -1,
          ...narrow(0.26),
        }),
        Plot.tickX(rows, { y: 'index', x: 'median', stroke: colours.ink, strokeWidth: 2, ...narrow(0.22) }),
        Plot.tickX(fences, {
          ...at,
          stroke: colours.outlier,
          strokeWidth: 1.5,
          strokeDasharray: '4 2',
          ...narrow(0.14),
        }),
        Plot.dot(strays, { ...at, r: 3.2, stroke: colours.outlier, strokeWidth: 1.2, strokeOpacity: 0.8 }),
        tooltips(
          rows.flatMap((row) => pointsOf(row, measure)),
          Plot.pointer({ ...at, title: 'tooltip', maxRadius: 80 }),
        ),
      ],
    }),
  };
}
