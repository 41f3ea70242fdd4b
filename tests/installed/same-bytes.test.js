// The stored recipe, which has every step, gives the same bytes wherever it runs.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { root, run } from '../../wasm/toolchain/process.mjs';
import { isolation, outcomeAt, outcomeInFirefox, serveFolder } from './support/browser.js';
import { temporaryFolder } from './support/project.js';

const stored = (name) => readFileSync(join(root, 'tests/stored/format-1', name), 'utf8');
const folder = temporaryFolder();

/** Writes a module that replays the recipe from this entry, and hands the promise of that to `use`. */
function writeScript(name, entry, threads, use) {
  const files = ['recipe.json', 'input.csv'].map((file) => JSON.stringify(stored(file)));
  const script = `import * as api from './dist/${entry}.js';
    import { replay } from './replay.mjs';
    api.configure({ threads: ${threads} });
    (${use})(replay(api, ${files}));`;
  writeFileSync(join(folder, name), script);
}

async function underNode(threads) {
  writeScript('node.mjs', 'index', threads, async (outcome) => console.log(JSON.stringify(await outcome)));
  return JSON.parse(await run(process.execPath, ['node.mjs'], { cwd: folder, capture: true }));
}

let wanted;
beforeAll(async () => {
  cpSync(join(root, 'dist'), join(folder, 'dist'), { recursive: true });
  cpSync(join(root, 'tests/installed/app/replay.mjs'), join(folder, 'replay.mjs'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'index.html'), '<meta charset="utf-8"><script type="module" src="page.mjs"></script>');
  writeScript('page.mjs', 'worker', 3, (outcome) => {
    globalThis.outcome = outcome.catch((error) => error.message);
  });
  wanted = await underNode(1);
});

test('under Node, on one thread and on three', async () => {
  expect(wanted).toMatchObject({
    threads: 1,
    applied: createHash('sha256').update(stored('output.csv')).digest().join(),
  });
  expect(await underNode(3)).toEqual({ ...wanted, threads: 3 });
});

describe.each([
  ['Chromium', outcomeAt],
  ['Firefox', outcomeInFirefox],
])('in %s', (_, outcomeOf) => {
  // Only an isolated page may have threads.
  test.each([
    [1, {}],
    [3, isolation],
  ])('on %i threads', { timeout: 300_000 }, async (threads, headers) => {
    const address = await serveFolder(folder, headers);
    let outcome = await outcomeOf(address);
    // Where a browser fails to start threads, the engine goes without. That says nothing of several.
    for (let tries = 1; tries < 3 && outcome.threads < threads; tries++) outcome = await outcomeOf(address);
    expect(outcome).toEqual({ ...wanted, threads });
  });
});
