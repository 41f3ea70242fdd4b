// A figure is a plot's description. It is drawn the same way in the page, in a saved image and in the report.
import { type PlotOptions, plot } from '@observablehq/plot';

const circle = 'm3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0';
const swatches = {
  square: 'm2.5-4.5h9v9h-9z',
  dot: circle,
  ring: circle,
  cross: 'm3.5-3.5l7 7m0-7l-7 7',
  line: 'h14',
  dashes: 'h3.5m2 0h3m2 0h3.5',
};

/** One entry of a legend. */
export interface Key {
  label: string;
  colour: string;
  shape?: keyof typeof swatches;
}

export interface Figure {
  title: string;
  /** A sentence on what it shows, which also stands for it in a screen reader. */
  caption?: string;
  keys?: Key[];
  options(width: number): PlotOptions;
}

export const colours = {
  before: 'var(--bar-muted)',
  after: 'var(--series-1)',
  outlier: 'var(--series-6)',
  ink: 'var(--text)',
  soft: 'var(--text-soft)',
  paper: 'var(--surface)',
  empty: 'var(--surface-hover)',
  group: (index: number): string => `var(--series-${(index % 6) + 1})`,
};

const fontSize = 12;
const lineHeight = 22;
const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
ruler.font = `${fontSize}px system-ui, sans-serif`;

export const textWidth = (text: string): number => Math.ceil(ruler.measureText(text).width);

export function addShape(
  parent: Element,
  tag: string,
  attributes: Record<string, string | number>,
  text = '',
): Element {
  const shape = parent.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.textContent = text;
  return shape;
}

function addSwatch(legend: Element, { colour, shape = 'square' }: Key, x: number, y: number): void {
  const isFilled = shape === 'square' || shape === 'dot';
  const paint = { fill: isFilled ? colour : 'none', stroke: colour, 'stroke-width': 1.6 };
  addShape(legend, 'path', { d: `M${x},${y}${swatches[shape]}`, ...paint });
}

/** Makes room above all that is drawn, and returns the new top. */
export function growUpwards(svg: SVGSVGElement, by: number): number {
  const { x, y, width, height } = svg.viewBox.baseVal;
  svg.setAttribute('viewBox', `${x} ${y - by} ${width} ${height + by}`);
  svg.setAttribute('height', String(height + by));
  return y - by;
}

/** Plot's own legends are HTML, which a saved image would lack. */
function addLegend(svg: SVGSVGElement, keys: readonly Key[], width: number): void {
  const legend = addShape(svg, 'g', { 'text-anchor': 'start', 'aria-label': 'legend' });
  let [x, y] = [0, lineHeight / 2];
  for (const key of keys) {
    const room = textWidth(key.label) + 36;
    if (x > 0 && x + room > width) [x, y] = [0, y + lineHeight];
    addSwatch(legend, key, x, y);
    addShape(legend, 'text', { x: x + 19, y, dy: '0.35em', fill: colours.ink }, key.label);
    x += room;
  }
  legend.setAttribute('transform', `translate(0 ${growUpwards(svg, y + lineHeight * 0.8)})`);
}

export function draw({ options, keys = [] }: Figure, width: number): SVGSVGElement {
  const svg = plot({ width, className: 'figure', figure: false, ...options(width) }) as SVGSVGElement;
  // The Content Security Policy refuses Plot's inline styles: figure.css stands in for them.
  svg.querySelector('style')?.remove();
  svg.setAttribute('font-size', String(fontSize));
  if (keys.length > 0) addLegend(svg, keys, width);
  return svg;
}
