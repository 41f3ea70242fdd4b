import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, findOnPath, run } from './process.mjs';

/** Where toolchains and compiled objects are kept, shared by every checkout. */
export const cacheFolder =
  process.env.TABLEWASH_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tablewash');

export const findConda = () => findOnPath('micromamba', 'mamba', 'conda');

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

/** Keeps two checkouts from creating one environment at once. A lock whose process has ended is taken over. */
async function whileLocked(lock, work) {
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      await sleep(1000);
      if (existsSync(lock) && !isRunning(Number(readFileSync(lock, 'utf8')))) rmSync(lock, { force: true });
    }
  }
  try {
    await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/**
 * The folder of a conda-forge environment with these packages, created on first use. Its programs are in `bin`.
 * The folder's name depends on the packages, so changing a pin makes a new one.
 */
export async function condaEnvironment(name, packages) {
  const prefix = join(
    cacheFolder,
    `${name}-${createHash('sha256').update(packages.join(' ')).digest('hex').slice(0, 8)}`,
  );
  const marker = join(prefix, '.complete');
  if (existsSync(marker)) return prefix;

  const conda = findConda();
  if (!conda) {
    throw new Failure(
      `The ${name} environment comes from conda-forge. Install micromamba, mamba or conda, and try again:\n` +
        'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
    );
  }
  mkdirSync(cacheFolder, { recursive: true });
  await whileLocked(`${prefix}.lock`, async () => {
    if (existsSync(marker)) return;
    console.error(`Creating the ${name} environment in ${prefix}. This happens once.`);
    rmSync(prefix, { recursive: true, force: true });
    await run(conda, ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages], {
      capture: true,
    });
    writeFileSync(marker, '');
  });
  return prefix;
}
