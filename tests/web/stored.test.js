import { readFileSync } from 'node:fs';
import { expect, test } from './support/workbench.js';

const stored = (name) => readFileSync(new URL(`../stored/workspace-1/${name}`, import.meta.url), 'utf8');

/** Runs in the page, and leaves its storage as the first release did. */
async function restore({ workspaces, csv }) {
  localStorage.setItem('tablewash', workspaces);
  const opening = indexedDB.open('tablewash', 1);
  const file = new File([csv], 'orders.csv');
  opening.onupgradeneeded = () => opening.result.createObjectStore('files').put(file, [file.name, file.size]);
  await new Promise((resolve) => {
    opening.onsuccess = resolve;
  });
  opening.result.close();
}

test('a workspace of format 1 opens whole', async ({ bench, page }) => {
  await page.evaluate(restore, { workspaces: stored('local-storage.txt'), csv: stored('orders.csv') });
  await page.reload();
  await bench.button('Go on').click();
  await expect(bench.steps).toContainText(['duplicate', 'from "900.00" to "90"', 'city', 'Off', 'median']);
  await expect(bench.recipe).toContainText(/set \d rows aside/);
  expect(JSON.parse(await bench.download('Save the steps'))).toMatchObject({ target: 'returned', seed: 7 });
  // Which rows a seed sets aside is no promise.
  await page.getByLabel('Rows to set aside').selectOption({ label: 'No rows' });
  expect((await bench.download()).toString()).toBe(stored('orders-clean.csv'));
});
