// The three experiments, each brought to one shape: a ranking, and the steps that adopt each entry.
import { type Control, compareImputers, compareTransforms, judgeRecipe, type Step, type Table } from 'tablewash/worker';
import { capitalised, counted } from '../../ui/words.ts';
import { titleOf } from '../../workspace/steps.ts';

export interface Entrant {
  label: string;
  score: number;
  /** The scores of the folds, where there are any. */
  spread?: number[];
  detail?: string;
  /** None where there is nothing to add to the recipe. */
  steps: Step[];
}

export interface Ranking {
  title: string;
  caption: string;
  /** What the score measures, and which way is better. */
  measure: string;
  /** The best first. */
  entrants: Entrant[];
}

export async function rankImputers(
  table: Table,
  column: string,
  options: Control & { seed: number },
): Promise<Ranking[]> {
  const { imputers, hiddenCount } = await compareImputers(table, { column, ...options });
  const entrants = imputers.map(({ step, error, distortion }) => ({
    label: titleOf(step),
    score: error + distortion,
    detail: `Error ${error.toFixed(3)}, distortion ${distortion.toFixed(3)}`,
    steps: [step],
  }));
  const caption = `Each filled the same ${counted(hiddenCount, 'known value')}, hidden for the trial. Error is how far off it was, and distortion how much it bent their distribution.`;
  return [{ title: `Ways to fill ${column}`, caption, measure: 'Error plus distortion: lower is better', entrants }];
}

const mostColumns = 6;

export async function rankTransforms(
  table: Table,
  target: string,
  options: Control & { seed: number },
): Promise<Ranking[]> {
  const { columns } = await compareTransforms(table, { target, ...options });
  return columns.slice(0, mostColumns).map(({ column, best, gain, transforms }) => ({
    title: `Transforms of ${column}`,
    caption:
      best === 'none'
        ? 'No transform helps.'
        : `With ${best}, a straight line explains ${gain.toFixed(3)} more of ${target}.`,
    measure: 'Cross-validated R²: higher is better',
    entrants: transforms.flatMap(({ name, r2, steps }) =>
      r2 === null ? [] : [{ label: capitalised(name), score: r2, steps }],
    ),
  }));
}

/** Sets `recipes` side by side on the same folds of the file. */
export async function rankRecipes(
  file: Table,
  recipes: [label: string, steps: Step[]][],
  options: Control & { seed: number; target: string },
): Promise<Ranking[]> {
  const judged = [];
  for (const [label, steps] of recipes) judged.push({ label, ...(await judgeRecipe(file, steps, options)) });
  const [{ model, metric, rowCount }] = judged;
  const notes = judged.flatMap(({ label, notices }) => notices.map(({ message }) => `${label}: ${message}`));
  return [
    {
      title: `Predicting ${options.target}`,
      caption: [
        `A ${model} model on ${counted(rowCount, 'row')}, with the steps fitted afresh in each fold. The dots are the folds.`,
        ...notes,
      ].join(' '),
      measure: `Cross-validated ${metric === 'r2' ? 'R²' : 'ROC-AUC'}: higher is better`,
      entrants: judged
        .map(({ label, score, scores }) => ({ label, score, spread: scores, steps: [] }))
        .sort((a, b) => b.score - a.score),
    },
  ];
}
