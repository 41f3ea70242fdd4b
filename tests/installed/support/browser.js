import { chromium } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { preview } from 'vite';
import { afterAll, onTestFinished } from 'vitest';
import { chromiumPath, firefoxPath } from '../../../wasm/toolchain/browser.mjs';

export const isolation = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

let launched;
afterAll(async () => (await launched)?.close());

/** Serves a folder as it is, until the test ends. Returns its URL. */
export async function serveFolder(folder, headers = {}) {
  const server = await preview({
    root: folder,
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    build: { outDir: '.' },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

/** What the page at `url` leaves in `outcome`. An error in the page fails at once. */
export async function outcomeAt(url) {
  launched ??= chromium.launch({ executablePath: await chromiumPath() });
  const page = await (await launched).newPage();
  onTestFinished(() => page.close());
  const failed = new Promise((_, reject) => page.on('pageerror', reject));
  const finished = page
    .goto(url)
    .then(() => page.waitForFunction(() => globalThis.outcome, null, { timeout: 100_000 }));
  return (await Promise.race([finished, failed])).jsonValue();
}

/** The same in Firefox, which Playwright drives only in a build of its own. */
export async function outcomeInFirefox(url) {
  const browser = await launch({ browser: 'firefox', executablePath: await firefoxPath() });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  await page.goto(url);
  return (await page.waitForFunction(() => globalThis.outcome, { timeout: 200_000 })).jsonValue();
}
