// Files larger than memory, a batch of rows at a time.

import type { CsvInput } from './bytes.ts';
import { streamOf } from './chunks.ts';
import { call } from './engine/call.ts';
import { loadEngine } from './engine/load.ts';
import type { Resource } from './engine/resource.ts';
import { TablewashError } from './error.ts';
import { type StepManifest, stepManifests } from './manifest.ts';
import type { ProgressOptions } from './progress.ts';
import { readBatches } from './read.ts';
import type { ReadOptions } from './read-options.ts';
import type { ApplyResult, Recipe } from './recipe.ts';
import { type StreamReport, Tally } from './stream-report.ts';
import type { Table } from './table.ts';
import { csvParts, type WriteOptions } from './write.ts';

export interface StreamOptions extends ProgressOptions {
  /** Whether steps that remove rows leave them in. By default they do where the recipe has a target. */
  keepRows?: boolean;
  /** Options of `readCsv`, on top of those that the recipe holds. */
  read?: ReadOptions;
  /** Options of `toCsv`. */
  write?: WriteOptions;
  /** Hears what was done, just before the stream ends. */
  onReport?: (report: StreamReport) => void;
}

export interface SampleOptions extends ReadOptions {
  /** How many rows to keep. A shorter file is kept whole. */
  rows: number;
  /** By default, 0. */
  seed?: number;
}

/** @internal "Step 2 (rows.sort)" for the first of the steps with this scope, if there is one. */
export function firstStepOf(steps: readonly { step: string }[], scope: StepManifest['scope']): string | undefined {
  const names = new Set<string>(stepManifests().flatMap((step) => (step.scope === scope ? step.name : [])));
  const index = steps.findIndex((step) => names.has(step?.step));
  return index === -1 ? undefined : `Step ${index + 1} (${steps[index].step})`;
}

/** @internal The CSV of each batch with the recipe applied. */
export async function* appliedChunks(
  recipe: Recipe,
  input: CsvInput,
  options: StreamOptions,
): AsyncGenerator<Uint8Array> {
  const { keepRows, read, onProgress, onReport } = options;
  let { write } = options;
  const tally = new Tally();
  using run = call<Resource>('batches.open', { recipe, keepRows, writesCommas: write?.decimal === ',' });
  for await (using batch of readBatches(input, { ...read, onProgress }, recipe)) {
    using applied = call<ApplyResult>('batches.apply', { run, table: batch });
    tally.add(batch, applied, write?.escapeFormulas === false ? 0 : applied.table.countFormulas());
    yield* csvParts(applied.table, write);
    write = { ...write, header: false, bom: false };
  }
  onReport?.(tally.report());
}

/** @internal */
export function applyStream(recipe: Recipe, input: CsvInput, options: StreamOptions): ReadableStream<Uint8Array> {
  const { keepRows, read, write, onProgress, onReport, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) {
    const known = 'It has keepRows, read, write, onProgress and onReport.';
    throw new TablewashError('unknown_option', `applyStream() has no option "${unknown}". ${known}`);
  }
  const step = firstStepOf(recipe.steps, 'table');
  if (step) {
    const advice = 'Use recipe.apply() on a table in memory, or fit a recipe without it.';
    throw new TablewashError(
      'needs_whole_table',
      `${step} needs the whole table, so it cannot run on a stream. ${advice}`,
    );
  }
  // The stream has a copy of its own, so the caller may dispose of the recipe at once.
  const own = call<Recipe>('recipe.copy', { recipe });
  async function* chunks() {
    using held = own;
    yield* appliedChunks(held, input, options);
  }
  return streamOf(chunks());
}

/** A random sample of the rows of a file of any size, in their order, to fit a recipe on. */
export async function sampleCsv(input: CsvInput, options: SampleOptions): Promise<Table> {
  await loadEngine();
  const { rows, seed, ...read } = { ...options };
  using sample = call<Resource>('sample.open', { rows, seed });
  for await (using table of readBatches(input, read)) call('sample.add', { sample, table });
  return call('sample.finish', { sample });
}
