// Steps and recipes that were made for one file, on another.
import { loadRecipe, type Step } from 'tablewash/worker';
import { openLayer } from '../../ui/layer.tsx';
import { messageOf, toast } from '../../workspace/activity.ts';
import { entryOf, type Plan } from '../../workspace/plan.ts';
import { source } from '../../workspace/source.ts';
import { FittedDialog } from './fitted-dialog.tsx';
import { StepsDialog } from './steps-dialog.tsx';

export function offerSteps(origin: string, offered: Plan): void {
  const opened = source.peek();
  if (opened) openLayer(<StepsDialog key={Symbol()} origin={origin} offered={offered} opened={opened} />);
}

/** From a list of steps, or an object that has them with a target and a seed. The engine checks each step. */
function planOf(given: unknown): Plan {
  const { steps, target, seed } = (Array.isArray(given) ? { steps: given } : Object(given)) as Record<string, unknown>;
  if (!Array.isArray(steps) || !steps.every((step) => typeof step?.step === 'string')) {
    throw new Error('It is neither steps nor a recipe saved by tablewash. To clean a table, save it as CSV.');
  }
  return {
    entries: steps.map((step: Step) => entryOf(step)),
    target: typeof target === 'string' ? target : undefined,
    seed: Number.isSafeInteger(seed) ? Number(seed) : 0,
  };
}

async function offer(file: File): Promise<void> {
  const text = await file.text();
  const given = JSON.parse(text);
  const recipe = given?.steps?.[0]?.given ? await loadRecipe(text) : undefined;
  const offered = planOf(recipe ?? given);
  const opened = source.peek();
  const refit = () => offerSteps(`the steps of ${file.name}`, offered);
  if (!opened) toast.value = { text: `${file.name} is a recipe. Open the table first, and then the recipe.` };
  else if (recipe)
    openLayer(<FittedDialog key={Symbol()} name={file.name} recipe={recipe} opened={opened} onRefit={refit} />);
  else refit();
}

export function openRecipeFile(file: File): Promise<void> {
  return offer(file).catch((error) => {
    toast.value = { text: `${file.name} could not be loaded. ${messageOf(error)}`, isError: true };
  });
}
