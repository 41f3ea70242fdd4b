import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { openMenu } from '../../ui/menu.tsx';
import { Busy, Message } from '../../ui/message.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { showError } from '../../workspace/activity.ts';
import { baseName } from '../../workspace/source.ts';
import type { Task } from '../../workspace/use-task.ts';
import { draw, type Figure } from './figure.ts';
import { pngOf, svgOf } from './image.ts';
import { hideTooltip, showTooltip, tooltipCount } from './tooltips.ts';
import './figure.css';
import './chart.css';

function offerImages(anchor: Element, figure: Figure): void {
  const name = `${baseName.peek()} - ${figure.title}`;
  openMenu(anchor, 'Save the plot', [
    [
      { label: 'Save as SVG', run: () => saveFile(`${name}.svg`, svgOf(figure)) },
      { label: 'Save as PNG', run: () => pngOf(figure).then((image) => saveFile(`${name}.png`, image), showError) },
    ],
  ]);
}

/** A figure, drawn as wide as its place. The arrow keys go through its tooltips. */
export function Drawing({ figure }: { figure: Figure }): VNode {
  const place = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    sizes.observe(place.current as Element);
    return () => sizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const svg = draw(figure, width);
    svg.setAttribute('aria-hidden', 'true');
    place.current?.replaceChildren(svg);
  }, [figure, width]);

  const reached = useRef(-1);
  const [spoken, setSpoken] = useState('');
  const drawn = () => place.current?.firstElementChild as SVGSVGElement;
  const onKeyDown = (event: KeyboardEvent) => {
    const to = { ArrowRight: reached.current + 1, ArrowLeft: reached.current - 1, Home: 0, End: Infinity }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    reached.current = Math.max(0, Math.min(to, tooltipCount(drawn()) - 1));
    showTooltip(drawn(), reached.current).then(setSpoken);
  };
  const onBlur = () => hideTooltip(drawn());
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys reach its tooltips. */}
      <div ref={place} role="img" aria-label={figure.title} tabIndex={0} onKeyDown={onKeyDown} onBlur={onBlur} />
      <span class="unseen" aria-live="polite">
        {spoken}
      </span>
    </>
  );
}

export function Chart({ figure, children }: { figure: Figure; children?: ComponentChildren }): VNode {
  return (
    <figure class="chart card">
      <figcaption class="row">
        <div class="grow">
          <h2 class="clip">{figure.title}</h2>
          <p class="soft small">{figure.caption}</p>
        </div>
        <IconButton
          icon="download"
          label={`Save “${figure.title}”`}
          onClick={(event) => offerImages(event.currentTarget, figure)}
        />
      </figcaption>
      <Drawing figure={figure} />
      {children}
    </figure>
  );
}

/** The figures that a task makes, side by side where there is room. */
export function Charts({ task: { value, error, busy } }: { task: Task<Figure[]> }): VNode {
  if (error) return <Message tone="danger">{error}</Message>;
  if (!value) return <Busy>Counting the rows…</Busy>;
  return (
    <div class={classes('charts', busy && 'stale')} aria-busy={busy}>
      {value.map((figure, index) => (
        <Chart key={index} figure={figure} />
      ))}
    </div>
  );
}
