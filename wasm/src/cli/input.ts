import { createReadStream, fstatSync, readFileSync, statSync } from 'node:fs';
import { TablewashError } from '../error.ts';
import { requireRoomForRecipe } from '../limits.ts';
import { readCsv } from '../read.ts';
import { sampleCsv } from '../stream.ts';
import type { Table } from '../table.ts';
import { type Given, UsageError } from './command.ts';
import { readingOptions } from './csv-flags.ts';
import { progressBar, tellNotices } from './terminal.ts';

const chunkBytes = 1 << 20;

/** A larger file is not tried in memory, since its table would leave no room for the steps in the engine's 4 GB. */
const mostBytesInMemory = 2e9;

/** Zero for a pipe, whose size is not known. */
const sizeOf = (path: string): number => (path === '-' ? fstatSync(0) : statSync(path)).size;

/** The bytes of a file, or of standard input for `-`, with a bar that shows how far they have been read. */
export function bytesOf(path: string, label: string): AsyncIterable<Uint8Array> {
  if (path === '-' && process.stdin.isTTY) throw new UsageError('Name a file, or pipe one in.');
  if (path !== '-' && statSync(path).isDirectory())
    throw new UsageError(`${path} is a folder. Give the name of a file.`);
  const size = sizeOf(path);
  const show = progressBar(label);
  return (async function* () {
    let done = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path, { highWaterMark: chunkBytes })) {
      done += chunk.length;
      show(size > 0 ? Math.min(done / size, 1) : undefined, done);
      yield chunk;
    }
  })();
}

/** Runs work that holds the whole file in memory. Where it does not fit, the error ends with `wayOut`. */
export async function inMemory<Result>(path: string, wayOut: string, work: () => Promise<Result>): Promise<Result> {
  const name = path === '-' ? 'The input' : path;
  const size = sizeOf(path);
  if (size > mostBytesInMemory) {
    const sizes = `${name} is ${(size / 1e9).toFixed(1)} GB, and at most ${mostBytesInMemory / 1e9} GB are read into memory.`;
    throw new TablewashError('too_large', `${sizes} ${wayOut}`);
  }
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof TablewashError && error.code === 'out_of_memory')) throw error;
    throw new TablewashError(error.code, `${name} does not fit in the engine's 4 GB of memory. ${wayOut}`);
  }
}

/** The whole file, or a sample where `--sample` asks for one. */
export async function readTable(path: string, given: Given, seed?: number): Promise<Table> {
  const [bytes, options, rows] = [bytesOf(path, 'Reading'), readingOptions(given), given.whole('sample')];
  const table = await (rows === undefined ? readCsv(bytes, options) : sampleCsv(bytes, { ...options, rows, seed }));
  tellNotices(table.notices);
  return table;
}

export function readJson(path: string): unknown {
  requireRoomForRecipe(sizeOf(path), path);
  // Unlike `toString`, a decoder drops the BOM that some editors write.
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new TablewashError('bad_recipe', `${path} is not JSON (${(error as Error).message}).`);
  }
}
