// Plot's tooltips follow a pointer. So that keys reach them too, each notes the places where it appears.
import { type Data, type Markish, type RenderFunction, type TipOptions, tip } from '@observablehq/plot';

type Place = [x: number, y: number];

const placesIn = new WeakMap<SVGSVGElement, Place[]>();

/** A tooltip's lines. */
export const lines = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join('\n');

/** `options` come from one of Plot's pointer transforms. */
export function tooltips(data: Data, options: TipOptions): Markish {
  const render: RenderFunction = function (this: unknown, index, scales, values, dimensions, context, next) {
    const middle = (axis: 'x' | 'y', at: number) => values[axis]?.[at] + (scales.scales[axis]?.bandwidth ?? 0) / 2;
    placesIn.set(
      context.ownerSVGElement,
      Array.from(index, (at): Place => [middle('x', at), middle('y', at)]),
    );
    return options.render?.call(this, index, scales, values, dimensions, context, next) ?? null;
  };
  return tip(data, { ...options, render, lineHeight: 1.35, lineWidth: 32 });
}

export const tooltipCount = (svg: SVGSVGElement): number => placesIn.get(svg)?.length ?? 0;

/** Shows the tooltip with this index, and returns its text. */
export async function showTooltip(svg: SVGSVGElement, index: number): Promise<string> {
  const place = placesIn.get(svg)?.[index] ?? [];
  const { x, y } = new DOMPoint(...place).matrixTransform(svg.getScreenCTM() ?? undefined);
  svg.dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY: y }));
  // Plot draws it in the next frame.
  await new Promise(requestAnimationFrame);
  const shown = svg.querySelectorAll('[aria-label="tip"] text > tspan');
  return Array.from(shown, ({ textContent }) => textContent).join(', ');
}

export function hideTooltip(svg: SVGSVGElement): void {
  svg.dispatchEvent(new PointerEvent('pointerleave', { pointerType: 'mouse' }));
}
