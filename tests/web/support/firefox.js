// Playwright drives only its own build of Firefox. Puppeteer drives the one that people use, through WebDriver BiDi.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { firefoxPath } from '../../../wasm/toolchain/browser.mjs';

/** The part of `Workbench` that the main journey needs. */
export class FirefoxWorkbench {
  errors = [];

  async start(folder) {
    this.folder = folder;
    this.downloads = join(folder, 'downloads');
    mkdirSync(this.downloads, { recursive: true });
    this.browser = await launch({
      browser: 'firefox',
      executablePath: await firefoxPath(),
      defaultViewport: { width: 1360, height: 820 },
      extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': this.downloads },
    });
    [this.page] = await this.browser.pages();
    this.page.on('pageerror', (error) => this.errors.push(error.message));
  }

  /** Presses the button whose name starts with these words. */
  press(words, within = '') {
    const named = `starts-with(normalize-space(), "${words}") or starts-with(@aria-label, "${words}")`;
    return this.page.locator(`::-p-xpath(${within}//button[${named}])`).click();
  }

  async choose(name, label) {
    const select = await this.page.waitForSelector(`::-p-aria(${name}[role="combobox"])`);
    await select.select(
      await select.evaluate(({ options }, text) => [...options].find((each) => each.text === text).value, label),
    );
  }

  predict(label) {
    return this.choose('Column to predict', label);
  }

  async open(content) {
    writeFileSync(join(this.folder, 'data.csv'), content);
    await this.press('Menu');
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.press('Open a file', '//dialog')]);
    await chooser.accept([join(this.folder, 'data.csv')]);
    await this.page.waitForSelector('[data-row="0"][data-column="0"]');
  }

  async addStep(query, columns = [], fields = {}) {
    await this.press('Add a step');
    await this.page.locator('[aria-label="Search the steps"]').fill(query);
    await this.page.keyboard.press('Enter');
    for (const name of columns) await this.page.locator(`form input[aria-label="${name}"]`).click();
    for (const [name, label] of Object.entries(fields)) await this.choose(name, label);
    await this.press('Add step');
    await this.page.waitForSelector('form', { hidden: true });
    await this.page.waitForSelector('.advice[aria-busy="false"]');
  }

  async download() {
    await this.press('Download');
    await this.press('Download', '//dialog');
    // Firefox makes an empty file of the final name, and fills a second one.
    const saved = () => readdirSync(this.downloads).map((name) => readFileSync(join(this.downloads, name)));
    await expect.poll(() => saved().map(({ length }) => length > 0)).toEqual([true]);
    await this.page.keyboard.press('Escape');
    return saved()[0];
  }
}
