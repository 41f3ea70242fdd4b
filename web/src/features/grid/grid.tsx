// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot place a few rows out of millions.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid has the focus, and names its active cell.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { toast } from '../../workspace/activity.ts';
import { draft, selectedColumn } from '../../workspace/shown.ts';
import { filters, onlyChangedRows, search, sortKey } from './browsing.ts';
import { CellEditor } from './cell-editor.tsx';
import { editCell } from './edit-cell.ts';
import { ColumnHeader } from './header.tsx';
import { CellHistory } from './history.tsx';
import { moved } from './keys.ts';
import { activeId, Row } from './row.tsx';
import { headerHeight, placed, rowHeight, type Sheet } from './sheet.ts';
import { useCells, useProfiles } from './use-cells.ts';
import { type Position, useViewport, type Viewport } from './use-viewport.ts';

/** Brings the selected column and a preview's changes into sight, and goes back to the first row when other rows are asked for. */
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

export function Grid({ sheet }: { sheet: Sheet }): VNode {
  const { view, lefts, gutter } = sheet;
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useViewport(scroller, sheet);
  const cells = useCells(sheet, viewport);
  const profiles = useProfiles(sheet, viewport);
  const [chosen, setChosen] = useState<Position>();
  const [isEditing, setEditing] = useState(false);
  useFollowing(sheet, viewport);
  // Other rows come to stand in its place.
  useEffect(
    () => setChosen((last) => (last?.row === -1 ? last : undefined)),
    [filters.value, search.value, sortKey.value, !draft.value],
  );

  const last = { row: view.rowCount - 1, column: view.columns.length - 1 };
  const active = chosen && chosen.row <= last.row && chosen.column <= last.column ? chosen : undefined;
  const column = active && view.columns[active.column];
  const row = active && cells?.row(active.row);
  const text = column && cells ? row?.cells[cells.indexOf(column.name)] : undefined;
  const isInSight =
    active && viewport.columns.includes(active.column) && (active.row < 0 || viewport.rows.includes(active.row));

  const choose = (position: Position | undefined) => {
    if (!position) return;
    setChosen(position);
    selectedColumn.value = view.columns[position.column]?.name;
    viewport.reveal(position);
  };
  const startEditing = () => {
    if (draft.value) toast.value = { text: 'Apply or discard the preview before editing a cell.' };
    else if (row?.parents) toast.value = { text: 'A step made this row. Only rows of the file can be edited.' };
    else setEditing(text !== undefined);
  };
  const finishEditing = (typed?: string) => {
    setEditing(false);
    scroller.current?.focus();
    if (typed !== undefined && row && column) editCell(row.id, column, typed);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const to = moved(event, active ?? { row: -1, column: 0 }, last, Math.max(1, viewport.rows.length - 2));
    if (to) choose(to);
    else if (event.key === 'c' && (event.ctrlKey || event.metaKey) && text) navigator.clipboard.writeText(text);
    else if (!active || event.ctrlKey || event.metaKey || !['Enter', 'F2'].includes(event.key)) return;
    else if (active.row < 0) document.querySelector<HTMLElement>(`#${activeId} .column-title`)?.click();
    else startEditing();
    event.preventDefault();
  };
  const onFocus = () => {
    if (!active && scroller.current?.matches(':focus-visible'))
      setChosen({ row: -1, column: viewport.columns[0] ?? 0 });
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
          aria-activedescendant={isInSight ? activeId : undefined}
          onKeyDown={onKeyDown}
          onFocus={onFocus}
          onClick={(event) => choose(positionAt(event))}
          onDblClick={(event) => positionAt(event) && startEditing()}
        >
          <div style={{ width: `${lefts.at(-1)}px`, minWidth: '100%', height: `${viewport.scrollHeight}px` }}>
            <div class="grid-window" style={{ height: `${Math.min(viewport.height, viewport.scrollHeight)}px` }}>
              <div role="row" class="header-row" aria-rowindex={1} style={{ height: `${headerHeight}px` }}>
                <div role="columnheader" class="gutter" aria-colindex={1} style={{ width: `${gutter}px` }}>
                  <span class="unseen">Row of the file</span>
                </div>
                {viewport.columns.map((index) => (
                  <ColumnHeader
                    key={index}
                    sheet={sheet}
                    index={index}
                    profile={profiles?.get(view.columns[index].name)}
                    id={active?.row === -1 && active.column === index ? activeId : undefined}
                  />
                ))}
              </div>
              <div class="grid-rows">
                {viewport.rows.map((index) => (
                  <Row
                    key={index % viewport.rows.length}
                    sheet={sheet}
                    viewport={viewport}
                    cells={cells}
                    index={index}
                    activeColumn={active?.row === index ? active.column : undefined}
                  />
                ))}
              </div>
            </div>
          </div>
        </div>
        {isEditing && active && column && (
          <CellEditor
            label={`Edit ${column.name}`}
            text={text ?? ''}
            onDone={finishEditing}
            style={{
              ...placed(sheet, active.column),
              left: `${lefts[active.column] - viewport.left}px`,
              top: `${headerHeight + active.row * rowHeight - viewport.top}px`,
            }}
          />
        )}
      </div>
      <CellHistory row={row} column={column} onEdit={startEditing} />
    </>
  );
}
