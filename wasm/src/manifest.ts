import { callForJson } from './engine/call.ts';
import { loadEngine } from './engine/load.ts';
import type { Step } from './generated/steps.ts';
import type { ColumnType } from './table.ts';

/** Columns by name, or by a rule that is turned into names when the step is fitted. */
export type Columns =
  string | readonly string[] | { type?: ColumnType | readonly ColumnType[]; except?: string | readonly string[] };

/** How much of the data a recipe holds for a step, beyond the names of columns. */
export type Holds = 'nothing' | 'statistics' | 'values' | 'rows';

export interface OptionManifest {
  name: string;
  help: string;
  /** What each value is. A `value` is any cell, a `column` is one name, and `columns` is a `Columns`. */
  kind: 'boolean' | 'integer' | 'number' | 'text' | 'choice' | 'value' | 'column' | 'formula' | 'columns';
  /** How the values are arranged. A map is an object. */
  shape: 'one' | 'list' | 'map' | 'mapOfLists';
  required: boolean;
  default?: unknown;
  choices?: string[];
  /** The number of values that a list must have. */
  length?: number;
  atLeast?: number;
  above?: number;
  atMost?: number;
  below?: number;
  /** For the kind `columns`: which it accepts, and which it takes when it is left out. */
  takes?: {
    types: ColumnType[];
    byDefault: 'all' | 'measures' | 'predictors' | 'none' | 'required';
    defaultTypes: ColumnType[];
    target: 'likeAnyOther' | 'whenNamed' | 'never';
  };
}

export interface StepManifest {
  name: Step['step'];
  title: string;
  help: string;
  /** Other words that people use for it, the best known first. */
  keywords: string[];
  /** Options that show it at work. */
  example: Record<string, unknown>;
  /** What defines its right answer, and how it departs from that. Either may be empty. */
  reference: string;
  differences: string;
  /** What a row's result depends on: that row, or the whole table; `fitOnly` where `apply` passes over the step. */
  scope: 'row' | 'table' | 'fitOnly';
  learns: boolean;
  inverts: boolean;
  /** What the step alone holds, and what it holds once fitted. */
  optionsHold: Holds;
  stateHolds: Holds;
  options: OptionManifest[];
}

/** @internal The manifest, once the engine is loaded. */
export const stepManifests = (): StepManifest[] => callForJson('manifest');

/** Every step with its options, for building forms and help. */
export async function manifest(): Promise<StepManifest[]> {
  await loadEngine();
  return stepManifests();
}
