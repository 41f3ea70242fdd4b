import AxeBuilder from '@axe-core/playwright';
import { passengers } from './support/files.js';
import { expect, test } from './support/workbench.js';

const tab = (page, name) => page.getByRole('tab', { name }).click();
const plot = (page, name) => page.getByRole('figure').filter({ has: page.getByRole('img', { name, exact: true }) });
const choose = (page, name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label });

async function image(bench, kind) {
  await bench
    .button(/^Save “/)
    .first()
    .click();
  const download = bench.page.waitForEvent('download');
  await bench.page.getByRole('menuitem', { name: `Save as ${kind}` }).click();
  return Buffer.concat(await (await (await download).createReadStream()).toArray());
}

test('the overview counts the gaps, maps them, and leads to a column’s plot', async ({ bench, page }) => {
  await bench.open('up,down,kind\n1,8,a\n2,6,\n3,4,b\n4,,a\n');
  await tab(page, 'Overview');
  await expect(page.locator('.totals')).toContainText('Missing cells2');
  await expect(plot(page, 'Missing cells').locator('text', { hasText: '25%' })).toHaveCount(2);
  await expect(plot(page, 'Correlations')).toContainText('The strongest is -1.00, between up and down.');
  await expect(page.locator('.profile').first()).toContainText('Mean2.5');
  await page.getByTitle('Plot kind').click();
  await expect(plot(page, 'Values of kind')).toContainText('2 (50%)');
});

test('the overview reaches the columns that do not fit in its plots', async ({ bench, page }) => {
  const line = (cell) => Array.from({ length: 30 }, (_, column) => cell(column)).join();
  const row = (index) => line((column) => (index === column ? '' : Math.sin((index + 1) * (column + 1)).toFixed(3)));
  await bench.open(
    [line((column) => `c${column}`), ...Array.from({ length: 40 }, (_, index) => row(index))].join('\n'),
  );
  await tab(page, 'Overview');
  await expect(plot(page, 'Missing cells')).not.toContainText('c29');
  await bench.button('Next columns with gaps').click();
  await expect(plot(page, 'Missing cells')).toContainText('c29');
  await choose(page, 'Most related to', 'c28');
  await expect(plot(page, 'Correlations')).toContainText('most related to c28');
});

test('the arrow keys go through the tooltips of a plot', async ({ bench, page }) => {
  await bench.open('kind\nfig\nfig\nfig\nplum\n');
  await tab(page, 'Plots');
  const figure = plot(page, 'Values of kind');
  await expect(figure).toContainText('plum');
  for (const text of [/fig.*3 rows/, /plum.*1 row/]) {
    await figure.getByRole('img').press('ArrowRight');
    await expect(figure.locator('[aria-label="tip"]')).toContainText(text);
    await expect(figure.locator('[aria-live]')).toContainText(text);
  }
});

test('a histogram shows before and after on one axis, until a step changes the scale', async ({ bench, page }) => {
  await bench.open(passengers());
  await bench.addStep('outliers.iqr', ['fare'], { Action: 'Cap' });
  await tab(page, 'Plots');
  await choose(page, 'Column', 'fare');
  const shared = plot(page, 'Distribution of fare');
  await expect(shared).toContainText('5 → 0');
  await shared.getByRole('img').hover();
  await expect(shared.locator('[aria-label="tip"]')).toContainText(/Before: \d+ rows?.*After: \d+ rows?/);

  await bench.button('Box plot').click();
  await expect(plot(page, 'Spread of fare')).toContainText('Fences');
  await bench.addStep('scale.standard', ['fare']);
  await expect(plot(page, 'Spread of fare, before')).toContainText('5 values lie beyond the fences');
  await expect(plot(page, 'Spread of fare, after')).toBeVisible();
});

test('one wild point among 200,000 is drawn, and the line is given with and without it', async ({ bench, page }) => {
  const rows = Array.from({ length: 200_000 }, (_, index) => `${index % 1000},${2 * (index % 1000)}\n`);
  await bench.open(`x,y\n${rows.join('')}999,100000000\n`);
  await tab(page, 'Plots');
  await bench.button('Scatter plot').click();
  const figure = plot(page, 'y against x');
  await expect(figure).toContainText('The slope is 4.997 with the outliers, and 2 without.');
  const wild = figure.locator('[aria-label="outlier"] path');
  await expect(wild).toHaveCount(1);
  await wild.hover({ force: true });
  await expect(figure.locator('[aria-label="tip"]')).toContainText('Line 200,002');
  await page.getByLabel('Zoom past outliers').check();
  await expect(figure).toContainText('1 outlier out of view');
});

