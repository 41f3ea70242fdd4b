import { passengers } from './support/files.js';
import { expect, test } from './support/workbench.js';

const towns = 'town,people\nCork,224\nBrest,139\nDover,\nCork,5\n';

test('the scrollbar and the keys reach the last of half a million rows', async ({ bench, page }) => {
  await bench.open(`n,m\n${Array.from({ length: 500_000 }, (_, index) => `${index},${index % 7}\n`).join('')}`);
  await bench.grid.evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await expect(bench.cell(499_999, 0)).toHaveText('499999');
  await expect(bench.cell(499_999, 0)).toBeInViewport({ ratio: 0.9 });
  await bench.cell(499_999, 0).click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ArrowDown');
  await expect(bench.grid.locator('.active')).toHaveText('1');
  expect(await bench.grid.getByRole('row').count()).toBeLessThan(40);
});

test('of two thousand columns, only those in sight are drawn', async ({ bench, page }) => {
  const line = (cell) => `${Array.from({ length: 2000 }, (_, index) => cell(index)).join(',')}\n`;
  await bench.open(line((index) => `c${index}`) + line((index) => index) + line((index) => -index));
  await bench.cell(1, 0).click();
  await page.keyboard.press('End');
  await expect(bench.cell(1, 1999)).toHaveText('-1999');
  expect(await bench.grid.getByRole('columnheader').count()).toBeLessThan(20);
  await page.getByLabel('Go to a column').fill('c1234');
  await page.keyboard.press('Enter');
  await expect(bench.cell(1, 1234)).toHaveText('-1234');
});

test('sorting and searching change the view and not the data', async ({ bench, page }) => {
  await bench.open(towns);
  await bench.columnMenu('people', 'Sort ascending');
  await expect(bench.grid.locator('[data-column="1"]')).toHaveText(['5', '139', '224', 'missing']);
  await page.getByLabel('Search the cells').fill('cork');
  await expect(bench.size).toContainText('2 of 4 rows');
  expect((await bench.download()).toString()).toBe(towns);
});

test('a search that finds nothing says so, and so does a file with no rows', async ({ bench, page }) => {
  await bench.open(towns);
  await page.getByLabel('Search the cells').fill('Oslo');
  await expect(page.getByText('No row matches')).toBeVisible();
  await bench.pick('town,people\n', 'empty.csv');
  await expect(page.getByText('The table has no rows')).toBeVisible();
  expect((await bench.download()).toString()).toBe('town,people\n');
});

test('a click on a bar filters, and the filter becomes a step', async ({ bench }) => {
  await bench.open(passengers());
  await bench.button('Dover: 150 rows').click();
  await bench.button('Keep only these rows').click();
  await expect(bench.size).toHaveText('150 rows · 6 columns');
});

test('removing the rows of a filter keeps those whose cell is missing', async ({ bench }) => {
  await bench.open(towns);
  await bench.button('224: 1 row').click();
  await bench.button('Remove these rows').click();
  expect((await bench.download()).toString()).toBe('town,people\nBrest,139\nDover,\nCork,5\n');
});

test('an edit in a sorted view changes the right row, and shows in its history', async ({ bench, page }) => {
  await bench.open(towns);
  await bench.columnMenu('people', 'Sort descending');
  await expect(bench.cell(2, 1)).toHaveText('5');
  await bench.cell(2, 1).dblclick();
  await page.getByLabel('Edit people').fill('50');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'History' }).getByRole('listitem')).toHaveText([
    /^5line 5 of the file/,
    /^50/,
  ]);
  expect((await bench.download()).toString()).toBe(towns.replace(',5\n', ',50\n'));
});
