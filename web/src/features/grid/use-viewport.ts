import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { headerHeight, range, rowHeight, type Sheet } from './sheet.ts';

/** Pixels. Browsers cap an element's height, Firefox at about 17 million, so beyond this the scrollbar is scaled. */
const tallest = 8e6;

export interface Position {
  /** -1 is the header. */
  row: number;
  column: number;
}

export interface Viewport {
  /** How far the rows have scrolled, at their true height. */
  top: number;
  left: number;
  height: number;
  scrollHeight: number;
  rows: number[];
  columns: number[];
  reveal(position: Position): void;
  toTop(): void;
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

export function useViewport(scroller: RefObject<HTMLElement | null>, { view, lefts, gutter }: Sheet): Viewport {
  const [box, setBox] = useState({ left: 0, width: 0, height: 0, top: 0 });
  const top = useRef(0);
  const fullHeight = view.rowCount * rowHeight + headerHeight;
  const scrollHeight = Math.min(fullHeight, tallest);
  const travel = Math.max(0, fullHeight - box.height);
  const scale = fullHeight > tallest ? travel / (tallest - box.height) : 1;

  const measure = () => {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller.current as HTMLElement;
    // A scaled scrollbar is coarser than a row, so a place set by a key or the wheel stands until the bar is moved.
    if (Math.abs(scrollTop - top.current / scale) >= 1) top.current = scrollTop * scale;
    setBox({ left: scrollLeft, width: clientWidth, height: clientHeight, top: top.current });
  };
  const scrollTo = (to: number) => {
    top.current = clamp(to, travel);
    (scroller.current as HTMLElement).scrollTop = top.current / scale;
    measure();
  };

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const onWheel = (event: WheelEvent) => {
      if (event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      element.scrollLeft += event.deltaX;
      scrollTo(top.current + event.deltaY);
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    element.addEventListener('scroll', measure);
    if (scale > 1) element.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      sizes.disconnect();
      element.removeEventListener('scroll', measure);
      element.removeEventListener('wheel', onWheel);
    };
  }, [scale, travel]);

  const reveal = ({ row, column }: Position) => {
    const element = scroller.current as HTMLElement;
    element.scrollLeft = Math.min(
      Math.max(element.scrollLeft, lefts[column + 1] - element.clientWidth),
      lefts[column] - gutter,
    );
    const lowest = (row + 1) * rowHeight + headerHeight - element.clientHeight;
    if (row >= 0) scrollTo(Math.min(Math.max(top.current, lowest), row * rowHeight));
  };

  const shownTop = clamp(box.top, travel);
  const columnAt = (x: number) => lefts.findLastIndex((left) => left <= x);
  return {
    top: shownTop,
    left: box.left,
    height: box.height,
    scrollHeight,
    rows: range(
      Math.floor(shownTop / rowHeight),
      Math.min(view.rowCount, Math.ceil((shownTop + box.height - headerHeight) / rowHeight)),
    ),
    columns: range(
      Math.max(0, columnAt(box.left) - 1),
      Math.min(view.columns.length, columnAt(box.left + box.width) + 2),
    ),
    reveal,
    toTop: () => scrollTo(0),
  };
}
