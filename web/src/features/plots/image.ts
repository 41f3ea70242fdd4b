// A figure as a file that stands alone.
import { addShape, colours, draw, type Figure, growUpwards } from './figure.ts';

const width = 900;
const padding = 20;
/** Pixels of a PNG for each unit, so that it stays sharp on a dense screen or in print. */
const density = 2;

/** Drawing programs know neither CSS variables nor the page's text colour. */
function spellOutColours(svg: SVGSVGElement): void {
  const theme = getComputedStyle(document.documentElement);
  for (const shape of [svg, ...svg.querySelectorAll('*')]) {
    for (const paint of ['fill', 'stroke']) {
      const token = shape
        .getAttribute(paint)
        ?.replace('currentColor', colours.soft)
        .match(/^var\((.+)\)$/)?.[1];
      if (token) shape.setAttribute(paint, theme.getPropertyValue(token).trim());
    }
  }
}

/** Without tooltips, which need the page's script. */
export function drawStill(figure: Figure, size: number): SVGSVGElement {
  const svg = draw(figure, size);
  for (const tip of svg.querySelectorAll('[aria-label="tip"]')) tip.remove();
  return svg;
}

export function svgOf(figure: Figure): Blob {
  const svg = drawStill(figure, width);
  const top = growUpwards(svg, 30);
  const heading = { y: top + 14, fill: colours.ink, 'font-size': 15, 'font-weight': 600, 'text-anchor': 'start' };
  addShape(svg, 'text', heading, figure.title);
  const size = { width: svg.viewBox.baseVal.width + 2 * padding, height: svg.viewBox.baseVal.height + 2 * padding };
  const box = { x: -padding, y: top - padding, ...size };
  for (const [name, value] of Object.entries({ ...size, viewBox: Object.values(box).join(' ') }))
    svg.setAttribute(name, String(value));
  svg.prepend(addShape(svg, 'rect', { ...box, fill: colours.paper }));
  spellOutColours(svg);
  // XML has no way to write most control characters, and a label may hold them.
  const text = new XMLSerializer().serializeToString(svg).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
  return new Blob([text], { type: 'image/svg+xml' });
}

export async function pngOf(figure: Figure): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(figure));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * density, image.height * density);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
