import type { Position } from './use-viewport.ts';

/** Where a key moves the active cell, as in the grid pattern of WAI-ARIA. */
export function moved(
  event: KeyboardEvent,
  { row, column }: Position,
  last: Position,
  page: number,
): Position | undefined {
  const far = event.ctrlKey || event.metaKey;
  const step = far ? Number.POSITIVE_INFINITY : 1;
  const moves: Record<string, number[]> = {
    ArrowUp: [far ? 0 : row - 1, column],
    ArrowDown: [row + step, column],
    ArrowLeft: [row, column - step],
    ArrowRight: [row, column + step],
    PageUp: [Math.max(0, row - page), column],
    PageDown: [row + page, column],
    Home: [far ? 0 : row, 0],
    End: [far ? last.row : row, last.column],
  };
  const to = moves[event.key];
  return to && { row: Math.min(Math.max(to[0], -1), last.row), column: Math.max(Math.min(to[1], last.column), 0) };
}
