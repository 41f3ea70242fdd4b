import { expect, test } from './support/workbench.js';

const csv = 'id,x\na,1\nb,3\nc,\nd,5\n';
const xs = (bench) => bench.grid.locator('[data-column="1"]');

async function fillAndScale(bench) {
  await bench.open(csv);
  await bench.addStep('impute.constant', ['x'], { Value: '9' });
  await bench.addStep('scale.minMax', ['x']);
  await expect(xs(bench)).toHaveText(['0', '0.25', '1', '0.5']);
}

test('the palette knows other words for a step', async ({ bench, page }) => {
  await bench.open(csv);
  await page.keyboard.press('ControlOrMeta+k');
  for (const [words, family] of [
    ['normalize', 'Scaling'],
    ['winsorise', 'Outliers'],
    ['dummy', 'Categories to numbers'],
    ['fill blanks', 'Missing values'],
  ]) {
    await page.getByRole('combobox', { name: 'Search the steps' }).fill(words);
    await expect(bench.dialog.getByRole('option').first()).toContainText(family);
  }
});

test('every step of the palette opens a form', async ({ bench, page }) => {
  await bench.open(csv);
  await page.keyboard.press('ControlOrMeta+k');
  const count = await bench.dialog.getByRole('option').count();
  expect(count).toBeGreaterThan(50);
  for (let index = 0; index < count; index++) {
    await page.locator(`#step-${index}`).dispatchEvent('click');
    await expect(bench.form.locator('.outcome, .message').first()).toBeVisible();
    await page.keyboard.press('Escape');
    await page.keyboard.press('ControlOrMeta+k');
  }
});

test('a form previews cells from old to new, and columns added and removed', async ({ bench, page }) => {
  await bench.open(csv);
  await bench.draft('impute.mean');
  await expect(xs(bench)).toHaveText(['missing → 3']);
  await page.keyboard.press('Escape');
  await bench.draft('encode.oneHot', ['id']);
  await expect(bench.grid.locator('.column-header.removed .name')).toHaveText(['id']);
  await expect(bench.grid.locator('.column-header.added .name')).toHaveText(['id_a', 'id_b', 'id_c', 'id_d']);
  await expect(bench.steps).toHaveCount(0);
});

test('a step is edited, moved, switched off and deleted, and each can be undone', async ({ bench, page }) => {
  await fillAndScale(bench);
  await bench.button('Edit step 1').click();
  await bench.form.getByRole('textbox', { name: 'Value' }).fill('2');
  await bench.button('Update step').click();
  await expect(xs(bench)).toHaveText(['0', '0.5', '0.25', '1']);
  await bench.stepMenu(1, 'Move down');
  await expect(xs(bench)).toHaveText(['0', '0.5', '2', '1']);
  await bench.stepMenu(1, 'Switch off');
  await expect(xs(bench)).toHaveText(['1', '3', '2', '5']);
  await bench.stepMenu(2, 'Delete');
  await expect(xs(bench)).toHaveText(['1', '3', 'missing', '5']);
  for (let times = 0; times < 4; times++) await page.keyboard.press('ControlOrMeta+z');
  await expect(xs(bench)).toHaveText(['0', '0.25', '1', '0.5']);
  await bench.button('Redo').click();
  await expect(xs(bench)).toHaveText(['0', '0.5', '0.25', '1']);
});

test('a click on a step shows the table at that point, and the download is still the end', async ({ bench }) => {
  await fillAndScale(bench);
  await bench.button(/^Filled/).click();
  await expect(xs(bench)).toHaveText(['1', '3', '9', '5']);
  expect((await bench.download()).toString()).toBe('id,x\na,0\nb,0.25\nc,1\nd,0.5\n');
});

test('a step that fails says why in place, and the rest still run', async ({ bench }) => {
  await bench.open(csv);
  await bench.addStep('columns.derive', [], { Name: 'twice', Formula: 'x * 2' });
  await bench.addStep('scale.minMax', ['twice']);
  await bench.addStep('impute.mean', ['x']);
  await bench.stepMenu(1, 'Delete');
  await expect(bench.steps.first().getByRole('alert')).toContainText('twice');
  await expect(xs(bench)).toHaveText(['1', '3', '3', '5']);
  await bench.button('Download').click();
  await expect(bench.dialog).toContainText('without step 1, which failed');
});

test('the target follows a rename, and is left out of scaling', async ({ bench, page }) => {
  await bench.open('x,y\n1,10\n3,20\n5,40\n2,15\n');
  await bench.predict('y');
  await bench.columnMenu('y', 'Rename');
  await expect(bench.form.getByLabel('New name 1')).toBeFocused();
  await page.keyboard.type('price');
  await page.keyboard.press('Enter');
  await bench.addStep('scale.minMax');
  await expect(bench.advice.getByRole('alert')).toHaveCount(0);
  expect((await bench.download()).toString()).toBe('x,price\n0,10\n0.5,20\n1,40\n0.25,15\n');
});

test('a proposed group of spellings can be renamed, and a spelling left out', async ({ bench }) => {
  await bench.open(`city\n${'Lisbon\n'.repeat(6)}lisbon\nLISBON\n${'Porto\n'.repeat(6)}porto\n`);
  await bench.columnMenu('city', 'Merge spellings');
  const group = bench.form.getByRole('listitem').filter({ hasText: 'LISBON' });
  await group.getByLabel(/LISBON/).uncheck();
  await group.getByLabel('The spelling to keep').fill('Lisboa');
  await bench.button('Add step').click();
  expect((await bench.download()).toString()).toBe(`city\n${'Lisboa\n'.repeat(7)}LISBON\n${'Porto\n'.repeat(7)}`);
});
