import type { VNode } from 'preact';
import type { Table } from 'tablewash/worker';
import { formatCount } from '../../ui/words.ts';
import './totals.css';

const totals: [label: string, of: (table: Table) => number][] = [
  ['Rows', ({ rowCount }) => rowCount],
  ['Columns', ({ columns }) => columns.length],
  ['Missing cells', ({ columns }) => columns.reduce((sum, { missing }) => sum + missing, 0)],
  ['Columns with gaps', ({ columns }) => columns.filter(({ missing }) => missing > 0).length],
];

/** A table in four figures, beside what they were before any step. */
export function Totals({ table, first }: { table: Table; first: Table }): VNode {
  return (
    <dl class="totals">
      {totals.map(([label, of]) => (
        <div key={label} class="card">
          <dt class="soft small">{label}</dt>
          <dd>
            <strong>{formatCount(of(table))}</strong>
            {of(first) !== of(table) && <span class="soft small"> was {formatCount(of(first))}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
