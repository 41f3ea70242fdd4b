import * as tablewash from 'tablewash';
import { expect, test } from 'vitest';

/**
 * Makes a test of each case, stated as data under the behaviour that it shows.
 *
 * What to do:
 *   csv, read      text, bytes or a function that makes them, and the options of `readCsv`; or `data`, for `fromColumns`
 *   steps, fit     the steps to fit, and the options of `fit`
 *   apply          a second CSV, which the recipe is applied to after being saved and loaded
 * What must come of it:
 *   rows, names    the number of rows, and the names of the columns
 *   types, values  by column; numbers match to a relative `tolerance`, by default 1e-6
 *   cells          by column and then by row index
 *   text           what `toCsv` gives
 *   notice         a pattern that one of the notices matches; null for no notice at all
 *   summary        a pattern that the last step's summary matches
 *   error, code    a pattern that the TablewashError's message matches, and its code
 *   check          a function of `{ source, table, recipe, report, notices }`, for anything else
 */
export function testCases(cases) {
  for (const [behaviour, stated] of Object.entries(cases)) {
    test(behaviour, () => (stated.error ? expectFailure(stated) : expectOutcome(stated)));
  }
}

async function outcomeOf({ csv, read, data, steps, fit, apply }) {
  const source = await (data
    ? tablewash.fromColumns(data)
    : tablewash.readCsv(typeof csv === 'function' ? csv() : csv, read));
  if (!steps) return { source, table: source, notices: source.notices };
  let { table, recipe, report } = tablewash.fit(source, steps, fit);
  if (apply !== undefined) {
    recipe = await tablewash.loadRecipe(JSON.stringify(recipe));
    ({ table, report } = recipe.apply(await tablewash.readCsv(apply)));
  }
  return { source, table, recipe, report, notices: report.flatMap((entry) => entry.notices) };
}

async function expectFailure(stated) {
  await expect(outcomeOf(stated)).rejects.toMatchObject({
    name: 'TablewashError',
    message: expect.stringMatching(stated.error),
    ...(stated.code && { code: stated.code }),
  });
  expect((await tablewash.fromColumns({ after: [1, 2] })).values('after')).toEqual([1, 2]);
}

async function expectOutcome(stated) {
  const { rows, names, types = {}, values = {}, cells = {}, text, notice, summary, tolerance, check } = stated;
  expect.hasAssertions();
  const outcome = await outcomeOf(stated);
  const { table, report, notices } = outcome;
  if (rows !== undefined) expect(table.rowCount).toBe(rows);
  if (names) expect(namesOf(table)).toEqual(names);
  for (const [name, type] of Object.entries(types))
    expect(table.columns).toContainEqual(expect.objectContaining({ name, type }));
  for (const [name, wanted] of Object.entries(values)) expectClose(table.values(name), wanted, tolerance, name);
  for (const [name, wanted] of Object.entries(cells)) {
    const all = table.values(name);
    expectClose(
      Object.keys(wanted).map((row) => all[row]),
      Object.values(wanted),
      tolerance,
      name,
    );
  }
  if (text !== undefined) expect(table.toCsv()).toBe(text);
  if (notice === null) expect(notices).toEqual([]);
  if (notice) expect(notices.map(({ message }) => message)).toContainEqual(expect.stringMatching(notice));
  if (summary) expect(report.at(-1).summary).toMatch(summary);
  await check?.(outcome);
}

/** Like `toEqual` on two lists, but numbers may differ by `tolerance` of their size, or of 1 where they are smaller. */
export function expectClose(actual, wanted, tolerance = 1e-6, label = undefined) {
  const isClose = (a, b) =>
    typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(b));
  expect(
    Array.from(actual, (value, index) => (isClose(value, wanted[index]) ? wanted[index] : value)),
    label,
  ).toEqual([...wanted]);
}

export const namesOf = (table) => table.columns.map(({ name }) => name);

/** CSV text of one column. */
export const csvOf = (header, lines) => `${[header, ...lines].join('\n')}\n`;

/** CSV text of `count` lines, each made from its index. */
export const generatedCsv = (header, count, line) =>
  csvOf(
    header,
    Array.from({ length: count }, (_, index) => line(index)),
  );
