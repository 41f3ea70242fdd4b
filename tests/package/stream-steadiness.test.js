// A stream gives the bytes of `apply` in memory or fails, whatever turns up in a column late in the file.
import { fit, fromColumns, readCsv, sampleCsv } from 'tablewash';
import { describe, expect, test } from 'vitest';
import { failure } from './support/failure.js';

const padding = 'x'.repeat(1000);
const rowsOf = (cells, count) => Array.from({ length: count }, (_, row) => `${cells[row % cells.length]};${padding}\n`);

/** Two batches. The first has the `early` cells alone. So has the second, but for its last rows, which have `late`. */
const fileOf = (early, late) => ['v;pad\n', ...rowsOf(early, 8500), ...rowsOf(late, 2100)].join('');

/** The same, with no early cell in the second batch. */
const splitFileOf = (early, late) =>
  ['v;pad\n', ...rowsOf(early, 100), ...rowsOf([''], 8400), ...rowsOf(late, 2100)].join('');

const recipes = {
  'on a file with the column': async (early, steps) => fit(await readCsv(`v;pad\n${rowsOf(early, 9).join('')}`), steps),
  'on a file without it': async (_, steps) => fit(await readCsv('other;pad\na;b\nc;d\n', { header: true }), steps),
  'on no file': async (_, steps) => fit(await fromColumns({ pad: ['a'] }), steps),
};

/** Without the padding, which would bury a difference. */
const shortened = (text) => text.replaceAll(padding, '');
const streamed = (recipe, file, options) => new Response(recipe.applyStream(file, options)).text().then(shortened);

async function expectSameBytes(recipe, file, { read, write } = {}) {
  const whole = recipe.apply(await recipe.readCsv(file, read)).table.toCsv(write);
  expect((await streamed(recipe, file, { read, write })) === shortened(whole)).toBe(true);
}

const refusal = (pattern) => failure('wrong_type', pattern);

describe.each(Object.entries(recipes))('with a recipe fitted %s', (_, fitFor) => {
  test.each([
    ['a word among plain numbers and gaps', ['7', '1.25', 'NA'], ['A7']],
    ['a word among ISO days', ['2021-04-03'], ['unknown']],
    ['numbers in a column that was empty', [''], ['1,25']],
    ['a longer name among codes', ['DE', 'FR'], ['Texas']],
  ])('%s gives the same bytes', async (_, early, late) => {
    await expectSameBytes((await fitFor(early, [])).recipe, fileOf(early, late));
  });

  test.each([
    ['a time among days', ['2021-04-03'], ['2021-04-03 10:30'], /"v" has days .* times/],
    ['a word among decimal commas', ['1,25'], ['free'], /"v" is of the type number .* text/],
    ['a word among thousands marks', ['1,250,000'], ['free'], /"v" is of the type number .* text/],
    ['a word among booleans', ['TRUE', 'FALSE'], ['maybe'], /"v" is of the type boolean .* text/],
    ['a word among times', ['2021-04-03 10:30'], ['soon'], /"v" is of the type date .* text/],
    ['a word among numbers and dashes', ['7', '-'], ['free'], /"v" is of the type number .* text/],
    ['a zone among times without one', ['2021-04-03T10:30'], ['2021-04-03T10:30Z'], /"v" is of the type date/],
    ['proof of a decimal comma', ['1.250'], ['2,5'], /"v" has decimal points .* commas/],
  ])('%s is refused, and passes as text', async (_, early, late, message) => {
    const [{ recipe }, file] = [await fitFor(early, []), fileOf(early, late)];
    await expect(streamed(recipe, file)).rejects.toEqual(refusal(message));
    await expectSameBytes(recipe, file, { read: { types: { v: 'text' } } });
  });

  test('the month first after the day first is refused', async () => {
    const { recipe } = await fitFor(['13/04/2021'], []);
    await expect(streamed(recipe, splitFileOf(['13/04/2021'], ['04/13/2021']))).rejects.toEqual(refusal(/day first/));
  });
});

describe('in a column that the recipe does not know', () => {
  test.each([
    ['NA among codes, and then a longer name', ['DE', 'NA'], ['Texas'], /"NA" among two-letter codes/],
    ['dashes, and then numbers', ['-'], ['7'], /number .* text/],
    ['dates that could be either way, and then proof', ['03/04/2021'], ['13/04/2021'], /date .* text/],
    ['numbers, and then dates', ['7'], ['2021-04-03'], /number .* date/],
  ])('%s are refused', async (_, early, late, message) => {
    const { recipe } = await recipes['on no file'](early, []);
    await expect(streamed(recipe, splitFileOf(early, late))).rejects.toEqual(refusal(message));
  });
});

describe('a column that changes', () => {
  const fitOn = async (early, steps) => (await recipes['on a file with the column'](early, steps)).recipe;
  const file = fileOf(['1,25'], ['free']);

  test('is refused by its line and its cell, also behind a rename', async () => {
    const recipe = await fitOn(['1,25'], [{ step: 'columns.rename', names: { v: 'price' } }]);
    await expect(streamed(recipe, file)).rejects.toEqual(refusal(/Line 8502: .*"free".*types/));
  });

  test('does no harm where it is dropped', async () => {
    await expectSameBytes(await fitOn(['1,25'], [{ step: 'columns.drop', columns: ['v'] }]), file);
  });

  test('is refused where a step makes it do so', async () => {
    const recipe = await fitOn(['soon'], [{ step: 'columns.cast', columns: ['v'], to: 'date', onFailure: 'missing' }]);
    const times = fileOf(['2021-04-03'], ['2021-04-03 10:30']);
    await expect(streamed(recipe, times)).rejects.toEqual(refusal(/result's column "v" has days/));
  });

  test('is refused where its numbers would be written with commas and its text with points', async () => {
    const options = { write: { decimal: ',', delimiter: ';' } };
    await expect(streamed(await fitOn(['1.25'], []), fileOf(['1.25'], ['free']), options)).rejects.toEqual(
      refusal(/numbers .* text/),
    );
  });

  test('is not sampled with two meanings', async () => {
    await expect(sampleCsv(fileOf(['1.250'], ['2,5']), { rows: 10 })).rejects.toEqual(refusal(/points .* commas/));
  });
});
