import type { ColumnProfile, Table, WindowRow } from 'tablewash/worker';
import { useTask } from '../../workspace/use-task.ts';
import type { Sheet } from './sheet.ts';
import type { Viewport } from './use-viewport.ts';

export interface Cells {
  row(index: number): WindowRow | undefined;
  /** Where a column is in a row's `cells`. By name, so that the last cells can stand while the next are fetched. */
  indexOf(name: string): number;
}

/** The blocks of `size` that hold `indices`, and one more on each side. */
function around(indices: number[], size: number): [start: number, count: number] {
  const start = Math.max(0, Math.floor((indices[0] ?? 0) / size) - 1) * size;
  return [start, (Math.floor((indices.at(-1) ?? 0) / size) + 2) * size - start];
}

export function useCells({ view }: Sheet, viewport: Viewport): Cells | undefined {
  const [row, rowCount] = around(viewport.rows, 50);
  const [column, columnCount] = around(viewport.columns, 8);
  return useTask(async (): Promise<Cells> => {
    const rows = await view.window({ row, rowCount, column, columnCount });
    const names = view.columns.slice(column, column + columnCount).map(({ name }) => name);
    return { row: (index) => rows[index - row], indexOf: (name) => names.indexOf(name) };
  }, [view, row, rowCount, column, columnCount]).value;
}

const known = new WeakMap<Table, Map<string, ColumnProfile>>();

/** The profiles of the columns in sight, each worked out once for a table. */
export function useProfiles({ view, table }: Sheet, { columns }: Viewport): Map<string, ColumnProfile> | undefined {
  const names = columns
    .map((index) => view.columns[index])
    .filter(({ change }) => change !== 'removed')
    .map(({ name }) => name);
  return useTask(
    async (control) => {
      const profiles = known.get(table) ?? new Map<string, ColumnProfile>();
      known.set(table, profiles);
      const wanted = names.filter((name) => !profiles.has(name));
      if (wanted.length === 0) return profiles;
      for (const profile of await table.profile({ columns: wanted, ...control })) profiles.set(profile.name, profile);
      return profiles;
    },
    [table, JSON.stringify(names)],
    { urgency: 'summaries' },
  ).value;
}
