// Random recipes on random awkward tables, from a fixed seed.
import fc from 'fast-check';
import { fit, fromColumns, loadRecipe, manifest, TablewashError } from 'tablewash';
import { expect, test } from 'vitest';
import { expectClose, namesOf } from './support/cases.js';

const cells = {
  ordinary: fc.integer({ min: -50, max: 500 }).map((value) => value / 4),
  tied: fc.constantFrom(0, 0, 0, 1, 2),
  extreme: fc.constantFrom(0, 5e-324, 1e-200, 1, 1e9 + 0.5, -1e154, 1e308, -1e308),
  label: fc.constantFrom('a', 'b', 'A ', '=1', 'é,"', '7'),
  flag: fc.boolean(),
  day: fc.date({ min: new Date(0), max: new Date(2e12), noInvalidDate: true }),
};

const columnOf = (kinds, length) =>
  fc
    .tuple(fc.constantFrom(cells.ordinary, ...kinds), fc.constantFrom(1, 3, 3, 1000, 1000, 1000))
    .chain(([cell, freq]) => fc.array(fc.option(cell, { freq }), { minLength: length, maxLength: length }));

const tablesOf = (kinds) =>
  fc.constantFrom(1, 2, 3, 7, 30).chain((length) => {
    const y = fc.array(fc.constantFrom('no', 'no', 'yes'), { minLength: length, maxLength: length });
    const column = columnOf(kinds, length);
    return fc.record({ a: column, b: column, c: column, y });
  });

/** For the steps that need options of other kinds than choices. */
const needed = {
  'columns.rename': { names: { a: 'b', b: 'a' } },
  'columns.cast': { columns: ['a'] },
  'columns.derive': { name: 'd', formula: 'a / b ^ c' },
  'rows.filter': { formula: 'a > b' },
  'values.replace': { map: { 0: 1 } },
  'categories.merge': { groups: { a: ['b'] } },
  'impute.constant': { value: 0 },
  'bin.edges': { edges: [-1e308, 0, 1e308] },
  'outliers.bounds': { min: 0 },
  'sample.random': { fraction: 0.5 },
  'sample.stratified': { fraction: 0.5 },
};

/** The steps that are `wanted`, with their choices and switches set at random. */
async function randomSteps(wanted = () => true) {
  const anyValue = ({ kind, choices }) => (kind === 'boolean' ? fc.boolean() : fc.constantFrom(...choices));
  const isFree = ({ kind, shape }) => shape === 'one' && (kind === 'boolean' || kind === 'choice');
  const steps = (await manifest())
    .filter(wanted)
    .filter(({ name, options }) => name in needed || options.every((option) => !option.required || isFree(option)))
    .map(({ name, options }) => {
      const free = options.filter(isFree).map((option) => [option.name, anyValue(option)]);
      return fc.record(Object.fromEntries(free)).map((chosen) => ({ step: name, ...needed[name], ...chosen }));
    });
  return fc.array(fc.oneof(...steps), { minLength: 1, maxLength: 3 });
}

const hasGaps = (table) => table.columns.some(({ missing }) => missing > 0);
const asksForGaps = ({ step, action }) => action === 'missing' || step === 'columns.split';

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TablewashError) || !/^Step \d \(/.test(error.message)) throw error;
  }
}

test('a recipe gives finite numbers or an error that names its step, and the same bytes once saved', async () => {
  let fits = 0;
  const property = fc.asyncProperty(tablesOf(Object.values(cells)), await randomSteps(), async (columns, steps) => {
    const table = await fromColumns(columns);
    const fitted = unlessRefused(() => fit(table, steps, { target: 'y' }));
    if (!fitted) return;
    fits += 1;
    expect(fitted.table.toCsv()).not.toMatch(/\b(nan|inf|infinity)\b/i);
    // In a table, a NaN would pass for a missing cell.
    const isTold = fitted.report.some(({ notices }) => notices.length > 0);
    if (!hasGaps(table) && !isTold && !steps.some(asksForGaps)) expect(hasGaps(fitted.table)).toBe(false);
    const loaded = await loadRecipe(JSON.stringify(fitted.recipe));
    const [before, after] = [fitted.recipe, loaded].map((each) => unlessRefused(() => each.apply(table).table.toCsv()));
    expect(after).toBe(before);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(fits).toBeGreaterThan(500);
});

test('invert gives back the table that was fitted, after any steps that can be undone', async () => {
  let changes = 0;
  // Beside 1e308 or e^100, no double can hold what sets 1 apart from 0.
  const { extreme: _, ...kinds } = cells;
  const undoable = await randomSteps(({ inverts }) => inverts);
  const property = fc.asyncProperty(tablesOf(Object.values(kinds)), undoable, async (columns, steps) => {
    fc.pre(steps.slice(0, -1).every(({ name }) => name !== 'exp'));
    const table = await fromColumns(columns);
    const fitted = unlessRefused(() => fit(table, steps, { target: 'y' }));
    if (!fitted) return;
    // Squares lose their signs, and say so.
    if (steps.some(({ name }) => name === 'square') && !unlessRefused(() => fitted.recipe.invert(fitted.table))) return;
    if (fitted.table.toCsv() !== table.toCsv()) changes += 1;
    const back = (await loadRecipe(JSON.stringify(fitted.recipe))).invert(fitted.table);
    expect(namesOf(back)).toEqual(namesOf(table));
    for (const name of namesOf(table)) expectClose(back.values(name), table.values(name), 1e-6, name);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(changes).toBeGreaterThan(500);
});
