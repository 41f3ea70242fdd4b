import type { Holds, Step } from 'tablewash/worker';
import { listed } from '../../ui/words.ts';
import { kindOf, titleOf } from '../../workspace/steps.ts';

const words: [Holds, string][] = [
  ['rows', 'whole rows of your data'],
  ['values', 'values from your data'],
  ['statistics', 'statistics of your data'],
];

/** What of the data a saved recipe gives away, and through which steps. */
export function whatItHolds(steps: readonly Step[], isFitted: boolean): { text: string; hasRows: boolean } {
  const holding = (holds: Holds) =>
    steps.filter((step) => kindOf(step)?.optionsHold === holds || (isFitted && kindOf(step)?.stateHolds === holds));
  const parts = words
    .filter(([holds]) => holding(holds).length > 0)
    .map(([holds, text]) => `${text} (${listed([...new Set(holding(holds).map(titleOf))], 2)})`);
  return {
    text: `It holds ${parts.length > 0 ? listed(['column names', ...parts]) : 'column names, and none of your data'}.`,
    hasRows: holding('rows').length > 0,
  };
}
