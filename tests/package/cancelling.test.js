// Work that is many calls into the engine. tests/core/recipe cancels the steps themselves.
import { fit, readCsv, sampleCsv, status } from 'tablewash';
import { expect, test } from 'vitest';
import { generatedCsv } from './support/cases.js';
import { failure } from './support/failure.js';

const csv = generatedCsv('x,note', 100_000, (row) => `${row % 7 ? row : ''},${'note '.repeat(22)}${row % 9}`);
const table = await readCsv(csv);
const { recipe } = fit(table, [{ step: 'impute.median' }]);

const textOf = (stream) => new Response(stream).text();
function written(made) {
  const text = (made.table ?? made).toCsv();
  made.dispose();
  return text;
}

test.each(
  Object.entries({
    readCsv: async (options) => written(await readCsv(csv, options)),
    sampleCsv: async (options) => written(await sampleCsv(csv, { ...options, rows: 100 })),
    fit: async (options) => written(fit(table, recipe.steps, options)),
    apply: async (options) => written(recipe.apply(table, options)),
    applyStream: (options) => textOf(recipe.applyStream(csv, options)),
    toCsv: async (options) => table.toCsv(options),
    toCsvStream: (options) => textOf(table.toCsvStream(options)),
  }),
)('%s stops at any report of its progress, frees what it held, and then works', async (_, work) => {
  const wanted = await work({});
  const before = (await status()).bytesInUse;
  let allowed = 0;
  for (; ; allowed++) {
    let heard = 0;
    const outcome = await work({ onProgress: () => heard++ !== allowed }).catch((error) => error);
    if (heard <= allowed) break;
    expect(outcome).toEqual(failure('cancelled'));
  }
  expect(allowed).toBeGreaterThan(0);
  expect((await status()).bytesInUse).toBeLessThan(before + 10_000);
  expect((await work({})) === wanted).toBe(true);
});
