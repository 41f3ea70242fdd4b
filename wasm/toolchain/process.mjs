import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The project's root folder. */
export const root = fileURLToPath(new URL('../..', import.meta.url)).replace(/[\\/]$/, '');

/** A failure whose message says all that the user needs, so no stack is printed. */
export class Failure extends Error {}

/** Runs a program in the project's root. With `capture`, returns what it printed, and shows that only if it fails. */
export function run(program, args, { capture = false, env = {}, cwd = root } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: capture ? 'pipe' : 'inherit' });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
    child.on('error', (error) => reject(new Failure(`Could not start ${program}: ${error.message}`)));
    child.on('close', (code) => (code === 0 ? resolve(output) : reject(new Failure(`${output}${program} failed.`))));
  });
}

/** Runs a program that one of the project's npm packages provides. */
export function runInstalled(program, args, options) {
  return run(join(root, 'node_modules/.bin', program), args, options);
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on PATH. */
export function findOnPath(...programs) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(isExecutable);
}

/** Runs a script's work, and turns a `Failure` into its message and exit code 1. */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exitCode = 1;
  }
}
