import { readFileSync } from 'node:fs';
import { loadRecipe } from 'tablewash';
import { expect, test } from 'vitest';
import { failure } from './support/failure.js';

const stored = (name) => readFileSync(new URL(`../stored/format-1/${name}`, import.meta.url), 'utf8');
const saved = JSON.parse(stored('recipe.json'));

async function outputOf(recipe) {
  return recipe.apply(await recipe.readCsv(stored('input.csv')), { keepRows: false }).table.toCsv();
}

test('a recipe of format 1 with every step of the first release gives the bytes that it gave then', async () => {
  const recipe = await loadRecipe(stored('recipe.json'));
  expect(new Set(recipe.steps.map(({ step }) => step)).size).toBe(76);
  expect(await outputOf(recipe)).toBe(stored('output.csv'));
  expect(await outputOf(await loadRecipe(JSON.stringify(recipe)))).toBe(stored('output.csv'));
});

test('a recipe of a newer format is refused as that, whatever else is in it', async () => {
  await expect(loadRecipe({ tablewash: 99, stages: {} })).rejects.toEqual(
    failure('bad_recipe', /format 99, which is newer .* Update tablewash/),
  );
});

test.each([{ step: 'values.later' }, { later: true }])(
  'a recipe with %j may be from a newer release',
  async (change) => {
    const steps = [{ ...saved.steps[0], given: { ...saved.steps[0].given, ...change } }];
    await expect(loadRecipe({ ...saved, steps })).rejects.toEqual(failure('bad_recipe', /later.*update tablewash/));
  },
);

test('a recipe whose way of reading is damaged is refused when it is loaded', async () => {
  const reading = { ...saved.reading, delimiter: 7 };
  await expect(loadRecipe({ ...saved, reading })).rejects.toEqual(failure('bad_recipe', /delimiter/));
});
