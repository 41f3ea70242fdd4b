import { type CsvInput, sizeOf, Utf8Source } from './bytes.ts';
import { call } from './engine/call.ts';
import { loadEngine } from './engine/load.ts';
import type { Resource } from './engine/resource.ts';
import { requireRecord } from './incoming.ts';
import { tellProgress } from './progress.ts';
import type { ReadOptions } from './read-options.ts';
import type { Recipe } from './recipe.ts';
import type { Table } from './table.ts';

/** Of the time that reading takes, about so much goes by before the columns get their types. */
const parsingShare = 0.8;

/** The encoding that was named for the file that the recipe was fitted on. */
function encodingOf(recipe: Recipe | undefined): string | undefined {
  const source = recipe?.source;
  return source?.detected?.includes('encoding') ? undefined : source?.encoding;
}

function* batchesOf(reader: Resource | undefined): Generator<Table> {
  for (;;) {
    const batch = call<Table | null>('csv.takeBatch', { reader });
    if (!batch) return;
    yield batch;
  }
}

async function* readTables(
  input: CsvInput,
  given: ReadOptions,
  recipe: Recipe | undefined,
  inBatches: boolean,
): AsyncGenerator<Table> {
  requireRecord(given, "The options of readCsv() must be an object: { delimiter: ';' }.");
  await loadEngine();
  const { onProgress, ...options } = given;
  const inherited = encodingOf(recipe);
  const source = new Utf8Source(input, options.encoding, inherited);
  const size = sizeOf(input);
  let reader: Resource | undefined;
  try {
    for await (const bytes of source) {
      const { encoding } = source;
      const detected = [
        ...(options.detected ?? []),
        ...(options.encoding || encoding === inherited ? [] : ['encoding']),
      ];
      reader ??= call<Resource>('csv.openReader', { options: { ...options, encoding, detected }, recipe });
      if (!call<boolean>('csv.push', { reader, bytes })) break;
      tellProgress(onProgress, size ? (source.taken / size) * (inBatches ? 1 : parsingShare) : 0);
      if (inBatches) yield* batchesOf(reader);
    }
    if (inBatches) {
      call('csv.end', { reader });
      yield* batchesOf(reader);
    }
    const done = inBatches ? 1 : parsingShare;
    const onTyping = onProgress && ((share: number) => onProgress(done + share * (1 - done)));
    yield call<Table>('csv.finish', { reader, onProgress: onTyping });
  } finally {
    reader?.dispose();
  }
}

/** @internal Reads as the file that `recipe` was fitted on was read, where there is one. */
export async function readFollowing(input: CsvInput, options: ReadOptions, recipe?: Recipe): Promise<Table> {
  const tables = readTables(input, options, recipe, false);
  const { value } = await tables.next();
  await tables.return(undefined);
  return value;
}

/** @internal The same, as a table for every few megabytes, and at least one. The caller disposes of each. */
export const readBatches = (input: CsvInput, options: ReadOptions = {}, recipe?: Recipe): AsyncGenerator<Table> =>
  readTables(input, options, recipe, true);

/** A table from CSV text or bytes. What was set aside, mended or left undecided is in its `notices`. */
export async function readCsv(input: CsvInput, options: ReadOptions = {}): Promise<Table> {
  return readFollowing(input, options);
}
