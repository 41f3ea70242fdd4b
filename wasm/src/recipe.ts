import type { CsvInput } from './bytes.ts';
import { call, callForJson } from './engine/call.ts';
import { type Disposal, owning } from './engine/disposal.ts';
import { loadEngine } from './engine/load.ts';
import { defineKind, Resource } from './engine/resource.ts';
import { messageOf, TablewashError } from './error.ts';
import type { Step } from './generated/steps.ts';
import { requireRoomForRecipe } from './limits.ts';
import type { ProgressOptions } from './progress.ts';
import { readFollowing } from './read.ts';
import type { ReadOptions } from './read-options.ts';
import { packRow, unpackRow } from './row.ts';
import { applyStream, type StreamOptions } from './stream.ts';
import type { Cell, Notice, Table } from './table.ts';

/** What one step did. */
export interface StepReport {
  step: string;
  /** A sentence: "Filled 177 missing values of Age with the median of each Pclass." */
  summary: string;
  notices: Notice[];
  cellsChanged: number;
  rowsAdded: number;
  rowsRemoved: number;
  columnsAdded: number;
  columnsRemoved: number;
}

export interface FitOptions extends ProgressOptions {
  /** The column that a model will predict. No step predicts from it, and encoders and scalers leave it out. */
  target?: string;
  /** Sets every random choice. By default, 0. */
  seed?: number;
}

export interface ApplyOptions extends ProgressOptions {
  /** Whether steps that remove rows leave them in. By default they do where the recipe has a target. */
  keepRows?: boolean;
}

export interface ApplyResult extends Disposal {
  table: Table;
  report: StepReport[];
}

export interface FitResult extends ApplyResult {
  recipe: Recipe;
}

/** A fitted recipe as JSON, which docs/recipes.md describes. */
export interface SavedRecipe {
  /** The version of the format. */
  tablewash: number;
  [member: string]: unknown;
}

interface Description {
  steps: Step[];
  seed: number;
  target?: string;
  source: Table['source'];
}

/** @internal The engine sorts keys, and people read a step by its name. */
export const nameFirst = ({ step, ...options }: Step) => ({ step, ...options }) as Step;

/** Steps with what they have learned, to replay on other tables. */
export class Recipe extends Resource {
  static {
    defineKind('recipe', Recipe);
  }

  /** The steps alone, with every default filled in, to fit elsewhere. */
  get steps(): Step[] {
    return this.#description().steps.map(nameFirst);
  }

  get target(): string | undefined {
    return this.#description().target;
  }

  get seed(): number {
    return this.#description().seed;
  }

  /** How the file that it was fitted on was read. `null` where there was no file. */
  get source(): Table['source'] {
    return this.#description().source;
  }

  #description(): Description {
    return call('recipe.describe', { recipe: this });
  }

  /** Reads a new file as the first was read, so that `1.250` means the same in both. */
  async readCsv(input: CsvInput, options: ReadOptions = {}): Promise<Table> {
    return readFollowing(input, options, this);
  }

  /** Replays the steps on a table, and learns nothing from it. */
  apply(table: Table, options: ApplyOptions = {}): ApplyResult {
    return call('recipe.apply', { ...options, recipe: this, table });
  }

  /** CSV in and CSV out, a part at a time, so the file may be of any size. No step may need the whole table. */
  applyStream(input: CsvInput, options: StreamOptions = {}): ReadableStream<Uint8Array> {
    return applyStream(this, input, options);
  }

  /** One row in and one row out, with nothing to dispose of. No step removes the row. */
  applyRow(row: object): Record<string, Cell> {
    return unpackRow(call('recipe.applyRow', { recipe: this, ...packRow(row) }));
  }

  /** Undoes the steps that can be undone: scaling, transforms and encodings. */
  invert(table: Table): Table {
    return call('recipe.invert', { recipe: this, table });
  }

  /** The fitted recipe, for `JSON.stringify`. It can hold some of the data: the manifest says what, for each step. */
  toJSON(): SavedRecipe {
    return callForJson('recipe.save', { recipe: this });
  }
}

/** Runs the steps on a table, each learning from what those before it made. */
export function fit(table: Table, steps: readonly Step[], options: FitOptions = {}): FitResult {
  return call('fit', { ...options, table, steps });
}

/** Goes on from an earlier fit, which stays as it is. The result is that of fitting all of the steps at once. */
export function extend(earlier: FitResult, steps: readonly Step[], options: ProgressOptions = {}): FitResult {
  const { table, recipe, report } = call<FitResult>('extend', {
    ...options,
    table: earlier?.table,
    recipe: earlier?.recipe,
    steps,
  });
  return owning({ table, recipe, report: [...earlier.report, ...report] }, [table, recipe]);
}

function jsonOf(saved: unknown): string {
  try {
    return typeof saved === 'string' ? saved : (JSON.stringify(saved) ?? 'null');
  } catch (cause) {
    throw new TablewashError('bad_recipe', `The recipe is not JSON: ${messageOf(cause)}`, { cause });
  }
}

/** A recipe from what `JSON.stringify(recipe)` gave, as text or parsed. */
export async function loadRecipe(saved: string | SavedRecipe): Promise<Recipe> {
  await loadEngine();
  const text = jsonOf(saved);
  requireRoomForRecipe(text.length, 'The text');
  return call('recipe.load', { text: new TextEncoder().encode(text) });
}
