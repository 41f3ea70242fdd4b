import { randomUUID } from 'node:crypto';
import { accessSync, constants, fstatSync, realpathSync, renameSync, rmSync, type Stats, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UsageError } from './command.ts';
import { hideBar, stopBars } from './terminal.ts';

export type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** A file to write. `-` is standard output. */
export interface Output {
  path: string;
  content: Content;
}

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const statsOf = (path: string, standard: number): Stats | undefined =>
  path === '-' ? fstatSync(standard) : statSync(path, { throwIfNoEntry: false });

/** By identity and not by name, so that links and other spellings of a path are caught. */
const areSameFile = (a?: Stats, b?: Stats) => a?.isFile() === true && a.dev === b?.dev && a.ino === b.ino;

/** Fails now, and not after the work, on outputs that cannot be written or that would replace an input or each other. */
export function checkOutputs(outputs: string[], inputs: string[]): void {
  outputs.forEach((path, index) => {
    const stats = statsOf(path, 1);
    const name = path === '-' ? 'Standard output' : path;
    if (inputs.some((input) => areSameFile(stats, statsOf(input, 0)))) {
      throw new UsageError(`${name} is also an input, and would be lost. Write to another file.`);
    }
    if (
      outputs.slice(0, index).some((other) => resolve(other) === resolve(path) || areSameFile(stats, statsOf(other, 1)))
    ) {
      throw new UsageError(`${name} would get two outputs. Give each its own file.`);
    }
    if (stats?.isDirectory()) throw new UsageError(`${name} is a folder. Give the name of a file.`);
    if (path !== '-') accessSync(stats ? path : dirname(path), constants.W_OK);
  });
}

async function writeFile(path: string, content: Content, flags: string, mode?: number): Promise<void> {
  const file = await open(path, flags, mode);
  try {
    for await (const chunk of content) await file.writeFile(chunk);
    if (flags === 'wx') await file.sync();
  } finally {
    await file.close();
  }
}

/** Writes each file beside its place, and moves them all into place once all are whole. */
export async function writeOutputs(outputs: Output[]): Promise<void> {
  const drafts = new Map<string, string>();
  const discard = () => {
    for (const draft of drafts.keys()) rmSync(draft, { force: true });
  };
  const interrupt = (signal: NodeJS.Signals) => {
    discard();
    hideBar();
    process.kill(process.pid, signal);
  };
  for (const signal of signals) process.once(signal, interrupt);
  try {
    for (const { path, content } of outputs) {
      const stats = statsOf(path, 1);
      if (path === '-' && process.stdout.isTTY) stopBars();
      if (path === '-') await pipeline(content, process.stdout, { end: false });
      // A device or a named pipe cannot be replaced.
      else if (stats && !stats.isFile()) await writeFile(path, content, 'w');
      else {
        const place = stats ? realpathSync(path) : path;
        const draft = join(dirname(place), `.${basename(place)}.${randomUUID().slice(0, 8)}.part`);
        drafts.set(draft, place);
        await writeFile(draft, content, 'wx', stats?.mode);
      }
    }
    for (const [draft, place] of drafts) renameSync(draft, place);
  } finally {
    discard();
    for (const signal of signals) process.off(signal, interrupt);
  }
}
