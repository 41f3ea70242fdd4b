import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { FirefoxWorkbench } from './support/firefox.js';
import { builtPage } from './support/host.js';
import { mainJourney } from './support/journey.js';

for (const form of ['the page', 'tablewash.html']) {
  test(`in Firefox, ${form} gives the same bytes as the package, and draws its plots`, async ({ baseURL }, info) => {
    test.slow();
    const bench = new FirefoxWorkbench();
    try {
      await bench.start(info.outputDir);
      await bench.page.goto(form === 'the page' ? baseURL : pathToFileURL(join(builtPage, form)).href);
      await mainJourney(bench);
      await bench.press('Plots');
      await bench.page.waitForSelector('[aria-label="Distribution of age, after"] rect');
      expect(bench.errors).toEqual([]);
    } finally {
      await bench.browser?.close();
    }
  });
}
