import { call } from './engine/call.ts';
import type { Step } from './generated/steps.ts';
import type { ProgressOptions } from './progress.ts';
import type { Table } from './table.ts';

export interface AdviceOptions extends ProgressOptions {
  /** The column that a model will predict. With it, the advice also makes the table ready for that model. */
  target?: string;
  /** The steps that made this table, such as `recipe.steps`, so that the advice neither repeats nor undoes them. */
  done?: readonly Step[];
}

export interface Finding {
  /** Stable, in snake_case: `duplicate_rows`, `sentinel`, `missing_values`... */
  code: string;
  /** `high`: results would be wrong. `medium`: values are missing. `low`: tidying, and preparing for a model. */
  severity: 'high' | 'medium' | 'low';
  /** What to do, in a few words. */
  title: string;
  columns: string[];
  /** What is wrong, with the evidence. */
  message: string;
  /** They work alone, and after those of the earlier findings. Empty where only the user can choose. */
  steps: Step[];
  /** How many of the first `steps` repeat those of earlier findings, and can be left out after those. */
  groundwork: number;
  /** Whether the steps neither remove nor invent information. */
  lossless: boolean;
  alternatives: { title: string; steps: Step[] }[];
}

export interface SpellingGroup {
  /** The commonest spelling, which is proposed for all. */
  label: string;
  /** False where the group rests on a typo that may be another word. `advise` proposes only what is sure. */
  sure: boolean;
  spellings: { text: string; count: number }[];
}

/** What looks wrong in a table, the most serious first, each with the steps that mend it. */
export function advise(table: Table, options: AdviceOptions = {}): Finding[] {
  return call('advise', { ...options, table });
}

/**
 * Labels of a text column that differ only in case, accents, punctuation, word order or one typo.
 * @experimental
 */
export function spellingGroups(table: Table, column: string, options: ProgressOptions = {}): SpellingGroup[] {
  return call('spellingGroups', { ...options, table, column });
}
