import { type Control, extend, type FitResult, fit, type Step, type Table } from 'tablewash/worker';
import { codeOf, messageOf } from '../../workspace/activity.ts';
import { kindOf } from '../../workspace/steps.ts';
import { namesIn } from '../steps/control.ts';

/** For each column that a recipe names, the column of this file that stands for it. */
export type Mapping = ReadonlyMap<string, string>;

/** The step that gives this file's columns the recipe's names, if any differ. */
export const renaming = (mapping: Mapping): Step[] =>
  mapping.size > 0
    ? [{ step: 'columns.rename', names: Object.fromEntries([...mapping].map(([wanted, own]) => [own, wanted])) }]
    : [];

export function namesUsedBy(step: Step): string[] {
  const given = { ...step } as Record<string, unknown>;
  if (step.step === 'columns.rename') return Object.keys(step.names ?? {});
  return (
    kindOf(step)
      ?.options.filter(({ kind }) => kind === 'column' || kind === 'columns')
      .flatMap(({ name }) => namesIn(given[name])) ?? []
  );
}

/**
 * The columns that `steps` name and do not find. Only running them tells a column of the file from one that an earlier
 * step makes, so `table` should be short.
 */
export async function absentColumns(
  table: Table,
  steps: readonly Step[],
  target: string | undefined,
  control: Control,
): Promise<string[]> {
  const namesOf = ({ columns }: Table) => new Set(columns.map(({ name }) => name));
  const absent = new Set<string>();
  let result: FitResult = await fit(table, [], { target: target && namesOf(table).has(target) ? target : undefined });
  for (const step of steps) {
    const present = namesOf(result.table);
    const lacking = namesUsedBy(step).filter((name) => !present.has(name));
    try {
      const next = await extend(result, [step], control);
      result.dispose();
      result = next;
    } catch (error) {
      // A formula's columns are known only to the engine, whose message quotes the one at fault first.
      const quoted =
        lacking.length === 0 && codeOf(error) === 'unknown_column' ? messageOf(error).match(/"(.+?)"/)?.[1] : undefined;
      for (const name of quoted ? [quoted] : lacking) absent.add(name);
    }
  }
  result.dispose();
  return [...absent];
}

const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Pairs the names that differ only in case, spaces or punctuation. */
export function likelyMapping(absent: readonly string[], { columns }: Table): Mapping {
  const ownNames = new Map(columns.map(({ name }) => [plain(name), name] as const).reverse());
  const pairs = absent.map((wanted) => [wanted, ownNames.get(plain(wanted))]);
  return new Map(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined));
}
