// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot place a few rows out of millions.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Empty } from '../../ui/message.tsx';
import { showError } from '../../workspace/activity.ts';
import { selectedColumn } from '../../workspace/shown.ts';
import { filters, onlyChangedRows, search, sortKey } from './browsing.ts';
import { CellEditor } from './cell-editor.tsx';
import { editCell, mayEdit } from './edit-cell.ts';
import { CellHistory } from './history.tsx';
import { moved } from './keys.ts';
import { headerHeight, placed, rowHeight, type Sheet } from './sheet.ts';
import { type ActiveCell, activeId, lastPosition, useActiveCell } from './use-active-cell.ts';
import { useCells } from './use-cells.ts';
import { type Position, useViewport, type Viewport } from './use-viewport.ts';
import { GridWindow } from './window.tsx';

/** Brings the selected column and a preview's changes into sight, and the first row when other rows are asked for. */
function useFollowing({ view }: Sheet, viewport: Viewport): void {
  const changed = view.columns.findIndex(({ change, oldName, oldType }) => change !== 'same' || oldName || oldType);
  useEffect(() => {
    const column = view.columns.findIndex(({ name }) => name === selectedColumn.value);
    if (column >= 0) viewport.reveal({ row: -1, column });
  }, [selectedColumn.value]);
  useEffect(() => {
    if (changed < 0) return;
    viewport.reveal({ row: -1, column: Math.min(changed + 2, view.columns.length - 1) });
    viewport.reveal({ row: -1, column: changed });
  }, [changed, view.columns[changed]?.name]);
  useEffect(viewport.toTop, [filters.value, search.value, sortKey.value, onlyChangedRows.value]);
}

function positionAt({ target }: Event): Position | undefined {
  const { row, column } = (target as Element).closest<HTMLElement>('.cell')?.dataset ?? {};
  return row ? { row: Number(row), column: Number(column) } : undefined;
}

const isInSight = ({ row, column }: Position, { rows, columns }: Viewport): boolean =>
  columns.includes(column) && (row < 0 || rows.includes(row));

const over = ({ row, column }: Position, sheet: Sheet, { left, top }: Viewport): Record<string, string> => ({
  ...placed(sheet, column),
  left: `${sheet.lefts[column] - left}px`,
  top: `${headerHeight + row * rowHeight - top}px`,
});

export function Grid({ sheet }: { sheet: Sheet }): VNode {
  const { view, table } = sheet;
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useViewport(scroller, sheet);
  const cells = useCells(sheet, viewport);
  const [active, choose] = useActiveCell(sheet, viewport, cells);
  // Held apart from the active cell, since a step that finishes meanwhile can put another row in its place.
  const [edited, setEdited] = useState<ActiveCell>();
  useFollowing(sheet, viewport);

  const startEditing = () => setEdited(active && mayEdit(active) ? active : undefined);
  const finishEditing = (typed?: string) => {
    setEdited(undefined);
    scroller.current?.focus();
    if (typed !== undefined && edited?.row) editCell(edited.row.id, edited.column, typed);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const isCommand = event.ctrlKey || event.metaKey;
    const to = moved(
      event,
      active?.position ?? { row: -1, column: 0 },
      lastPosition(sheet),
      Math.max(1, viewport.rows.length - 2),
    );
    if (to) choose(to);
    else if (isCommand && event.key === 'c' && active?.text)
      navigator.clipboard.writeText(active.text).catch(showError);
    else if (!active || isCommand || !['Enter', 'F2'].includes(event.key)) return;
    else if (active.position.row < 0) document.querySelector<HTMLElement>(`#${activeId} .column-title`)?.click();
    else startEditing();
    event.preventDefault();
  };
  const onClick = (event: Event) => {
    const position = positionAt(event);
    if (position) choose(position);
  };
  const onFocus = () => {
    if (active || !scroller.current?.matches(':focus-visible')) return;
    const selected = viewport.columns.find((index) => view.columns[index].name === selectedColumn.value);
    choose({
      row: -1,
      column: selected ?? viewport.columns.find((index) => sheet.lefts[index] - sheet.gutter >= viewport.left) ?? 0,
    });
  };

  return (
    <>
      <div class="grid-frame">
        <div
          ref={scroller}
          class="grid"
          role="grid"
          aria-label="Table"
          tabIndex={0}
          aria-rowcount={view.rowCount + 1}
          aria-colcount={view.columns.length + 1}
          aria-activedescendant={active && isInSight(active.position, viewport) ? activeId : undefined}
          onKeyDown={onKeyDown}
          onFocus={onFocus}
          onClick={onClick}
          onDblClick={(event) => positionAt(event) && startEditing()}
        >
          <GridWindow sheet={sheet} viewport={viewport} cells={cells} active={active?.position} />
        </div>
        {view.rowCount === 0 && (
          <Empty icon="search" title={table.rowCount > 0 ? 'No row matches' : 'The table has no rows'} />
        )}
        {edited && (
          <CellEditor
            label={`Edit ${edited.column.name}`}
            text={edited.text ?? ''}
            onDone={finishEditing}
            style={over(edited.position, sheet, viewport)}
          />
        )}
      </div>
      <CellHistory row={active?.row} column={active?.column} onEdit={startEditing} />
    </>
  );
}
