import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { condaEnvironment } from './conda.mjs';
import { Failure, findOnPath, run, runInstalled } from './process.mjs';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The path of a Chromium for tests: `CHROMIUM`, else one on PATH, else one that is installed now. */
export async function chromiumPath() {
  const present = process.env.CHROMIUM ?? findOnPath(...names);
  if (present) return present;

  const downloaded = (await import('@playwright/test')).chromium.executablePath();
  if (existsSync(downloaded)) return downloaded;
  try {
    await runInstalled('playwright', ['install', 'chromium']);
    return downloaded;
  } catch {
    if (process.getuid?.() !== 0 || !findOnPath('apt-get')) {
      throw new Failure('The browser tests need Chromium or Chrome. Put one on PATH, or set CHROMIUM to its path.');
    }
    await run('apt-get', ['update']);
    await run('apt-get', ['install', '-y', 'chromium'], { env: { DEBIAN_FRONTEND: 'noninteractive' } });
    return findOnPath('chromium');
  }
}

/** The path of a Firefox for tests: `FIREFOX`, else one on PATH, else conda-forge's, which is installed now. */
export async function firefoxPath() {
  const present = process.env.FIREFOX ?? findOnPath('firefox', 'firefox-esr');
  return present ?? join(await condaEnvironment('firefox', ['firefox']), 'bin', 'firefox');
}
