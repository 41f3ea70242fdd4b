import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { builtPage, startHost } from './support/host.js';
import { mainJourney } from './support/journey.js';
import { Workbench } from './support/workbench.js';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
});

async function install(page, host) {
  await page.goto(host.url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

/** The main journey, then all that loads its code late. Returns what the page complained of. */
async function useEverything(page) {
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  const bench = new Workbench(page);
  await mainJourney(bench);
  for (const name of ['Overview', 'Outliers', 'Compare', 'Plots']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.locator('.board > *').first()).toBeVisible();
  }
  await bench
    .button(/^Save “/)
    .first()
    .click();
  const image = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Save as PNG' }).click();
  await image;
  expect((await bench.download('Save the report')).toString()).toContain('<svg');
  return complaints;
}

test('under a sub-path and with no special headers, no request carries data or leaves the origin', async ({
  page,
  context,
  host,
}) => {
  const addresses = [];
  context.on('request', (request) => addresses.push(request.url()));
  await page.goto(host.url);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  expect(await useEverything(page)).toEqual([]);

  expect(addresses.filter((address) => !address.startsWith(host.url) && !/^(blob|data):/.test(address))).toEqual([]);
  expect(host.requests.length).toBeGreaterThan(5);
  const isPlain = ({ method, name, headers }) =>
    method === 'GET' && host.files.has(name) && !headers.cookie && !headers['content-length'];
  expect(host.requests.filter((request) => !isPlain(request))).toEqual([]);
});

test('the policy lets the page connect to nothing, not even its own host', async ({ page, host }) => {
  await page.goto(host.url);
  await expect(page.evaluate(() => fetch('./unasked'))).rejects.toThrow('Failed to fetch');
  expect(host.requests.map(({ name }) => name)).not.toContain('unasked');
});

test('after one visit it works with the network off, and may use threads', async ({ page, context, host }) => {
  await install(page, host);
  host.stop();
  await context.setOffline(true);
  await page.reload();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  expect(await useEverything(page)).toEqual([]);
});

test('the browser can install it', async ({ page, context, host }) => {
  await install(page, host);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Tests run in a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

/** The two files that differ in a version with another title. */
function nextVersion({ files }) {
  const old = files.get('index.html').toString();
  const page = old.replace('<title>', '<title>Newer ');
  const digest = (text, method, form) => createHash(method).update(text).digest(form);
  const worker = files
    .get('service-worker.js')
    .toString()
    .replace(digest(old, 'sha256', 'base64'), digest(page, 'sha256', 'base64'))
    .replace(digest(old, 'md5', 'hex'), digest(page, 'md5', 'hex'));
  return { page, worker };
}

/** Looks for a new version, and gives the state that it ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return (installing ?? waiting).state;
  });

test('an update comes whole or not at all, and never under an open tab', async ({ page, context, host }) => {
  await install(page, host);
  const next = nextVersion(host);
  host.files.set('service-worker.js', next.worker);
  expect(await update(page)).toBe('redundant');

  host.files.set('index.html', next.page);
  expect(await update(page)).toBe('installed');
  await expect(page.getByText('A new version of tablewash is ready')).toBeVisible();
  const second = await context.newPage();
  await second.goto(host.url);
  await new Workbench(second).open('a,b\n1,2\n');
  await expect(second).not.toHaveTitle(/Newer/);
  await second.close();

  await page.reload();
  await expect(page).toHaveTitle(/Newer/);
});

test('tablewash.html works alone, from file://', async ({ page, context }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  copyFileSync(join(builtPage, 'tablewash.html'), info.outputPath('tablewash.html'));
  const address = pathToFileURL(info.outputPath('tablewash.html')).href;
  const addresses = [];
  context.on('request', (request) => addresses.push(request.url()));
  await page.goto(address);
  expect(await useEverything(page)).toEqual([]);
  expect(addresses.filter((each) => !/^(blob|data):/.test(each))).toEqual([address]);
});
