// Keeps the engine's results in step with the file and the plan.
import { batch, effect, signal, untracked } from '@preact/signals';
import { type Control, type FitResult, fit, type Step, type StepReport, split, type Table } from 'tablewash/worker';
import { Attempt, codeOf, messageOf, showError, toast, track } from './activity.ts';
import { Fits } from './fits.ts';
import { changePlan, type Entry, type Plan, plan, switchStep } from './plan.ts';
import { source } from './source.ts';
import { titleOf } from './steps.ts';
import { settingsOf, splitOptions } from './test-split.ts';

/** A step that is off or that failed has no report, and the rest run without it. */
export interface Stage extends Entry {
  report?: StepReport;
  error?: string;
}

export interface Run {
  plan: Plan;
  fits: Fits;
  stages: Stage[];
  /** After the last step. */
  result: FitResult;
}

/** The latest run that has finished. */
export const run = signal<Run | undefined>(undefined);
export const isRunning = signal(false);

const tries = signal(0);

/** Runs again the steps that failed. */
export function retry(): void {
  tries.value++;
}

export const stepsThatRan = (stages: readonly Stage[]): Step[] =>
  stages.filter(({ report }) => report).map(({ step }) => step);

/** The page shows a step's message beside it, and counts steps that are off, so the engine's numbering is left out. */
export const stepMessage = (error: unknown): string =>
  messageOf(error).replace(/^Step \d+(?: \([\w.]+\))?: (.)/, (_, first: string) => first.toUpperCase());

let latest: { table: Table; settings: string; fits: Fits } | undefined;

async function fitsFor(table: Table, wanted: Plan): Promise<Fits> {
  const settings = settingsOf(table, wanted);
  if (latest?.table === table && latest.settings === settings) return latest.fits;
  // Another way of reading the file can have taken the target away.
  const target = table.columns.find(({ name }) => name === wanted.target)?.name;
  const splitting = await splitOptions(table, { ...wanted, target });
  const parts = splitting && (await split(table, splitting));
  const fits = new Fits(await fit(parts?.train ?? table, [], { target, seed: wanted.seed }), parts?.test, splitting);
  parts?.train.dispose();
  latest = { table, settings, fits };
  return fits;
}

/** A warning on the order of steps numbers those that ran, and the list numbers them all. */
function renumbered(report: StepReport, earlier: Stage[]): StepReport {
  const places = [...earlier.flatMap((stage, index) => (stage.report ? [index + 1] : [])), earlier.length + 1];
  const inList = (message: string) =>
    message.replace(/(?<=\b(?:Move|before) step )\d+/g, (number) => String(places[Number(number) - 1] ?? number));
  return { ...report, notices: report.notices.map((notice) => ({ ...notice, message: inList(notice.message) })) };
}

async function runStage(fits: Fits, earlier: Stage[], entry: Entry, attempt: Attempt): Promise<Stage> {
  if (entry.isOff) return entry;
  const steps = [...stepsThatRan(earlier), entry.step];
  const work = async (control: Control) => {
    await fits.result(steps, control);
    await freeUnused(fits, steps, steps.slice(0, -1));
  };
  try {
    if (!fits.report(steps)) await track(titleOf(entry.step), work, attempt.signal);
    return { ...entry, report: renumbered(fits.report(steps) as StepReport, earlier) };
  } catch (error) {
    if (codeOf(error) === 'cancelled' && attempt.isWanted) {
      switchStep(entry.id, true);
      toast.value = { text: `Stopped “${titleOf(entry.step)}” and switched it off.` };
    }
    return { ...entry, error: stepMessage(error) };
  }
}

/** The lists of steps whose tables are on the page. */
export const inUse = new Map<string, readonly Step[]>();

export const freeUnused = (fits: Fits, ...also: Step[][]): Promise<void> =>
  fits.keepOnly(() => [...inUse.values(), ...also]);

async function runPlan(table: Table, wanted: Plan, attempt: Attempt): Promise<void> {
  const fits = await fitsFor(table, wanted);
  const stages: Stage[] = [];
  for (const entry of wanted.entries) {
    if (attempt.isWanted) stages.push(await runStage(fits, stages, entry, attempt));
  }
  if (!attempt.isWanted) return;
  const result = await fits.result(stepsThatRan(stages), { signal: attempt.signal });
  if (attempt.isWanted) finish({ plan: wanted, fits, stages, result });
}

function finish(finished: Run | undefined): void {
  inUse.set('result', stepsThatRan(finished?.stages ?? []));
  batch(() => {
    run.value = finished;
    isRunning.value = false;
  });
}

effect(() => {
  const [table, wanted] = [source.value?.table, plan.value, tries.value];
  if (!table) return finish(undefined);
  const attempt = new Attempt();
  isRunning.value = true;
  untracked(() => runPlan(table, wanted, attempt)).catch((error) => {
    if (!attempt.isWanted) return;
    // A table can be too small to split.
    if (wanted.testShare) changePlan({ testShare: undefined });
    else finish(undefined);
    showError(error);
  });
  return attempt.abandon;
});
