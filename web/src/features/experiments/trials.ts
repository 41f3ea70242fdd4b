// The three experiments, each brought to one shape: a ranking, and a way to adopt its winner.
import { type Control, compareImputers, compareTransforms, judgeRecipe, type Step, type Table } from 'tablewash/worker';
import { capitalised, counted } from '../../ui/words.ts';
import { switchStep } from '../../workspace/plan.ts';
import { run } from '../../workspace/run.ts';
import { addSteps, applyDraft, discardDraft, type Shown } from '../../workspace/shown.ts';
import { titleOf } from '../../workspace/steps.ts';

export interface Entrant {
  label: string;
  score: number;
  /** The scores of the folds, where there are any. */
  spread?: number[];
  detail?: string;
  /** None where the recipe is like this already. */
  adopt?(): void;
}

export interface Ranking {
  title: string;
  caption: string;
  /** What the score measures, and which way is better. */
  measure: string;
  /** By their scores. */
  entrants: Entrant[];
  /** The first; or a simpler one that does nearly as well. */
  winner?: Entrant;
}

export type TrialOptions = Control & { seed: number };

const adding = (steps: Step[]): Entrant['adopt'] => (steps.length > 0 ? () => addSteps(steps) : undefined);

export async function rankImputers(table: Table, column: string, options: TrialOptions): Promise<Ranking[]> {
  const { imputers, hiddenCount } = await compareImputers(table, { column, ...options });
  const entrants = imputers.map(({ step, error, distortion }) => ({
    label: titleOf(step),
    score: error + distortion,
    detail: `Error ${error.toFixed(3)}, distortion ${distortion.toFixed(3)}`,
    adopt: adding([step]),
  }));
  const caption = `Each filled the same ${counted(hiddenCount, 'known value')}, hidden for the trial. Error is how far off it was, and distortion how much it bent their distribution.`;
  return [
    {
      title: `Ways to fill ${column}`,
      caption,
      measure: 'Error plus distortion: lower is better',
      entrants,
      winner: entrants[0],
    },
  ];
}

const mostColumns = 6;

export async function rankTransforms(table: Table, target: string, options: TrialOptions): Promise<Ranking[]> {
  const { columns } = await compareTransforms(table, { target, ...options });
  return columns.slice(0, mostColumns).map(({ column, best, gain, transforms }) => {
    const entrants = transforms.flatMap(({ name, r2, steps }) =>
      r2 === null ? [] : [{ name, label: capitalised(name), score: r2, adopt: adding(steps) }],
    );
    const winner = entrants.find(({ name }) => name === best);
    const verdict =
      best === 'none'
        ? 'No transform helps much.'
        : `${capitalised(best)} lifts the R² of a line through ${target} by ${gain.toFixed(3)}.`;
    const caption =
      best === 'none' || winner === entrants[0] ? verdict : `${verdict} Those above it gain too little more.`;
    return {
      title: `Transforms of ${column}`,
      caption,
      measure: 'Cross-validated R²: higher is better',
      entrants,
      winner,
    };
  });
}

/** No steps at all are a baseline and no offer: a column that gives the target away would make them win. */
function recipesOf({ steps, stepsBefore, preview }: Shown): (Pick<Entrant, 'label' | 'adopt'> & { steps: Step[] })[] {
  const earlier = steps.slice(0, stepsBefore);
  const last = run.peek()?.stages.find(({ step }) => step === steps.at(-1));
  const recipes = preview
    ? [
        { label: 'The recipe', steps: earlier, adopt: discardDraft },
        { label: 'With the preview', steps: preview.error ? [] : steps, adopt: applyDraft },
      ]
    : [
        { label: 'Without its last step', steps: earlier, adopt: last && (() => switchStep(last.id, true)) },
        { label: 'The recipe', steps },
      ];
  return [{ label: 'No steps', steps: [] }, ...recipes.filter((recipe) => recipe.steps.length > 0).reverse()];
}

/** Sets the steps on the page beside the same without the last, on the same folds of the file. */
export async function rankRecipes(now: Shown, target: string, options: TrialOptions): Promise<Ranking[]> {
  const judged = [];
  for (const { steps, ...recipe } of recipesOf(now)) {
    judged.push({ ...recipe, ...(await judgeRecipe(now.fits.start.table, steps, { target, ...options })) });
  }
  const [{ model, metric, rowCount }] = judged;
  const notes = judged.flatMap(({ label, notices }) => notices.map(({ message }) => `${label}: ${message}`));
  const how = `A ${model} model on ${counted(rowCount, 'row')}, with the steps fitted afresh in each fold. The dots are the folds.`;
  const measure = `Cross-validated ${metric === 'r2' ? 'R²' : 'ROC-AUC'}: higher is better`;
  const entrants = judged
    .map(({ label, adopt, score, scores }) => ({ label, adopt, score, spread: scores }))
    .sort((a, b) => b.score - a.score);
  return [
    { title: `Predicting ${target}`, caption: [how, ...notes].join(' '), measure, entrants, winner: entrants[0] },
  ];
}
