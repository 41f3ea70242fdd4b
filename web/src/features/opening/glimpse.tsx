// The first rows of a table, for wherever the whole grid would be too much.
import type { VNode } from 'preact';
import {
  type Column,
  type Control,
  type ReadOptions,
  readCsv,
  type Table,
  view,
  type WindowRow,
} from 'tablewash/worker';
import { Icon } from '../../ui/icon.tsx';
import { CellText } from '../grid/row.tsx';
import './opening.css';

export interface Glimpse extends Pick<Table, 'columns' | 'rowCount' | 'source' | 'notices'> {
  rows: WindowRow[];
}

const shape = { row: 0, rowCount: 30, columnCount: 24 };

export async function glimpseOf(table: Table): Promise<Glimpse> {
  const { columns, rowCount, source, notices } = table;
  const all = await view(table);
  try {
    return { columns: columns.slice(0, shape.columnCount), rowCount, source, notices, rows: await all.window(shape) };
  } finally {
    all.dispose();
  }
}

export async function readGlimpse(file: File, options: ReadOptions, control: Control): Promise<Glimpse> {
  const table = await readCsv(file, { ...options, ...control });
  return glimpseOf(table).finally(() => table.dispose());
}

export function GlimpseTable({
  glimpse: { columns, rows },
  under,
}: {
  glimpse: Glimpse;
  under?(column: Column): VNode;
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too.
    <section class="glimpse scrolls" aria-label="First rows" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.name} scope="col">
                <span class="row tight">
                  <span class="row soft">
                    <Icon name={column.type} size={13} />
                  </span>
                  <span class="clip">{column.name}</span>
                </span>
                {under?.(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, cells }) => (
            <tr key={id}>
              {columns.map(({ name, type }, index) => (
                <td key={name} class={`clip ${type}`}>
                  <CellText text={cells[index]} type={type} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
