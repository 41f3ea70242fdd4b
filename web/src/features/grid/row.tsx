// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot place a few rows out of millions.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid has the focus, and names its active cell.
import type { VNode } from 'preact';
import type { ViewColumn, WindowRow } from 'tablewash/worker';
import { classes } from '../../ui/classes.ts';
import { placed, rowHeight, type Sheet, withFewDecimals } from './sheet.ts';
import { activeId } from './use-active-cell.ts';
import type { Cells } from './use-cells.ts';
import type { Viewport } from './use-viewport.ts';

/** Characters. A cell can hold megabytes, which would take long to lay out. */
const longest = 300;

export function CellText({ text, type }: { text: string | null; type: ViewColumn['type'] }): VNode {
  if (text === null) return <span class="missing">missing</span>;
  return <>{type === 'number' ? withFewDecimals(text) : text.slice(0, longest)}</>;
}

function Content({ row, at, column }: { row: WindowRow; at: number; column: ViewColumn }): VNode | null {
  const neverThere = row.change !== 'same' && (column.change === 'added' || column.change === 'removed');
  if (row.cells[at] === undefined || (neverThere && row.cells[at] === null)) return null;
  const text = <CellText text={row.cells[at]} type={column.type} />;
  if (row.old[at] === undefined) return text;
  return (
    <>
      <del>
        <CellText text={row.old[at]} type={column.oldType ?? column.type} />
      </del>{' '}
      → <ins>{text}</ins>
    </>
  );
}

interface RowProps {
  sheet: Sheet;
  viewport: Viewport;
  cells?: Cells;
  index: number;
  activeColumn?: number;
}

export function Row({ sheet, viewport, cells, index, activeColumn }: RowProps): VNode {
  const row = cells?.row(index);
  const mark = row?.change === 'removed' ? '−' : '';
  return (
    <div
      role="row"
      class={classes('grid-row', row?.change)}
      aria-rowindex={index + 2}
      style={{ top: `${index * rowHeight - viewport.top}px` }}
    >
      <div role="rowheader" class="gutter" aria-colindex={1} style={{ width: `${sheet.gutter}px` }}>
        {row && (row.parents || row.change === 'added' ? 'new' : `${mark}${row.id + 1}`)}
      </div>
      {viewport.columns.map((place) => {
        const column = sheet.view.columns[place];
        const at = cells?.indexOf(column.name) ?? -1;
        const isActive = place === activeColumn;
        const change = column.change === 'changed' ? row?.old[at] !== undefined && 'changed' : column.change;
        return (
          <div
            key={place}
            role="gridcell"
            id={isActive ? activeId : undefined}
            class={classes('cell', column.type, change, isActive && 'active')}
            style={placed(sheet, place)}
            aria-colindex={place + 2}
            data-row={index}
            data-column={place}
          >
            {row && <Content row={row} at={at} column={column} />}
          </div>
        );
      })}
    </div>
  );
}
