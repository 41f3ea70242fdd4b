import type { SplitOptions, Table } from 'tablewash/worker';
import type { Plan } from './plan.ts';

/** A target with more values than this is a quantity, and has no classes to keep in proportion. */
const mostClasses = 20;

/** Rows that the recipe takes for repeats of each other must stay together, or a test row would have been learned from. */
function repeatKey({ columns }: Table, { entries }: Plan): string[] | undefined {
  const all = columns.map(({ name }) => name);
  const step = entries.find(({ step, isOff }) => step.step === 'rows.dedupe' && !isOff)?.step as
    | { columns?: unknown }
    | undefined;
  const named = step?.columns;
  return step && (Array.isArray(named) && named.every((name) => all.includes(name)) ? named : all);
}

/** All that decides which rows the steps learn from, and with what target and seed. */
export const settingsOf = (table: Table, plan: Plan): string =>
  JSON.stringify([plan.target, plan.seed, plan.testShare, plan.testShare && repeatKey(table, plan)]);

export async function splitOptions(table: Table, plan: Plan): Promise<SplitOptions | undefined> {
  const { testShare, target, seed } = plan;
  if (!testShare) return undefined;
  const [profile] = target ? await table.profile({ columns: [target] }) : [];
  return {
    test: testShare,
    stratify: profile && profile.distinct <= mostClasses ? target : undefined,
    group: repeatKey(table, plan),
    seed,
  };
}
