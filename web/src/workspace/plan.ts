// What the user has decided: the steps, the target and the test split. It is what undo restores and a reload keeps.
import { computed, signal } from '@preact/signals';
import type { Step } from 'tablewash/worker';

export interface Entry {
  id: number;
  step: Step;
  isOff?: boolean;
}

export interface Plan {
  entries: readonly Entry[];
  /** By its name in the file. */
  target?: string;
  seed: number;
  /** The share of the rows set aside, from which no step learns. */
  testShare?: number;
}

export const emptyPlan: Plan = { entries: [], seed: 0 };

const history = signal({ plans: [emptyPlan], at: 0 });
let lastId = 0;

export const plan = computed(() => history.value.plans[history.value.at]);
export const canUndo = computed(() => history.value.at > 0);
export const canRedo = computed(() => history.value.at < history.value.plans.length - 1);

export const entryOf = (step: Step, isOff?: boolean): Entry => ({ id: ++lastId, step, isOff });

export function changePlan(change: Partial<Plan>): void {
  const { plans, at } = history.peek();
  history.value = { plans: [...plans.slice(0, at + 1), { ...plans[at], ...change }], at: at + 1 };
}

/** Starts again from `first`, with nothing to undo. */
export function resetPlan(first: Plan = emptyPlan): void {
  history.value = { plans: [first], at: 0 };
}

function travel(by: number): void {
  const { plans, at } = history.peek();
  if (plans[at + by]) history.value = { plans, at: at + by };
}

export const undo = (): void => travel(-1);
export const redo = (): void => travel(1);

export const positionOf = (id: number | undefined): number => plan.peek().entries.findIndex((entry) => entry.id === id);

export function spliceEntries(start: number, count: number, added: readonly Entry[]): void {
  const { entries } = plan.peek();
  changePlan({ entries: [...entries.slice(0, start), ...added, ...entries.slice(start + count)] });
}

export function replaceStep(id: number, step: Step): void {
  spliceEntries(positionOf(id), 1, [{ id, step }]);
}

export function removeStep(id: number): void {
  spliceEntries(positionOf(id), 1, []);
}

export function switchStep(id: number, isOff: boolean): void {
  changePlan({ entries: plan.peek().entries.map((entry) => (entry.id === id ? { ...entry, isOff } : entry)) });
}

export function moveStep(id: number, to: number): void {
  const entries = [...plan.peek().entries];
  const from = positionOf(id);
  if (to === from || !entries[to]) return;
  entries.splice(to, 0, ...entries.splice(from, 1));
  changePlan({ entries });
}
