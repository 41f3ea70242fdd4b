import type { VNode } from 'preact';

/** Strokes on a square of 16 units. */
const paths = {
  plus: 'M8 3v10M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3 8.5l3.2 3.2L13 4.5',
  down: 'M4.5 6.5L8 10l3.5-3.5',
  arrowUp: 'M8 13V3M4 7l4-4 4 4',
  arrowDown: 'M8 3v10M4 9l4 4 4-4',
  arrowRight: 'M3 8h10M9 4l4 4-4 4',
  more: 'M3 7.5a.5.5 0 100 1 .5.5 0 000-1zM8 7.5a.5.5 0 100 1 .5.5 0 000-1zM13 7.5a.5.5 0 100 1 .5.5 0 000-1z',
  search: 'M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5l3 3',
  filter: 'M2.5 3.5h11L9.5 8.5v4l-3 1v-5z',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 000 7H9',
  download: 'M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10',
  upload: 'M8 10.5v-8M4.5 6L8 2.5 11.5 6M3 13.5h10',
  file: 'M9 2H4v12h8.5V5.5zM9 2v3.5h3.5',
  table: 'M2 3h12v10H2zM2 6.5h12M6 3v10',
  overview: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z',
  chart: 'M2.5 2.5v11h11M6 11V8M9 11V4.5M12 11V7',
  outlier: 'M2.5 2.5v11h11M5.5 10.5h.5M8 11h.5M7 8.5h.5M12 3a1.5 1.5 0 100 3 1.5 1.5 0 000-3z',
  flask: 'M6 2h4M6.5 2v4L3 13.5h10L9.5 6V2M4.7 10h6.6',
  sparkle: 'M8 2l1.5 4.5L14 8 9.5 9.5 8 14 6.5 9.5 2 8l4.5-1.5z',
  target: 'M8 2a6 6 0 100 12A6 6 0 008 2zM8 6a2 2 0 100 4 2 2 0 000-4z',
  edit: 'M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8z',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9',
  eye: 'M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8zM8 6.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3z',
  power: 'M8 2v6M4.7 4.2a5.2 5.2 0 106.6 0',
  history: 'M8 2a6 6 0 100 12A6 6 0 008 2zM8 5v3l2 1.5',
  lock: 'M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 015 0v2',
  info: 'M8 2a6 6 0 100 12A6 6 0 008 2zM8 7.5V11M8 5.2v.1',
  warning: 'M8 2.2l6.2 11H1.8zM8 6.5v3M8 11.4v.1',
  code: 'M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5',
  copy: 'M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3',
  moon: 'M13.5 9.5a5.7 5.7 0 11-7-7 5 5 0 007 7z',
  split: 'M2 3h12v10H2zM2 9.5h12',
  number: 'M6.5 2.5l-1.5 11M11 2.5l-1.5 11M3 6h10.5M2.5 10H13',
  text: 'M3.5 4.5V3h9v1.5M8 3v10M6 13h4',
  boolean: 'M5 4.5h6a3.5 3.5 0 010 7H5a3.5 3.5 0 010-7zM11 7.5v1',
  date: 'M2.5 3.5h11v10h-11zM2.5 6.5h11M5.5 2v2M10.5 2v2',
};

export type IconName = keyof typeof paths;

export function Icon({ name, size = 16 }: { name: IconName; size?: number }): VNode {
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path
        d={paths[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="1.4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
