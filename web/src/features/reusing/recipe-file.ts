// Opens downloaded steps, or a fitted recipe.
import { loadRecipe, type Step } from 'tablewash/worker';
import { messageOf, toast } from '../../workspace/activity.ts';
import { entryOf, type Plan } from '../../workspace/plan.ts';
import { source } from '../../workspace/source.ts';
import { offerFitted, offerSteps } from './offers.tsx';

/** From a list of steps, or an object that has them with a target and a seed. The engine checks each step. */
function planIn(given: unknown): Plan {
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
  const recipe = given?.tablewash ? await loadRecipe(text) : undefined;
  const offered = planIn(recipe ?? given);
  const opened = source.peek();
  const refit = () => offerSteps({ origin: `the steps of ${file.name}`, offered });
  if (!opened) toast.value = { text: `${file.name} is a recipe. Open the table first, and then the recipe.` };
  else if (recipe) offerFitted(file.name, recipe, opened, refit);
  else refit();
}

export function openRecipeFile(file: File): Promise<void> {
  return offer(file).catch((error) => {
    toast.value = { text: `${file.name} could not be loaded. ${messageOf(error)}`, isError: true };
  });
}
