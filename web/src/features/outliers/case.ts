// One outlier step of the recipe, opened for review.
import { type Control, type OutlierReview, reviewOutliers, type Step, type Table } from 'tablewash/worker';
import type { Fits } from '../../workspace/fits.ts';
import { type Run, type Stage, stepsThatRan } from '../../workspace/run.ts';

export interface Case {
  id: number;
  step: Step;
  /** The step with its defaults filled in. */
  filled: Step;
  fits: Fits;
  /** The steps that ran before it, and the table that they made. */
  earlier: Step[];
  table: Table;
  review: OutlierReview;
  /** The columns that the step added, and those of them that are flags. None unless its action is to flag. */
  added: string[];
  flags: string[];
  dispose(): void;
}

export const isOutlierStep = ({ step, report }: Stage): boolean =>
  report !== undefined && step.step.startsWith('outliers.');

/** The options of a step, whichever step it is. */
export const optionsOf = (step: Step): Record<string, unknown> => ({ ...step });

export const withOptions = (step: Step, options: object): Step => JSON.parse(JSON.stringify({ ...step, ...options }));

export const stepsBefore = ({ stages }: Run, stage: Stage): Step[] =>
  stepsThatRan(stages.slice(0, stages.indexOf(stage)));

export async function openCase(fits: Fits, earlier: Step[], { id, step }: Stage, control: Control): Promise<Case> {
  const before = await fits.result(earlier, control);
  const after = await fits.result([...earlier, step], control);
  const review = await reviewOutliers(before, after, control);
  const old = new Set(before.table.columns.map(({ name }) => name));
  const added = after.table.columns.filter(({ name }) => !old.has(name));
  const flags = added.filter(({ type }) => type === 'boolean').map(({ name }) => name);
  return {
    id,
    step,
    filled: after.recipe.steps[earlier.length],
    fits,
    earlier,
    table: before.table,
    review,
    added: added.map(({ name }) => name),
    flags,
    dispose: () => review.dispose(),
  };
}

/** A rule has a flag for each column, and a detector one for the row. */
export function flagOf({ review, flags, added, table }: Case, column: string): string {
  if (review.kind === 'detector') return flags[0];
  const reviewed = new Set(review.columns);
  const judged = table.columns.map(({ name }) => name).filter((name) => reviewed.has(name));
  return added[judged.indexOf(column)];
}
