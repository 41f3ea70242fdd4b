import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readCsv } from 'tablewash';
import { passengers } from './support/files.js';
import { mainJourney } from './support/journey.js';
import { expect, test } from './support/workbench.js';

const csv = passengers();

test('the download is byte for byte what the package gives for the same steps', ({ bench }) => mainJourney(bench));

test('a newcomer cleans the example by following the advice', async ({ bench, page }) => {
  await bench.button(/^Customers/).click();
  await expect(page.getByText('Synthetic example')).toBeVisible();
  await bench.button('Apply all').click();
  await expect(bench.steps.first()).toBeVisible();
  await bench.settled();

  const clean = await readCsv(await bench.download());
  expect(clean.rowCount).toBe(1200);
  expect(clean.values('customer')[0]).toBe('C-1001');
  expect(new Set(clean.values('city'))).toEqual(new Set(['Lisbon', 'Madrid', 'São Paulo', 'Porto']));
  expect(Math.min(...clean.numbers('age'))).toBeGreaterThan(0);
  expect(clean.columns.find(({ name }) => name === 'monthly_fee').type).toBe('number');
});

test('"Apply all" runs once a step that two suggestions rest on', async ({ bench }) => {
  const row = (index) =>
    `${index % 9 ? 20 + ((index * 7) % 31) : -999},${index % 8 ? (index === 5 ? 900 : 40 + (index % 13)) : -999}\n`;
  await bench.open(`a,b\n${Array.from({ length: 100 }, (_, index) => row(index)).join('')}`);
  await bench.button('Apply all').click();
  await expect(bench.steps.filter({ hasText: 'Filled' })).toHaveCount(2);
  await expect(bench.steps.filter({ hasText: 'Marked' })).toHaveCount(1);
});

test('a suggestion is previewed, and changes nothing until it is applied', async ({ bench }) => {
  await bench.open(csv);
  const card = bench.advice
    .getByRole('article')
    .filter({ hasText: /missing/i })
    .first();
  await bench.button('Preview', card).click();
  await expect(bench.cell(0, 2)).toHaveText(/^missing → \d/);
  await expect(bench.steps).toHaveCount(0);
  await bench.button('Apply', card).click();
  await expect(bench.steps).toHaveText([/Filled 43 missing values of age/]);
});

test('"Prepare for a model" gives complete numbers, and the script makes the same two files', async ({
  bench,
  page,
}, info) => {
  await bench.open(csv);
  await page.getByLabel('Column to predict').selectOption({ label: 'survived' });
  await page.getByLabel('Rows to set aside').selectOption({ label: '20% of the rows' });
  await expect(bench.size).toContainText('240 rows');
  await bench.button('Prepare for a model').click();
  await bench.button('Download').click();
  const files = { train: await bench.saved(/train\.csv/), test: await bench.saved(/test\.csv/) };

  const tested = await readCsv(files.test);
  expect(tested.rowCount).toBe(60);
  expect(tested.columns.filter(({ type, missing }) => type !== 'number' || missing > 0)).toEqual([]);

  const cwd = info.outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/data.csv`, csv);
  writeFileSync(`${cwd}/clean.mjs`, await page.getByLabel('Script', { exact: true }).inputValue());
  execFileSync(process.execPath, ['clean.mjs'], { cwd });
  for (const [name, bytes] of Object.entries(files))
    expect(readFileSync(`${cwd}/data-${name}.csv`, 'utf8')).toBe(bytes.toString());
});

test('test rows are filled with what the training rows taught, and their repeats stay with them', async ({
  bench,
  page,
}) => {
  const rows = Array.from({ length: 50 }, (_, index) =>
    `r${index},${index % 2 ? '' : index ** 2},${index % 5 ? 'a' : 'b'}\n`.repeat(2),
  );
  await bench.open(`id,x,label\n${rows.join('')}`);
  await page.getByLabel('Column to predict').selectOption({ label: 'label' });
  await page.getByLabel('Rows to set aside').selectOption({ label: '30% of the rows' });
  await bench.addStep('rows.dedupe');
  await bench.addStep('impute.mean', ['x']);
  const train = (await readCsv(await bench.download(/train\.csv/))).toRows();
  const tested = (await readCsv(await bench.download(/test\.csv/))).toRows();

  const wasMissing = ({ id }) => id.slice(1) % 2 === 1;
  const known = train.filter((row) => !wasMissing(row));
  const mean = known.reduce((sum, { x }) => sum + x, 0) / known.length;
  expect(tested.find(wasMissing).x).toBeCloseTo(mean, 9);
  expect(tested.filter(({ id }) => train.some((row) => row.id === id))).toEqual([]);
});
