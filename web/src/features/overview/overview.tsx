import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from 'tablewash/worker';
import { type Choice, named, Select } from '../../ui/fields.tsx';
import { Busy, Message } from '../../ui/message.tsx';
import { Pager } from '../../ui/pager.tsx';
import { type Shown, shown } from '../../workspace/shown.ts';
import { useTask } from '../../workspace/use-task.ts';
import { Chart } from '../plots/chart.tsx';
import { columnsOfNumbers, columnsWithGaps, mostColumns, plotCorrelations, plotMissing } from './figures.ts';
import { Profiles } from './profiles.tsx';
import { Totals } from './totals.tsx';

function Missing({ table }: { table: Table }): VNode | null {
  const [wanted, setFirst] = useState(0);
  const total = columnsWithGaps(table).length;
  const first = wanted < total ? wanted : 0;
  const { value, error } = useTask((control) => plotMissing(table, control, first), [table, first]);
  if (error) return <Message tone="danger">{error}</Message>;
  if (!value?.length) return null;
  return (
    <Chart figure={value[0]}>
      <Pager noun="columns with gaps" first={first} size={mostColumns} total={total} onChange={setFirst} />
    </Chart>
  );
}

function Correlations({ table }: { table: Table }): VNode | null {
  const [wanted, setCentre] = useState<string>();
  const numbers = columnsOfNumbers(table);
  const centre = [wanted, table.target].find((name) => numbers.includes(name as string));
  const { value, error } = useTask((control) => plotCorrelations(table, control, centre), [table, centre]);
  if (error) return <Message tone="danger">{error}</Message>;
  if (!value) return <Busy>Counting the rows…</Busy>;
  if (value.length === 0) return null;
  const choices: Choice<string | undefined>[] = [[undefined, 'Any column'], ...named(numbers)];
  return (
    <Chart figure={value[0]}>
      {numbers.length > mostColumns && (
        <div class="row">
          <span class="soft">Most related to</span>
          <Select label="Most related to" value={centre} choices={choices} onChange={setCentre} />
        </div>
      )}
    </Chart>
  );
}

export default function Overview(): VNode {
  const { table, fits } = shown.value as Shown;
  return (
    <div class="board">
      <Totals table={table} first={fits.start.table} />
      <div class="charts">
        <Missing table={table} />
        <Correlations table={table} />
      </div>
      <Profiles table={table} />
    </div>
  );
}
