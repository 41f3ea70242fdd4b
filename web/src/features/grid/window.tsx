// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot place a few rows out of millions.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid has the focus, and names its active cell.
import type { VNode } from 'preact';
import { ColumnHeader } from './header.tsx';
import { Row } from './row.tsx';
import { headerHeight, type Sheet } from './sheet.ts';
import { activeId } from './use-active-cell.ts';
import { type Cells, useProfiles } from './use-cells.ts';
import type { Position, Viewport } from './use-viewport.ts';

interface WindowProps {
  sheet: Sheet;
  viewport: Viewport;
  cells?: Cells;
  active?: Position;
}

/** The headers and rows in sight, on an empty box that is large enough to give the scrollbars their range. */
export function GridWindow({ sheet, viewport, cells, active }: WindowProps): VNode {
  const { view, lefts, gutter } = sheet;
  const profiles = useProfiles(sheet, viewport);
  return (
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
  );
}
