// Times the whole job in the built page, in Chromium, from choosing the file to the end of the download.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumPath } from '../../wasm/toolchain/browser.mjs';
import { Failure, root } from '../../wasm/toolchain/process.mjs';
import { Workbench } from '../web/support/workbench.js';
import { mixed } from './data.mjs';
import { categories, measures, steps } from './peers/whole-job.mjs';

const port = 4183;
const forms = [
  ['rows.dedupe'],
  ['impute.median', measures],
  ['outliers.iqr', measures, { Action: 'Cap' }],
  ['one-hot', categories],
  ['scale.standard', measures],
];

/** Runs in the page. A browser reports only tasks of over 50 ms. */
function watch() {
  // A script cannot answer the dialog in which a very large file's place is chosen, so that goes to the downloads too.
  globalThis.showSaveFilePicker = undefined;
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

/** Looks in every frame. A locator would look ever less often, in the end twice a second. */
const until = (page, selector) => page.waitForFunction((wanted) => document.querySelector(wanted), selector);

/** Five forms, with a wait for the new advice after each. */
async function byForms(bench) {
  const advised = () => until(bench.page, '.advice[aria-busy=false]');
  await advised();
  for (const form of forms) {
    await bench.draft(...form);
    await bench.button('Add step').click();
    await advised();
  }
}

async function bySavedSteps(bench) {
  await until(bench.page, '.workbench');
  await bench.pick(JSON.stringify(steps), 'steps.json');
  await until(bench.page, '.dialog .primary:enabled');
  await bench.button('Use the steps').click();
}

async function timeJob(browser, path, addSteps) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(300_000);
  const bench = new Workbench(page);
  await page.goto(`http://localhost:${port}/`, { waitUntil: 'networkidle' });
  await page.evaluate(watch);
  const chooser = page.waitForEvent('filechooser');
  await bench.button('Choose a file').click();
  const start = performance.now();
  await (await chooser).setFiles(path);
  await addSteps(bench);
  await bench.button('Download').click();
  await until(page, '.dialog .primary:enabled');
  const download = page.waitForEvent('download');
  await bench.button(/^Download .*clean/).click();
  const saved = await (await download).path();
  const seconds = (performance.now() - start) / 1000;
  const seen = await page.evaluate(() => globalThis.seen);
  const summaries = await bench.steps.allInnerTexts();
  if (!summaries.at(-1)?.includes('Scaled') || statSync(saved).size < statSync(path).size) {
    throw new Failure(`The page did not finish the job: ${summaries.join(' ')}`);
  }
  await page.close();
  return { ...seen, seconds };
}

async function timeFile(browser, path) {
  const runs = [await timeJob(browser, path, bySavedSteps), await timeJob(browser, path, byForms)];
  const [{ chosen, firstRows, grid }] = runs;
  const longTasks = runs.flatMap((run) => run.longTasks);
  return [
    ...[firstRows, grid].map((at) => ((at - chosen) / 1000).toFixed(2)),
    ...runs.map(({ seconds }) => seconds.toFixed(1)),
    longTasks.length > 0 ? `${longTasks.length}, up to ${Math.max(...longTasks)} ms` : 'none',
  ];
}

export async function timePage(printRow) {
  const server = spawn(process.execPath, ['dist/cli.js', 'serve', '--port', `${port}`], { cwd: root });
  await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  const browser = await chromium.launch({ executablePath: await chromiumPath() });
  const titles = ['Rows', 'First rows, s', 'Whole grid, s', 'By saved steps, s', 'By forms, s', 'Tasks over 50 ms'];
  printRow(...titles);
  printRow(...titles.map(() => '---'));
  try {
    for (const rows of [1000, 1_000_000, 10_700_000])
      printRow(rows.toLocaleString('en'), ...(await timeFile(browser, mixed(rows).path())));
  } finally {
    server.kill();
    await browser.close();
  }
}
