import { expect, test, Workbench } from './support/workbench.js';

const csv = 'id,x\nsecret,1\nb,3\nc,\nd,5\n';

const stored = (page) =>
  page.evaluate(async () => ({
    text: JSON.stringify([{ ...localStorage }, { ...sessionStorage }]),
    databases: (await indexedDB.databases()).map(({ name }) => name),
  }));

const savedLine = (page, name) => page.getByRole('list', { name: 'Saved work' }).getByRole('listitem', { name });

test('nothing is stored of a file that was only looked at', async ({ bench, page }) => {
  await bench.open(csv);
  await bench.settled();
  expect(await stored(page)).toEqual({ text: '[{},{}]', databases: [] });
});

test('the steps survive a reload, and the file is not kept unasked', async ({ bench, page }) => {
  await bench.open(csv);
  await bench.addStep('impute.mean');
  const { text, databases } = await stored(page);
  expect(text).not.toContain('secret');
  expect(databases).toEqual([]);
  await page.reload();
  await expect(savedLine(page, 'data.csv')).toContainText('1 step kept');
  await bench.open(csv);
  await expect(bench.cell(2, 1)).toHaveText('3');
});

test('opening another file loses neither the steps nor the kept copy of the first', async ({ bench, page }) => {
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await bench.keepFile();
  await bench.open('fruit,price\nfig,2\nplum,4\n', 'fruit.csv');
  await expect(page.getByText('steps for data.csv are kept')).toBeVisible();
  await bench.addStep('scale.minMax');
  await page.reload();
  await expect(savedLine(page, 'fruit.csv')).toContainText('1 step kept');
  await bench.button('Go on', savedLine(page, 'data.csv')).click();
  await expect(bench.cell(2, 1)).toHaveText('3');
});

test('two tabs keep the steps of both their files', async ({ bench, page, context }) => {
  const other = new Workbench(await context.newPage());
  await other.page.goto('./');
  await other.open('fruit,price\nfig,2\nplum,4\n', 'fruit.csv');
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await other.addStep('scale.minMax');
  await other.page.close();
  await page.reload();
  await expect(savedLine(page, /fruit|data/)).toHaveCount(2);
});

test('a kept file that is edited and opened again replaces its copy', async ({ bench, page }) => {
  await bench.open(csv);
  await bench.keepFile();
  await bench.open(csv.replace('secret', 'public'));
  await expect(bench.cell(0, 0)).toHaveText('public');
  await bench.settled();
  await page.reload();
  await expect(bench.cell(0, 0)).toHaveText('public');
});

test('a file is kept on request, and one control forgets everything', async ({ bench, page }) => {
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await bench.keepFile();
  await page.reload();
  await expect(bench.cell(2, 1)).toHaveText('3');
  await bench.menu('Forget everything');
  await expect(bench.dialog).toContainText('data.csv');
  await bench.button('Forget everything').click();
  await expect(page.getByText('holds nothing')).toBeVisible();
  expect(await stored(page)).toEqual({ text: '[{},{}]', databases: [] });
});

test('the steps of one file can be forgotten, and brought back', async ({ bench, page }) => {
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await page.reload();
  await bench.button('Forget data.csv').click();
  expect((await stored(page)).text).toBe('[{},{}]');
  await bench.button('Bring its steps back').click();
  await expect(savedLine(page, 'data.csv')).toContainText('1 step kept');
});

test('with the storage full, the page says so, goes on, and asks before it is left', async ({ bench, page }) => {
  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`other ${count++}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await expect(page.getByText('will not keep your steps')).toBeVisible();
  await expect(bench.cell(2, 1)).toHaveText('3');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).accept();
});

test('saved work that is damaged does not stop the page', async ({ bench, page }) => {
  const damaged = { version: 1, workspaces: [null, { file: { name: 'data.csv', size: csv.length }, entries: [null] }] };
  await page.evaluate((text) => localStorage.setItem('tablewash', text), JSON.stringify(damaged));
  await page.reload();
  await bench.open(csv);
  await expect(bench.steps).toHaveCount(0);
});

test('work saved in a newer format gets a message, and is not overwritten', async ({ bench, page }) => {
  const newer = '{"version":2,"projects":["unknown"]}';
  await page.evaluate((text) => localStorage.setItem('tablewash', text), newer);
  await page.reload();
  await expect(page.getByText('A newer version of tablewash has saved work')).toBeVisible();
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await expect(page.getByText('A newer version of tablewash has saved work')).toBeVisible();
  await bench.button('Undo').click();
  expect(await page.evaluate(() => localStorage.getItem('tablewash'))).toBe(newer);
});
