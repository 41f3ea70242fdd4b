// A decision builds on those before it, so it waits until they have run and the review has caught up.
import { signal } from '@preact/signals';
import type { Control } from 'tablewash/worker';
import { showError, track } from '../../workspace/activity.ts';
import { plan } from '../../workspace/plan.ts';
import { isRunning } from '../../workspace/run.ts';
import type { Case } from './case.ts';

const underWay = signal(0);

export function mayDecide({ id, step }: Case): boolean {
  const planned = plan.value.entries.find((entry) => entry.id === id)?.step;
  return underWay.value === 0 && !isRunning.value && JSON.stringify(planned) === JSON.stringify(step);
}

export async function decide(work: (control: Control) => Promise<void>): Promise<void> {
  underWay.value++;
  await track('Treating outliers', work).catch(showError);
  underWay.value--;
}
