import type { VNode } from 'preact';
import { cellHistory, type ViewColumn, type WindowRow } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { formatCount, listed } from '../../ui/words.ts';
import { type Shown, shown } from '../../workspace/shown.ts';
import { titleOf } from '../../workspace/steps.ts';
import { useTask } from '../../workspace/use-task.ts';
import { CellText } from './row.tsx';

interface Moment {
  cause: string;
  text: string | null;
}

/** Where memory is short, the tables between some steps are not held, and those steps are named together. */
async function momentsOf({ fits, steps }: Shown, { id, line, parents }: WindowRow, column: string): Promise<Moment[]> {
  const held = fits.heldOnTheWayTo(steps);
  const { states } = await cellHistory(
    held.map(({ table }) => table),
    { row: id, column },
  );
  return states.map(({ table, text }) => {
    if (table === 0) return { text, cause: line ? `line ${formatCount(line)} of the file` : 'as read' };
    const titles = listed(steps.slice(held[table - 1].report.length, held[table].report.length).map(titleOf));
    const rows =
      parents && table === states[0].table
        ? `, from row ${listed([...new Set(parents)].map((parent) => formatCount(parent + 1)))}`
        : '';
    return { text, cause: titles + rows };
  });
}

export function CellHistory({ row, column, onEdit }: { row?: WindowRow; column?: ViewColumn; onEdit(): void }): VNode {
  const current = shown.value;
  const isThere = current && row && column && row.change !== 'removed' && column.change !== 'removed';
  const { value: moments } = useTask(
    () => (isThere ? momentsOf(current, row, column.name) : undefined),
    [current, row?.id, column?.name],
  );
  return (
    <section class="cell-history row" aria-label="History of the cell">
      <Icon name="history" size={14} />
      {isThere && moments ? (
        <>
          <strong class="clip">{column.name}</strong>
          <ol class="row wrap grow">
            {moments.map(({ cause, text }, index) => (
              <li key={index} class="row">
                {index > 0 && <Icon name="arrowRight" size={12} />}
                <span class="moment clip" title={text?.slice(0, 2000)}>
                  <CellText text={text} type="text" />
                </span>
                {cause}
              </li>
            ))}
          </ol>
          <Button small look="quiet" icon="edit" onClick={onEdit}>
            Edit
          </Button>
        </>
      ) : (
        'Click a cell to see where its value came from. Double-click to edit it.'
      )}
    </section>
  );
}
