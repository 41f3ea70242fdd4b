// Times the whole job in the built page, in Chromium, from choosing the file to the end of the download.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumPath } from '../../wasm/toolchain/browser.mjs';
import { Failure, root } from '../../wasm/toolchain/process.mjs';
import { Workbench } from '../web/support/workbench.js';
import { mixed } from './data.mjs';
import { categories, measures } from './peers/whole-job.mjs';

const port = 4183;
const steps = [
  ['rows.dedupe'],
  ['impute.median', measures],
  ['outliers.iqr', measures, { Action: 'Cap' }],
  ['one-hot', categories],
  ['scale.standard', measures],
];

/** Runs in the page. A browser reports only tasks of over 50 ms. */
function watch() {
  const seen = { longTasks: [] };
  globalThis.seen = seen;
  new PerformanceObserver((list) => seen.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
  new MutationObserver(() => {
    if (document.querySelector('.first-rows')) seen.chosen ??= performance.now();
    if (document.querySelector('.glimpse td, .cell:not(:empty)')) seen.firstRows ??= performance.now();
    if (document.querySelector('.cell:not(:empty)')) seen.grid ??= performance.now();
  }).observe(document.body, { childList: true, subtree: true });
}

async function timeJob(browser, data) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(300_000);
  const bench = new Workbench(page);
  const settled = () => page.locator('.advice[aria-busy=false]').waitFor();
  await page.goto(`http://localhost:${port}/`, { waitUntil: 'networkidle' });
  await page.evaluate(watch);
  const chooser = page.waitForEvent('filechooser');
  await bench.button('Choose a file').click();
  const path = data.path();
  const start = performance.now();
  await (await chooser).setFiles(path);
  await settled();
  for (const step of steps) {
    await bench.draft(...step);
    await bench.button('Add step').click();
    await settled();
  }
  await bench.button('Download').click();
  const download = page.waitForEvent('download');
  await bench.button(/^Download .*clean/).click();
  const saved = await (await download).path();
  const seconds = (performance.now() - start) / 1000;
  const { chosen, firstRows, grid, longTasks } = await page.evaluate(() => globalThis.seen);
  const summaries = await bench.steps.allInnerTexts();
  if (!summaries.at(-1)?.includes('Scaled') || statSync(saved).size < statSync(path).size) {
    throw new Failure(`The page did not finish the job: ${summaries.join(' ')}`);
  }
  await page.close();
  const longest = longTasks.length > 0 ? `${longTasks.length}, up to ${Math.max(...longTasks)} ms` : 'none';
  return [...[firstRows, grid].map((at) => ((at - chosen) / 1000).toFixed(2)), seconds.toFixed(1), longest];
}

export async function timePage(printRow) {
  const server = spawn(process.execPath, ['dist/cli.js', 'serve', '--port', `${port}`], { cwd: root });
  await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  const browser = await chromium.launch({ executablePath: await chromiumPath() });
  const titles = ['Rows', 'First rows, s', 'Whole grid, s', 'To the download, s', 'Main-thread tasks over 50 ms'];
  printRow(...titles);
  printRow(...titles.map(() => '---'));
  try {
    for (const rows of [1000, 1_000_000, 10_700_000]) {
      printRow(rows.toLocaleString('en'), ...(await timeJob(browser, mixed(rows))));
    }
  } finally {
    server.kill();
    await browser.close();
  }
}
