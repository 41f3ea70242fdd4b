import { expect, test } from './support/workbench.js';

const csv = 'id,x\nsecret,1\nb,3\nc,\nd,5\n';

const stored = (page) =>
  page.evaluate(async () => ({
    text: JSON.stringify([{ ...localStorage }, { ...sessionStorage }]),
    databases: (await indexedDB.databases()).map(({ name }) => name),
  }));

test('the steps survive a reload, and the file is not kept unasked', async ({ bench, page }) => {
  await bench.open(csv);
  await bench.addStep('impute.mean');
  const { text, databases } = await stored(page);
  expect(text).not.toContain('secret');
  expect(databases).toEqual([]);
  await page.reload();
  await expect(page.getByText('kept your 1 step for data.csv')).toBeVisible();
  await bench.open(csv);
  await expect(bench.cell(2, 1)).toHaveText('3');
});

test('a file is kept on request, and one control forgets everything', async ({ bench, page }) => {
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await bench.menu('Keep the file');
  await expect(page.getByText('will be here when you come back')).toBeVisible();
  await page.reload();
  await expect(bench.cell(2, 1)).toHaveText('3');
  await bench.menu('Forget everything');
  await expect(page.getByText('holds nothing')).toBeVisible();
  expect(await stored(page)).toEqual({ text: '[{},{}]', databases: [] });
});

test('saved work that is damaged does not stop the page', async ({ bench, page }) => {
  await page.evaluate(() => localStorage.setItem('tablewash', '{"version":1,"plan":{"entries":[null]}}'));
  await page.reload();
  await bench.open(csv);
  await expect(bench.steps).toHaveCount(0);
});

test('work goes on after the worker has crashed', async ({ bench, page }) => {
  await page.addInitScript(() => {
    globalThis.workers = [];
    globalThis.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        workers.push(this);
      }
    };
  });
  await page.reload();
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await page.evaluate(() => workers[0].dispatchEvent(new ErrorEvent('error', { message: 'crashed' })));
  await bench.addStep('scale.minMax');
  expect(await page.evaluate(() => workers.length)).toBe(2);
  expect((await bench.download()).toString()).toBe('id,x\nsecret,0\nb,0.5\nc,0.5\nd,1\n');
});

test('a long step can be stopped, which switches it off', async ({ bench, page }) => {
  const names = Array.from({ length: 20 }, (_, column) => `c${column}`);
  const row = (index) =>
    names.map((_, column) =>
      (index + column) % 5 ? Math.round(1000 * Math.sin(index * (column + 1) + column ** 2)) : '',
    );
  await bench.open([names, ...Array.from({ length: 200_000 }, (_, index) => row(index))].join('\n'));
  await bench.pick('[{ "step": "impute.knn" }]', 'steps.json');
  await bench.button('Use the steps').click();
  await expect(page.getByRole('progressbar', { name: /neighbours|similar/i })).toBeVisible({ timeout: 60_000 });
  await bench.button('Stop').click();
  await expect(bench.steps).toContainText(['Off']);
  await expect(bench.size).toHaveText('200,000 rows · 20 columns');
});
