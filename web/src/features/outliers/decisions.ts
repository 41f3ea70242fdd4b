// What the user decides about flagged rows, as steps of the recipe.
import {
  type Cell,
  type Control,
  type Explanation,
  editStep,
  formulaName,
  formulaValue,
  type Reason,
  type Step,
} from 'tablewash/worker';
import { changePlan, entryOf, plan, positionOf, spliceEntries } from '../../workspace/plan.ts';
import { type Run, run, type Stage } from '../../workspace/run.ts';
import { type Case, flagOf, optionsOf, withOptions } from './case.ts';

export type Treatment = 'keep' | 'drop' | 'cap' | 'impute';

type Range = [low?: number, high?: number];

const rowOf = (step: Step): unknown =>
  step.step === 'values.edit' || step.step === 'rows.remove' ? optionsOf(step).row : undefined;

/** The steps on single rows that follow the outlier step. They come before any that treats all of the flagged rows. */
export function decisionsOf({ stages }: Run, { id }: Case): Stage[] {
  const later = stages.slice(stages.findIndex((stage) => stage.id === id) + 1);
  const end = later.findIndex(({ step }) => rowOf(step) === undefined);
  return end < 0 ? later : later.slice(0, end);
}

export const decisionsOn = (decisions: readonly Stage[], { sourceRow }: Explanation): Stage[] =>
  decisions.filter(({ step }) => rowOf(step) === sourceRow);

export function takeBack(decisions: readonly Stage[]): void {
  changePlan({ entries: plan.peek().entries.filter((entry) => !decisions.some(({ id }) => id === entry.id)) });
}

/** Puts `steps` after the decisions so far. With `options`, the outlier step changes in the same move. */
function addAfter(opened: Case, steps: Step[], options?: object): void {
  const at = positionOf(opened.id);
  const decided = plan.peek().entries.slice(at, at + 1 + decisionsOf(run.peek() as Run, opened).length);
  if (options) decided[0] = { id: opened.id, step: withOptions(opened.step, options) };
  spliceEntries(at, decided.length, [...decided, ...steps.map((step) => entryOf(step))]);
}

/** The cells that are to blame and can be mended: numbers outside their usual range. */
export const strayCells = ({ reasons }: Explanation): (Reason & { value: number })[] =>
  reasons.filter((reason): reason is Reason & { value: number } => {
    const { value, low = -Infinity, high = Infinity } = reason;
    return typeof value === 'number' && (value < low || value > high);
  });

async function mendedCells(opened: Case, row: Explanation, treatment: Treatment): Promise<[string, Cell][]> {
  const cells = treatment === 'keep' ? [] : strayCells(row);
  if (treatment !== 'impute')
    return cells.map(({ column, value, low = value, high = value }) => [column, value < low ? low : high]);
  const { columns } = await opened.review.effect({ columns: cells.map(({ column }) => column) });
  return columns.map(({ column, before }) => [column, before.median]);
}

/** A row that stays loses its flags, so that a treatment of all the rest leaves it alone. */
export async function treatRow(opened: Case, row: Explanation, treatment: Treatment, control: Control): Promise<void> {
  const flags = new Set(row.reasons.map(({ column }) => flagOf(opened, column)));
  if (opened.review.kind === 'detector') flags.add(opened.flags[0]);
  const changes =
    treatment === 'drop'
      ? [{ remove: true as const }]
      : [
          ...(await mendedCells(opened, row, treatment)),
          ...[...flags].map((flag): [string, Cell] => [flag, false]),
        ].map(([column, value]) => ({ column, value }));
  // Only rows that are merely flagged can be decided on, so the step has left each in its place.
  const { table } = await opened.fits.result([...opened.earlier, opened.step], control);
  addAfter(opened, await Promise.all(changes.map((change) => editStep(table, { ...change, row: row.row }))));
}

/** The usual range of each column that has a stray cell in a flagged row. */
async function rangesOf({ review }: Case, control: Control): Promise<Map<string, Range[]>> {
  const ranges = new Map<string, Range[]>();
  for (let offset = 0; offset < review.flaggedCount; offset += 1000) {
    const { rows } = await review.flagged({ offset, limit: 1000, ...control });
    for (const { column, low, high } of (await review.explain([...rows], control)).flatMap(strayCells)) {
      const known = ranges.get(column) ?? [];
      if (!known.some((range) => range[0] === low && range[1] === high)) ranges.set(column, [...known, [low, high]]);
    }
  }
  return ranges;
}

async function mendingStep(opened: Case, column: string, ranges: Range[], treatment: Treatment): Promise<Step> {
  const [name, flag] = await Promise.all([column, flagOf(opened, column)].map((text) => formulaName(text)));
  const replacing = (formula: string): Step => ({ step: 'columns.derive', name: column, formula, replace: true });
  if (opened.review.kind === 'rule' && treatment === 'impute') return replacing(`if(${flag}, null, ${name})`);
  if (ranges.length > 1)
    throw new Error(
      'Each group has its own fences, so the rule must do the capping. Take back the choices on single rows, and cap again.',
    );
  let formula = name;
  for (const [side, bound] of ranges[0].entries()) {
    if (bound === undefined) continue;
    const value = await formulaValue(bound);
    formula = `if(${flag} and ${name} ${side ? '>' : '<'} ${value}, ${treatment === 'cap' ? value : 'null'}, ${formula})`;
  }
  return replacing(formula);
}

/** Steps that go by the flags, and so respect the decisions on single rows. */
async function stepsByFlags(opened: Case, treatment: Treatment, control: Control): Promise<Step[]> {
  if (treatment === 'keep') return [];
  if (treatment === 'drop') {
    const flags = await Promise.all(opened.flags.map((flag) => formulaName(flag)));
    return [{ step: 'rows.filter', formula: flags.map((flag) => `not coalesce(${flag}, false)`).join(' and ') }];
  }
  const ranges = await rangesOf(opened, control);
  if (ranges.size === 0)
    throw new Error('No flagged row has a number outside its usual range. Keep the rows, or drop them.');
  const steps = await Promise.all([...ranges].map(([column, each]) => mendingStep(opened, column, each, treatment)));
  return treatment === 'cap' ? steps : [...steps, { step: 'impute.median', columns: [...ranges.keys()] }];
}

/** Treats every row that is still flagged, and ends the review. Where it can, the step does that itself. */
export async function treatAll(opened: Case, treatment: Treatment, control: Control): Promise<void> {
  const { review } = opened;
  const isLast = plan.peek().entries.at(-1)?.id === opened.id;
  if (!isLast || treatment === 'keep' || (review.kind === 'detector' && treatment !== 'drop')) {
    return addAfter(opened, [
      ...(await stepsByFlags(opened, treatment, control)),
      { step: 'columns.drop', columns: opened.added },
    ]);
  }
  if (review.kind === 'detector') return moveCut(opened, review.threshold, 'drop');
  if (treatment !== 'impute') return addAfter(opened, [], { action: treatment });
  addAfter(opened, [{ step: 'impute.median', columns: [...review.columns] }], { action: 'missing' });
}

/** Gives a detector another cut without fitting it again. */
export async function moveCut(opened: Case, threshold: number, action?: 'flag' | 'drop'): Promise<void> {
  const options = { threshold, contamination: undefined, cut: undefined, ...(action && { action }) };
  opened.fits.adopt(
    [...opened.earlier, withOptions(opened.step, options)],
    await opened.review.withCut({ threshold, action }),
  );
  addAfter(opened, [], options);
}
