// The table on the page: the end of the recipe, an earlier point of it, or a preview of steps not yet applied.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Control, FitResult, Step, StepReport, Table } from 'tablewash/worker';
import { Attempt, codeOf, showError, track } from './activity.ts';
import type { Fits } from './fits.ts';
import { entryOf, plan, positionOf, replaceStep, spliceEntries } from './plan.ts';
import { freeUnused, inUse, isRunning, type Run, run, stepMessage, stepsThatRan } from './run.ts';

export interface Draft {
  steps: Step[];
  /** The entry that it would replace. Otherwise it would come after the selected one. */
  replacing?: number;
  /** Where its last step is open in a form: what tells that form from the one before. */
  form?: symbol;
  /** Which finding proposed it. */
  finding?: string;
}

export interface Shown {
  table: Table;
  /** Before the previewed steps, or else before the last step that made `table`. */
  before?: Table;
  /** The steps that made `table`, their result, and the number of them that made `before`. */
  steps: Step[];
  result: FitResult;
  stepsBefore: number;
  /** Where there is a draft: what its steps did, or why they could not run. */
  preview?: { draft: Draft; reports: StepReport[]; error?: string; wasStopped?: boolean };
  /** The table that a new step would get: `table`, but for a preview. */
  base: Table;
  fits: Fits;
}

/** The entry after which the table is shown: 0 for the file as it was read, and none for the end. */
export const selectedId = signal<number | undefined>(undefined);
export const draft = signal<Draft | undefined>(undefined);
export const shown = signal<Shown | undefined>(undefined);
export const currentTable = computed(() => shown.value?.table);
export const selectedColumn = signal<string | undefined>(undefined);

/** How many entries come before a new step. */
function insertionPoint(): number {
  if (selectedId.peek() === 0) return 0;
  return positionOf(selectedId.peek()) + 1 || plan.peek().entries.length;
}

/** Adds steps after the selected one, as one change to undo. */
export function addSteps(steps: readonly Step[]): void {
  const entries = steps.map((step) => entryOf(step));
  const at = insertionPoint();
  batch(() => {
    selectedId.value = at < plan.peek().entries.length ? entries.at(-1)?.id : undefined;
    draft.value = undefined;
    spliceEntries(at, 0, entries);
  });
}

export function applyDraft(): void {
  const { steps, replacing } = draft.peek() ?? {};
  if (!steps) return;
  if (replacing === undefined) addSteps(steps);
  else
    batch(() => {
      draft.value = undefined;
      replaceStep(replacing, steps[0]);
    });
}

export function discardDraft(): void {
  draft.value = undefined;
}

/** Opens a step's form, with its preview in the grid. The steps of `groundwork` are added with it, before it. */
export function editStep(step: Step, replacing?: number, groundwork: Step[] = []): void {
  draft.value = { steps: [...groundwork, step], replacing, form: Symbol() };
}

export function selectStep(id: number | undefined): void {
  batch(() => {
    selectedId.value = id;
    draft.value = undefined;
  });
}

async function show({ fits, stages }: Run, drafted: Draft | undefined, control: Control): Promise<Shown> {
  const replaced = positionOf(drafted?.replacing);
  const steps = stepsThatRan(stages.slice(0, replaced < 0 ? insertionPoint() : replaced));
  const result = await fits.result(steps, control);
  const plain = { fits, steps, result, table: result.table, base: result.table, stepsBefore: steps.length };
  if (!drafted) {
    if (steps.length === 0) return plain;
    return { ...plain, before: (await fits.result(steps.slice(0, -1), control)).table, stepsBefore: steps.length - 1 };
  }
  try {
    const all = [...steps, ...drafted.steps];
    const tried = await fits.result(all, control);
    const preview = { draft: drafted, reports: tried.report.slice(steps.length) };
    return { ...plain, steps: all, result: tried, table: tried.table, before: result.table, preview };
  } catch (error) {
    const why = codeOf(error) === 'cancelled' ? { wasStopped: true } : { error: stepMessage(error) };
    return { ...plain, preview: { draft: drafted, reports: [], ...why } };
  }
}

function publish(next: Shown | undefined): void {
  const earlier = shown.peek()?.fits;
  shown.value = next;
  if (earlier !== next?.fits) earlier?.dispose();
  if (!next) return;
  inUse.set('shown', next.steps).set('before', next.steps.slice(0, next.stepsBefore));
  freeUnused(next.fits).catch(showError);
}

effect(() => {
  const [finished, drafted] = [run.value, draft.value, selectedId.value];
  if (!finished) return publish(undefined);
  if (isRunning.value || finished.plan !== plan.value) return;
  const attempt = new Attempt();
  untracked(() => track('Working out the table', (control) => show(finished, drafted, control), attempt.signal)).then(
    (next) => attempt.isWanted && publish(next),
    (error) => attempt.isWanted && showError(error),
  );
  return attempt.abandon;
});

// An undo can take away the step that is selected or being edited.
effect(() => {
  const isGone = (id: number | undefined) => id && !plan.value.entries.some((entry) => entry.id === id);
  if (isGone(selectedId.value)) selectedId.value = undefined;
  if (isGone(draft.value?.replacing)) draft.value = undefined;
});
