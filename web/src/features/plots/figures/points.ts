// The points and cells of a scatter plot, as a few long paths: an element for each would stall the page.
import type { Markish } from '@observablehq/plot';
import type { Scatter, ScatterLayer } from 'tablewash/worker';
import { addShape } from '../figure.ts';

type Scale = (value: number) => number;

const shades = 10;
/** Dots of one path do not darken each other, so they are dealt over several. */
const dotPaths = 12;

function edgeOf({ low, high, steps }: Scatter['x'], step: number): number {
  return low + (high / steps - low / steps) * step;
}

export function cellsOf({ cells, cellCounts }: ScatterLayer, { x, y }: Scatter) {
  return cells.map((cell, index) => {
    const [column, row] = [cell % x.steps, Math.floor(cell / x.steps)];
    const corners = { x1: edgeOf(x, column), x2: edgeOf(x, column + 1), y1: edgeOf(y, row), y2: edgeOf(y, row + 1) };
    return { ...corners, count: cellCounts[index] };
  });
}

function addCells(group: Element, layer: ScatterLayer, scatter: Scatter, fill: string, x: Scale, y: Scale): void {
  const densest = Math.max(20, ...scatter.layers.map(({ cellCounts }) => Math.max(...cellCounts)));
  // Where an axis has one value, a cell has no extent along it.
  const span = (from: number, to: number) => (from === to ? [from - 3, to + 3] : [from, to]).map(Math.round);
  const paths = new Map<number, string>();
  for (const { x1, x2, y1, y2, count } of cellsOf(layer, scatter)) {
    const shade = Math.ceil((Math.log(count / 2) / Math.log(densest / 2)) * shades);
    const [[left, right], [bottom, top]] = [span(x(x1), x(x2)), span(y(y1), y(y2))];
    paths.set(shade, `${paths.get(shade) ?? ''}M${left},${bottom}H${right}V${top}H${left}z`);
  }
  for (const [shade, d] of paths) addShape(group, 'path', { d, fill, opacity: 0.3 + (0.7 * shade) / shades });
}

function addDots(group: Element, layer: ScatterLayer, r: number, colour: string, x: Scale, y: Scale): void {
  const circle = `m-${r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 -${2 * r},0`;
  const cross = `m-${r},-${r}l${2 * r},${2 * r}m0,-${2 * r}l-${2 * r},${2 * r}`;
  const paints: Record<string, Record<string, string | number>> = {
    ordinary: { fill: colour, opacity: r < 3 ? 0.5 : 0.6 },
    outlier: { fill: 'none', stroke: colour, 'stroke-width': 1.3 },
    made: { stroke: colour, opacity: 0.7 },
  };
  const paths: string[] = [];
  for (const [index, across] of layer.x.entries()) {
    const dot = `M${x(across).toFixed(1)},${y(layer.y[index]).toFixed(1)}${layer.kind === 'made' ? cross : circle}`;
    paths[index % dotPaths] = (paths[index % dotPaths] ?? '') + dot;
  }
  for (const d of paths) addShape(group, 'path', { d, ...paints[layer.kind] });
}

export function pointsMark(layer: ScatterLayer, scatter: Scatter, colour: string): Markish {
  return (_, scales, __, ___, { ownerSVGElement }) => {
    const { x, y } = scales as unknown as { x: Scale; y: Scale };
    const group = addShape(ownerSVGElement, 'g', { 'aria-label': layer.kind });
    addCells(group, layer, scatter, colour, x, y);
    addDots(group, layer, (scatter.line.count > 2000 ? 2 : 3) + (layer.kind === 'outlier' ? 0.5 : 0), colour, x, y);
    return group as SVGElement;
  };
}
