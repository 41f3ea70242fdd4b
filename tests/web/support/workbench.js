import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';

/** What a user does on the page, by the names that they see. */
export class Workbench {
  constructor(page) {
    this.page = page;
    this.grid = page.getByRole('grid');
    this.recipe = page.getByRole('region', { name: 'Recipe' });
    this.advice = page.getByRole('region', { name: 'Suggestions' });
    this.dialog = page.getByRole('dialog');
    this.form = page.locator('form');
    this.size = page.locator('.table-size');
    /** Without the reading of the file, which the list starts with. */
    this.steps = this.recipe.locator('li.step:not(:first-child)');
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async menu(item) {
    await this.button('Menu').click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async pick(content, name = 'data.csv') {
    const chooser = this.page.waitForEvent('filechooser');
    await this.menu('Open a file');
    await (await chooser).setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  }

  async open(content, name) {
    await this.pick(content, name);
    await expect(this.cell(0, 0)).not.toBeEmpty();
  }

  async keepFile() {
    await this.menu('Keep the file');
    await expect(this.page.getByText('will be here when you come back')).toBeVisible();
  }

  predict(label) {
    return this.page.getByLabel('Column to predict').selectOption({ label });
  }

  cell(row, column) {
    return this.grid.locator(`[data-row="${row}"][data-column="${column}"]`);
  }

  async columnMenu(column, item) {
    await this.grid.getByRole('button', { name: new RegExp(`^${column}, `) }).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** Opens a step's form from the palette. `fields` are by their labels. */
  async draft(query, columns = [], fields = {}) {
    await this.button('Add a step').click();
    await this.page.getByRole('combobox', { name: 'Search the steps' }).fill(query);
    await this.page.keyboard.press('Enter');
    for (const name of columns)
      await this.form.getByRole('group', { name: 'Columns' }).getByLabel(name, { exact: true }).check();
    for (const [name, value] of Object.entries(fields)) {
      const control = this.form.getByRole('combobox', { name }).or(this.form.getByRole('textbox', { name }));
      await ((await control.evaluate(({ tagName }) => tagName)) === 'SELECT'
        ? control.selectOption({ label: value })
        : control.fill(value));
    }
  }

  async addStep(...how) {
    await this.draft(...how);
    await this.button('Add step').click();
    await this.settled();
  }

  async stepMenu(number, item) {
    await this.button(`More for step ${number}`).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  settled() {
    return expect(this.advice).toHaveAttribute('aria-busy', 'false');
  }

  /** The bytes that a button saves. */
  async saved(button) {
    const download = this.page.waitForEvent('download');
    await this.button(button, this.dialog).click();
    return readFile(await (await download).path());
  }

  async download(button = /^Download .*clean/) {
    await this.button('Download').click();
    const bytes = await this.saved(button);
    await this.page.keyboard.press('Escape');
    return bytes;
  }
}

/** Gives each test the opened page, and fails it on any uncaught error there. */
export const test = base.extend({
  bench: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto('./');
    await use(new Workbench(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
