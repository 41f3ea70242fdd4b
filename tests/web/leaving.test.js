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
