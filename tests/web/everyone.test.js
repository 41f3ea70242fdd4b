import AxeBuilder from '@axe-core/playwright';
import { passengers } from './support/files.js';
import { expect, test } from './support/workbench.js';

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

for (const colorScheme of ['light', 'dark']) {
  test(`no screen has a serious axe finding, in ${colorScheme} colours`, async ({ bench, page }) => {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
    await bench.open(passengers(12));
    await bench.addStep('impute.median');
    await expectAccessible(page);
    await bench.draft('encode.oneHot', ['sex']);
    await expect(bench.grid.locator('.column-header.added').first()).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    for (const button of ['Add a step', /How it was read/, 'Download', 'Menu']) {
      await bench.button(button).click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }
  });
}

test('a column is filled and a cell is edited by keyboard alone', async ({ bench, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await bench.open('id,x\na,1\nb,\nc,5\n');
  await expect(bench.button(/^missing/)).toBeVisible();
  await page.getByLabel('Search the cells').focus();
  await press('Tab', 'ArrowRight', 'Enter', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Fill missing' })).toBeFocused();
  await press('Enter');
  await expect(bench.form.getByLabel('Method')).toBeFocused();
  await press('ControlOrMeta+Enter');
  await expect(bench.cell(1, 1)).toHaveText('3');
  await expect(bench.grid).toBeFocused();
  await press('ArrowDown', 'Enter', '7', 'Enter');
  await expect(bench.cell(0, 1)).toHaveText('7');
});

test('everything fits the width of a tablet', async ({ bench, page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await bench.open(passengers());
  await bench.addStep('impute.median');
  for (const part of [bench.grid, bench.recipe, bench.advice, bench.button('Download')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(768);
});

test('on a phone nothing overflows sideways, and a step can be added', async ({ bench, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await bench.open(passengers());
  await bench.addStep('impute.median');
  await expect(bench.button('Menu')).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('cells, column names and file names are never markup', async ({ bench, page }) => {
  const markup = '<b id=made>bold</b>';
  await bench.open(`${markup},n\n${`${markup},1\n`.repeat(5)},2\nplain,3\n`, `${markup.replace('/', '')}.csv`);
  await bench.addStep('impute.mode', [markup]);
  await bench.cell(0, 0).click();
  for (const part of [
    bench.cell(0, 0),
    bench.grid.getByRole('columnheader').nth(1),
    bench.steps,
    page.getByRole('region', { name: 'History' }),
  ]) {
    await expect(part).toContainText(markup);
  }
  for (const button of [/How it was read/, 'Download']) {
    await bench.button(button).click();
    await expect(bench.dialog).toContainText('<b id=made>');
    await expect(page.locator('#made')).toHaveCount(0);
    await page.keyboard.press('Escape');
  }
});
