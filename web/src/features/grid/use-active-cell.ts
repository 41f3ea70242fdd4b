import { useEffect, useState } from 'preact/hooks';
import type { ViewColumn, WindowRow } from 'tablewash/worker';
import { draft, selectedColumn } from '../../workspace/shown.ts';
import { filters, search, sortKey } from './browsing.ts';
import type { Sheet } from './sheet.ts';
import type { Cells } from './use-cells.ts';
import type { Position, Viewport } from './use-viewport.ts';

export const activeId = 'active-cell';

export interface ActiveCell {
  position: Position;
  column: ViewColumn;
  /** Neither is there on a header, or before the cells have arrived. */
  row?: WindowRow;
  text?: string | null;
}

export const lastPosition = ({ view }: Sheet): Position => ({
  row: view.rowCount - 1,
  column: view.columns.length - 1,
});

export function useActiveCell(
  sheet: Sheet,
  viewport: Viewport,
  cells?: Cells,
): [ActiveCell | undefined, (position: Position) => void] {
  const [position, setPosition] = useState<Position>();
  // Other rows come to stand in its place.
  useEffect(
    () => setPosition((last) => (last?.row === -1 ? last : undefined)),
    [filters.value, search.value, sortKey.value, !draft.value],
  );
  const choose = (next: Position) => {
    setPosition(next);
    selectedColumn.value = sheet.view.columns[next.column]?.name;
    viewport.reveal(next);
  };

  const last = lastPosition(sheet);
  if (!position || position.row > last.row || position.column > last.column) return [undefined, choose];
  const column = sheet.view.columns[position.column];
  const row = cells?.row(position.row);
  return [{ position, column, row, text: cells && row?.cells[cells.indexOf(column.name)] }, choose];
}
