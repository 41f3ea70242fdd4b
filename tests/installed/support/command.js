import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { root } from '../../../wasm/toolchain/process.mjs';
import { temporaryFolder } from './project.js';

export const commandPath = join(root, 'dist/cli.js');

/** The first thing that a running command prints. Fails if it ends without printing. */
export async function firstOutput(child) {
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) return String(chunk);
  throw new Error(await text(child.stderr));
}

/** A folder with these files, in which to run the command. An object is saved as JSON. */
export function folderWith(files = {}) {
  const cwd = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(
      join(cwd, name),
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
  const argumentsOf = (line) => [commandPath, ...line.split(' ').filter(Boolean)];
  return {
    path: (name) => join(cwd, name),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    list: () => readdirSync(cwd).sort(),
    /** Runs to the end. Returns `{ status, stdout, stderr }`. */
    run: (line, options) =>
      spawnSync(process.execPath, argumentsOf(line), { cwd, encoding: 'utf8', maxBuffer: 1e9, ...options }),
    /** Runs until the test ends. */
    start(line) {
      const child = spawn(process.execPath, argumentsOf(line), { cwd });
      onTestFinished(() => child.kill());
      return child;
    },
  };
}