test('class balance shows the rows that SMOTE made among the old', async ({ bench, page }) => {
  await bench.open(passengers());
  await bench.predict('survived');
  await bench.addStep('impute.median', ['age']);
  await bench.addStep('sample.smote');
  await tab(page, 'Plots');
  await bench.button('Class balance').click();
  await expect(plot(page, 'Balance of survived')).toContainText('70 (23%)');
  await expect(plot(page, 'New rows among the old: fare against age')).toContainText('160 new rows');
});

test('a plot is saved as an SVG that stands alone, and as a PNG', async ({ bench, page }) => {
  await bench.open(passengers());
  await tab(page, 'Plots');
  const svg = (await image(bench, 'SVG')).toString();
  expect(svg).toContain('>Distribution of age<');
  expect(svg).not.toMatch(/var\(|currentColor/);
  const png = await image(bench, 'PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2 * 940]);
});

test('the winner of a comparison is adopted with one click', async ({ bench, page }) => {
  const rows = Array.from(
    { length: 200 },
    (_, index) => `${(1.03 ** index).toFixed(3)},${index % 10 ? index : ''},${3 * index + (index % 3)}\n`,
  );
  await bench.open(`size,age,price\n${rows.join('')}`);
  await bench.predict('price');
  await tab(page, 'Compare');
  await bench.button(/^Use /, plot(page, 'Ways to fill age')).click();
  await expect(bench.steps).toHaveText([/20 missing values of age/]);
  await bench.button('Transforms').click();
  await bench.button('Use “Log”', plot(page, 'Transforms of size')).click();
  await expect(bench.steps).toHaveCount(2);
  await bench.button('The recipe').click();
  await expect(plot(page, 'Predicting price')).toContainText('1.000');
  await bench.addStep('bin.equalWidth', ['size', 'age']);
  await bench.button('Use “Without its last step”').click();
  await expect(bench.button('Use “Without its last step”')).toBeHidden();
  expect(JSON.parse(await bench.download('Save the steps')).steps).toHaveLength(2);
});

test('the report tells the steps with their plots, and the user’s text stays text', async ({
  bench,
  page,
  context,
}) => {
  const markup = '</title></svg><b id=made>bold';
  await bench.open(`${markup},n\n${`${markup},1\n`.repeat(5)},2\nplain\u0001,3\n`, '<b id=made>.csv');
  await bench.addStep('impute.mode', [markup]);
  for (const name of ['Overview', 'Plots']) {
    await tab(page, name);
    if (name === 'Plots') await bench.button('Bar chart').click();
    await expect(page.getByRole('tabpanel')).toContainText(markup);
    await expect(page.locator('#made')).toHaveCount(0);
  }
  expect((await image(bench, 'PNG')).length).toBeGreaterThan(1000);

  const report = await context.newPage();
  await report.setContent((await bench.download('Save the report')).toString());
  await expect(report).toHaveTitle('<b id=made>.csv: cleaning report');
  await expect(report.locator('.steps')).toContainText(`Filled 1 missing value of ${markup}`);
  await expect(plot(report, `Values of ${markup}`)).toContainText('6 (86%)');
  await expect(report.locator('#made, script')).toHaveCount(0);
});

test('tables with one row, no rows or nothing to measure get a plot or a reason', async ({ bench, page }) => {
  await bench.open('n,none,when\n5,,2021-04-03\n');
  for (const isEmptied of [false, true]) {
    if (isEmptied) await bench.addStep('rows.filter', [], { Formula: 'n > 9' });
    await tab(page, 'Plots');
    for (const kind of ['Histogram', 'Box plot', 'Bar chart', 'Scatter plot', 'Class balance']) {
      await bench.button(kind).click();
      await expect(
        isEmptied ? page.getByText('The table has no rows.') : page.locator('.charts[aria-busy="false"] svg.figure'),
      ).toBeVisible();
    }
    expect((await bench.download('Save the report')).toString()).not.toContain('NaN');
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`no tab has a serious axe finding, in ${colorScheme} colours and at a tablet’s width`, async ({
    bench,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 768, height: 1024 });
    await bench.open(passengers());
    await bench.addStep('outliers.ensemble');
    for (const name of ['Overview', 'Plots', 'Outliers', 'Compare']) {
      await tab(page, name);
      await expect(page.getByRole('figure').first()).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).include('[role="tabpanel"]').analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${name}, ${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.getByRole('tabpanel').evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
    }
  });
}
