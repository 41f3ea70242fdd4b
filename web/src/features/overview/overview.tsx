import type { VNode } from 'preact';
import { type Shown, shown } from '../../workspace/shown.ts';
import { useTask } from '../../workspace/use-task.ts';
import { Charts } from '../plots/chart.tsx';
import { plotCorrelations, plotMissing } from './figures.ts';
import { Profiles } from './profiles.tsx';
import { Totals } from './totals.tsx';

export default function Overview(): VNode {
  const { table, fits } = shown.value as Shown;
  const figures = useTask(
    async (control) => [...(await plotMissing(table, control)), ...(await plotCorrelations(table, control))],
    [table],
  );
  return (
    <div class="board">
      <Totals table={table} first={fits.start.table} />
      <Charts task={figures} />
      <Profiles table={table} />
    </div>
  );
}
