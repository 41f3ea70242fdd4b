import { expect, test } from './support/workbench.js';

const january = 'id,x\na,1\nb,3\nc,\nd,5\n';
const february = 'id,amount\np,10\nq,\nr,30\n';

test('the choice for Excel writes a BOM, semicolons and decimal commas, and counts escaped formulas', async ({
  bench,
}) => {
  await bench.open('note,x\n=1+1,1.5\né,-2.5\n');
  await bench.button('Download').click();
  await expect(bench.dialog).toContainText('before 1 cell that a spreadsheet would run');
  await bench.dialog.getByLabel('decimal comma').check();
  expect((await bench.saved(/clean\.csv/)).toString()).toBe("\ufeffnote;x\r\n'=1+1;1,5\r\né;-2,5\r\n");
});

test('the dialog says when a fitted recipe holds whole rows', async ({ bench }) => {
  await bench.open('x,y\n1,2\n2,\n3,5\n4,9\n');
  await bench.addStep('impute.knn');
  await bench.button('Download').click();
  const offers = bench.dialog.getByRole('listitem');
  await expect(offers.filter({ hasText: 'Fitted recipe' })).toContainText('whole rows of your data');
  await expect(offers.filter({ hasText: 'afresh' })).toContainText('none of your data');
});

test('a test file that is opened after the train file can be treated with what the steps learned', async ({
  bench,
}) => {
  await bench.open('x,kind,y\n1,a,0\n3,b,1\n,a,0\n5,b,1\n', 'train.csv');
  await bench.predict('y');
  await bench.addStep('impute.mean');
  await bench.addStep('one-hot', ['kind']);
  await bench.pick('x,kind\n10,b\n,b\n', 'test.csv');
  await bench.button('Treat it the same').click();
  expect((await bench.saved(/test-clean/)).toString()).toBe('x,kind_a,kind_b\n10,0,1\n3,0,1\n');
  await expect(bench.dialog).not.toContainText('Which column is which?');
});

test('the choices of reading go with the steps to the next file', async ({ bench }) => {
  await bench.open('day,x\n01/02/2021,1\n03/02/2021,\n', 'february.csv');
  await bench.button(/How it was read/).click();
  await bench.dialog.getByLabel('Dates').selectOption({ label: 'Day first' });
  await bench.button('Read it this way').click();
  await expect(bench.cell(0, 0)).toHaveText('2021-02-01');
  await bench.addStep('impute.mean', ['x']);
  await bench.pick('day,x\n01/03/2021,7\n02/03/2021,\n', 'march.csv');
  await bench.button('Use the steps').click();
  await expect(bench.cell(0, 0)).toHaveText('2021-03-01');
  await expect(bench.cell(1, 1)).toHaveText('7');
});

test('a large table is written straight to the file that the user chooses', async ({ bench, page }) => {
  await page.evaluate(async () => {
    globalThis.chosen = await (await navigator.storage.getDirectory()).getFileHandle('chosen.csv', { create: true });
    globalThis.showSaveFilePicker = async () => chosen;
  });
  await bench.open(january);
  await bench.button('Download').click();
  await page.evaluate(() => Object.defineProperty(File.prototype, 'size', { value: 1e9 }));
  await bench.button(/^Download .*clean/).click();
  await expect.poll(() => page.evaluate(async () => (await chosen.getFile()).text())).toBe(january);
});

test('the dialog says that a filter does not change the download', async ({ bench, page }) => {
  await bench.open(january);
  await page.getByLabel('Search the cells').fill('b');
  await expect(bench.size).toContainText('1 of 4');
  await bench.button('Download').click();
  await expect(bench.dialog).toContainText('have every row');
});

test.describe('on the next file, whose column has another name', () => {
  test.beforeEach(async ({ bench }) => {
    await bench.open(january, 'january.csv');
    await bench.addStep('impute.mean', ['x']);
  });

  async function load(bench, button) {
    const recipe = await bench.download(button);
    await bench.open(february, 'february.csv');
    await bench.button('Start afresh').click();
    await bench.pick(recipe, 'recipe.json');
    await bench.dialog.getByLabel('Column for x').selectOption({ label: 'amount' });
  }

  test('the open steps are offered', async ({ bench }) => {
    await bench.open(february, 'february.csv');
    await bench.dialog.getByLabel('Column for x').selectOption({ label: 'amount' });
    await bench.button('Use the steps').click();
    await expect(bench.cell(1, 1)).toHaveText('20');
  });

  test('saved steps learn afresh', async ({ bench }) => {
    await load(bench, 'Save the steps');
    await bench.button('Use the steps').click();
    expect((await bench.download()).toString()).toBe('id,x\np,10\nq,20\nr,30\n');
  });

  test('a fitted recipe uses what it learned before', async ({ bench }) => {
    await load(bench, 'Save the fitted recipe');
    expect((await bench.saved(/february-clean/)).toString()).toBe('id,x\np,10\nq,3\nr,30\n');
  });

  test('a file that is no recipe is refused, and the steps stay', async ({ bench, page }) => {
    await bench.pick('[{"a": 1}]', 'rows.json');
    await expect(page.getByText('neither steps nor a recipe')).toBeVisible();
    await expect(bench.steps).toHaveCount(1);
  });
});
