import { statSync } from 'node:fs';
import { advise, type Finding } from '../advice.ts';
import { loadEngine } from '../engine/load.ts';
import { TablewashError } from '../error.ts';
import type { Step } from '../generated/steps.ts';
import { stepManifests } from '../manifest.ts';
import { fit, loadRecipe, nameFirst, type Recipe } from '../recipe.ts';
import { firstStepOf } from '../stream.ts';
import { counted } from '../stream-report.ts';
import type { Table } from '../table.ts';
import { type Command, type Given, UsageError } from './command.ts';
import { outputFlags, readingFlags } from './csv-flags.ts';
import { inMemory, readJson, readTable } from './input.ts';
import { checkOutputs, type Output } from './output.ts';
import { outputPath, writeStream, writeTable } from './result.ts';
import { progressBar, tell, tellNotices, warn } from './terminal.ts';

interface Plan {
  steps?: Step[];
  target?: string;
  seed?: number;
}

const wayOut =
  'Add --sample 200000 to fit on a random sample of that many rows, and then stream the whole file through.';

/** From a list of steps, from what the page and `--save-steps` write, or from a fitted recipe. */
async function savedPlan(path: string): Promise<Plan> {
  const saved = Object(readJson(path));
  if (Array.isArray(saved)) return { steps: saved };
  if (!Array.isArray(saved.steps)) throw new TablewashError('bad_recipe', `${path} holds no list of steps.`);
  return saved.tablewash === undefined ? saved : loadRecipe(saved);
}

async function planOf(given: Given): Promise<Plan> {
  const path = given.text('steps');
  const { steps, target, seed } = path === undefined ? ({} as Plan) : await savedPlan(path);
  return { steps, target: given.text('target') ?? target, seed: given.whole('seed') ?? seed };
}

/** Why these steps could not follow a sample to the whole file, if they could not. */
function obstacleToSampling(steps: Step[]): string | undefined {
  if (steps.some((step) => step?.step === 'encode.target')) {
    return 'encode.target cannot be used with --sample: the sampled rows would see their own target. Use encode.frequency.';
  }
  const step = firstStepOf(steps, 'table') ?? firstStepOf(steps, 'fitOnly');
  return step && `${step} needs the whole table, so it cannot be used with --sample. Leave it out.`;
}

/** The advised steps that lose nothing, and the other findings. */
function adviceOn(table: Table, target: string | undefined, isSample: boolean): [Step[], Finding[]] {
  const findings = advise(table, { target, onProgress: progressBar('Examining') });
  const isTaken = ({ lossless, steps }: Finding) =>
    lossless && steps.length > 0 && !(isSample && obstacleToSampling(steps));
  // Findings repeat the steps of others that they rest on.
  const steps = new Map(
    findings.filter(isTaken).flatMap(({ steps }) => steps.map((step) => [JSON.stringify(step), step])),
  );
  return [[...steps.values()], findings.filter((finding) => !isTaken(finding))];
}

function tellFindings(findings: Finding[]): void {
  if (findings.length > 0) tell('\nLeft as it is. To mend any of this, put its steps in a file for --steps:');
  for (const { message, steps } of findings) {
    tell([`- ${message}`, ...steps.map((step) => `    ${JSON.stringify(nameFirst(step))}`)].join('\n'));
  }
}

function tellWhatItHolds(path: string, recipe: Recipe, isFitted: boolean): void {
  const used = stepManifests().filter(({ name }) => recipe.steps.some(({ step }) => step === name));
  for (const kind of ['rows', 'values', 'statistics']) {
    const holders = used.filter(
      ({ optionsHold, stateHolds }) => optionsHold === kind || (isFitted && stateHolds === kind),
    );
    if (holders.length > 0)
      warn(`Note: ${path} holds ${kind} of your data, for ${holders.map(({ name }) => name).join(', ')}.`);
  }
}

function savedFiles(given: Given, recipe: Recipe): Output[] {
  const { target, seed, steps } = recipe;
  return ['save-steps', 'save-fitted'].flatMap((flag) => {
    const [path, isFitted] = [given.text(flag), flag === 'save-fitted'];
    if (path === undefined) return [];
    tellWhatItHolds(path, recipe, isFitted);
    return {
      path,
      content: [isFitted ? JSON.stringify(recipe) : JSON.stringify({ target, seed, steps }, null, 2), '\n'],
    };
  });
}

async function cleanFile(given: Given, path: string, plan: Plan): Promise<void> {
  const { target, seed } = plan;
  const isSample = given.has('sample');
  const table = await readTable(path, given, seed);
  const [steps, findings] = plan.steps ? [plan.steps, []] : adviceOn(table, target, isSample);
  const fitted = fit(table, steps, { target, seed, onProgress: progressBar('Cleaning') });
  const files = savedFiles(given, fitted.recipe);
  if (isSample) {
    tell(`Fitted on a sample of ${counted(table.rowCount, 'row')}.`);
    tellNotices(fitted.report.flatMap(({ notices }) => notices));
    for (const used of [table, fitted.table]) used.dispose();
    await writeStream(given, fitted.recipe, path, false, files);
  } else await writeTable(given, fitted, files);
  tellFindings(findings);
}

export const clean: Command = {
  usage: 'clean [DATA.csv] [--steps STEPS.json] [--target NAME] [-o OUT.csv]',
  summary: 'Fit steps on a file, and write the result.',
  details: `Without --steps it runs the advised steps that lose nothing, and lists the rest. "tablewash steps" describes
the steps. Without a file, or with -, it reads standard input.`,
  flags: {
    Options: {
      steps: { value: 'FILE', help: 'A JSON list of steps, or steps that the page saved' },
      target: { value: 'NAME', help: 'The column that a model will predict' },
      seed: { value: 'N', help: 'Sets every random choice [0]' },
      sample: { value: 'ROWS', help: 'Fit on a random sample, and stream the whole file through' },
      'save-steps': { value: 'FILE', help: 'Save the steps alone, to fit on other files' },
      'save-fitted': { value: 'FILE', help: 'Save the fitted recipe, for "tablewash apply"' },
    },
    Writing: outputFlags,
    Reading: readingFlags,
  },
  operands: [0, 1],
  async run(given) {
    const [path = '-'] = given.operands;
    const named = (...flags: string[]) => flags.flatMap((flag) => given.text(flag) ?? []);
    checkOutputs([outputPath(given), ...named('save-steps', 'save-fitted')], [path, ...named('steps')]);
    const plan = await planOf(given);
    if (!given.has('sample')) return inMemory(path, wayOut, () => cleanFile(given, path, plan));

    if (path === '-' || !statSync(path).isFile())
      throw new UsageError('--sample reads the data twice, so it needs a file and not a pipe.');
    await loadEngine();
    const obstacle = obstacleToSampling(plan.steps ?? []);
    if (obstacle) throw new TablewashError('needs_whole_table', obstacle);
    await cleanFile(given, path, plan);
  },
};
