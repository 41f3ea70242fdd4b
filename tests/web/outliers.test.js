import { fit, readCsv } from 'tablewash';
import { passengers } from './support/files.js';
import { expect, test } from './support/workbench.js';

const csv = passengers();
/** The lines of the file whose fare is 900. */
const wild = [13, 73, 133, 193, 253];

async function review(bench, way) {
  await bench.open(csv);
  await bench.page.getByRole('tab', { name: 'Outliers' }).click();
  await bench.button(way).click();
  await expect(bench.page.locator('.flagged').first()).toBeVisible();
}

const row = (page, line) => page.getByRole('listitem', { name: `Line ${line}`, exact: true });

async function decide(bench, line, choice) {
  await bench.button(choice, row(bench.page, line)).click();
  await expect(bench.button('Take back', row(bench.page, line))).toBeVisible();
}

/** The downloaded fare of each wild line, once the flags are gone. */
async function wildFares(bench) {
  await expect(bench.button('Drop all')).toBeHidden();
  const clean = await readCsv(await bench.download());
  expect(clean.columns.map(({ name }) => name).join()).toBe(csv.split('\n')[0]);
  const rows = clean.toRows();
  return wild.map((line) => rows.find(({ name }) => name === `P${line - 1}`)?.fare);
}

const source = await readCsv(csv);
const { median, q1, q3 } = source.profile({ columns: ['fare'] })[0];
const fence = expect.closeTo(q3 + 1.5 * (q3 - q1), 9);

test('each row is kept, dropped, capped or imputed, and dropping the rest respects that', async ({ bench, page }) => {
  await review(bench, 'Check each column alone');
  await expect(row(page, 13)).toContainText('fare is 900');
  for (const [index, choice] of ['Keep', 'Drop', 'Cap', 'Impute', 'Keep'].entries())
    await decide(bench, wild[index], choice);
  await bench.button('Take back', row(page, 253)).click();
  await bench.button('Drop all').click();
  expect(await wildFares(bench)).toEqual([900, undefined, fence, median, undefined]);
});

test('capping all makes the rule itself cap, unless a row was kept', async ({ bench }) => {
  await review(bench, 'Check each column alone');
  await bench.button('Cap all').click();
  await expect(bench.steps).toHaveText([/Capped 5 /]);
  await bench.button('Only flag them').click();
  await decide(bench, 13, 'Keep');
  await bench.button('Cap all').click();
  expect(await wildFares(bench)).toEqual([900, fence, fence, fence, fence]);
});

test('imputing all puts the median of the rest in their place', async ({ bench }) => {
  await review(bench, 'Check each column alone');
  await bench.button('Impute all').click();
  const rest = fit(source, [{ step: 'rows.filter', formula: 'fare < 900' }]).table.profile({ columns: ['fare'] })[0];
  expect(await wildFares(bench)).toEqual(wild.map(() => rest.median));
});

test('the slider moves a detector’s cut, and the saved steps give the same rows', async ({ bench, page }) => {
  await review(bench, 'Find strange rows');
  await expect(page.locator('.flagged').first()).toContainText(/\d of \d agree.*fare is 900/);
  await page.getByRole('slider', { name: 'The cut' }).press('Home');
  await expect(page.getByRole('heading', { name: '60 of 300 rows flagged' })).toBeVisible();
  await bench.button('Drop all').click();
  await expect(bench.steps).toHaveText([/Removed 60 rows/]);
  const { steps } = JSON.parse(await bench.download('Save the steps'));
  expect((await bench.download()).toString()).toBe(fit(source, steps).table.toCsv());
});

test('capping a detector’s rows changes their stray numbers and no other row', async ({ bench, page }) => {
  await bench.open(
    `x,y\n${Array.from({ length: 400 }, (_, index) => `${index === 7 ? 5000 : index % 50},${index % 37}\n`).join('')}`,
  );
  await page.getByRole('tab', { name: 'Outliers' }).click();
  await bench.button('Find strange rows').click();
  await bench.button('Cap all').click();
  await expect(bench.button('Cap all')).toBeHidden();
  const clean = await readCsv(await bench.download());
  expect(clean.values('x')).toEqual(Array.from({ length: 400 }, (_, index) => (index === 7 ? 49 : index % 50)));
});

test('a rule’s slider counts the flagged rows while it is held, and changes the step on release', async ({
  bench,
  page,
}) => {
  await bench.open(`x\n${[1, 2, 3, 4, 5, 6, 7, 20, 100].join('\n')}\n`);
  await page.getByRole('tab', { name: 'Outliers' }).click();
  await bench.button('Check each column alone').click();
  const [slider, output] = [page.getByRole('slider'), page.locator('output')];
  await expect(output).toContainText('1.5 IQRs out: 2 rows');
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width - 2, y + height / 2);
  await page.mouse.down();
  await expect(output).toContainText('8 IQRs out: 1 row');
  await expect(bench.steps).toContainText('Flagged 2 values');
  await page.mouse.up();
  await expect(bench.steps).toContainText('Flagged 1 value');
});
