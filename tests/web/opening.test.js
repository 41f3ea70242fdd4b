import { expect, test } from './support/workbench.js';

test('a dropped file opens', async ({ bench, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['a,b\n1,x\n2,y\n'], 'dropped.csv'));
    return data;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(bench.cell(1, 1)).toHaveText('y');
});

test('a table and steps that are dropped together both open', async ({ bench, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['[{"step": "impute.mean"}]'], 'steps.json'));
    data.items.add(new File(['a,b\n1,x\n,y\n3,z\n'], 'dropped.csv'));
    return data;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await bench.button('Use the steps').click();
  await expect(bench.cell(1, 0)).toHaveText('2');
});

test('a suggestion that only the user can decide shows its choices', async ({ bench }) => {
  await bench.open('day,x\n01/02/2021,1\n03/02/2021,2\n');
  await bench.button('The day comes first', bench.advice).click();
  await expect(bench.cell(0, 0)).toContainText('2021-02-01');
});

test('cells pasted from a spreadsheet open', async ({ bench, page, context }) => {
  await context.grantPermissions(['clipboard-write', 'clipboard-read']);
  await page.evaluate(() => navigator.clipboard.writeText('town\tpeople\nCork\t224\nBrest\t139\n'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(bench.size).toHaveText('2 rows · 2 columns');
});

test('the page says how the file was read, and previews another way before taking it', async ({ bench }) => {
  await bench.open('Sales report\n\nshop;sum\nA;1,5\nB;2,25\nC;3,5\n');
  await bench.button(/How it was read/).click();
  await expect(bench.dialog.getByLabel('separated by').locator(':checked')).toHaveText('Semicolons (auto)');
  await expect(bench.dialog.getByLabel('Lines to skip at the top')).toHaveAttribute('placeholder', '2 (auto)');

  await bench.dialog.getByLabel('Type of sum').selectOption({ label: 'text' });
  await expect(bench.dialog.getByRole('cell', { name: '2,25' })).toBeVisible();
  await expect(bench.cell(1, 1)).toHaveText('2.25');
  await bench.button('Read it this way').click();
  await expect(bench.cell(1, 1)).toHaveText('2,25');
});

test('bytes in another encoding lead to a picker with samples', async ({ bench }) => {
  await bench.pick(Buffer.from('ville,n\nMontréal,1\nQuébec,2\n', 'latin1'));
  await bench.dialog.getByRole('radio', { name: /Montréal.*Western \(Windows/ }).check();
  await bench.button('Read it this way').click();
  await expect(bench.cell(1, 0)).toHaveText('Québec');
});

test('a workbook is named for what it is, and the open file stays', async ({ bench, page }) => {
  await bench.open('a,b\n1,2\n');
  await bench.pick(Buffer.from(`PK\x03\x04${'\0'.repeat(26)}xl/workbook.xml`, 'latin1'), 'book.xlsx');
  await expect(page.getByText(/book\.xlsx: .*CSV/)).toBeVisible();
  await expect(bench.cell(0, 1)).toHaveText('2');
});
