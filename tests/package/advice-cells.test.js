// The advice on one messy column at a time.
import { advise, fit, fromColumns } from 'tablewash';
import { expect, test } from 'vitest';

/** `length` cells: those `planted`, and then what `make` gives for a number from 10 to 92. */
const cells = (make, planted = [], length = 60) =>
  Array.from({ length }, (_, row) => (row < planted.length ? planted[row] : make(10 + ((row * 37) % 83))));
const cycle = (...labels) => Array.from({ length: 60 }, (_, row) => labels[row % labels.length]);
const colours = (planted) => cells((n) => ['red', 'green', 'blue'][n % 3], planted);
const days = (planted) => cells((n) => new Date(Date.UTC(2020, 0, n)), planted);

async function adviceOn(x) {
  const table = await fromColumns({ x, noise: x.map((_, row) => row + 0.5) });
  const findings = advise(table);
  const after = (steps) => fit(table, steps).table.values('x');
  return { findings, first: findings[0], after };
}

test.each([
  ['brackets', cells(String, ['(1,200)']), 'numbers_as_text', [-1200]],
  ['a minus at the end', cells(String, ['1200-']), 'numbers_as_text', [-1200]],
  [
    'many infinities',
    cells((n) => (n % 3 ? `${n}` : ['inf', '-inf', 'Infinity', '#DIV/0!'][n % 4]), ['inf', '5']),
    'numbers_as_text',
    [null, 5],
  ],
  ['both decimal marks', cells((n) => `${n}${n % 2 ? ',' : '.'}5`, ['1,5', '2.5']), 'numbers_as_text', [1.5, 2.5]],
  ['one decimal comma', cells((n) => `${n}.5`, ['1,5']), 'numbers_as_text', [1.5]],
  ['a unit', cells((n) => `${n} kg`, ['1,200 kg', '7', '2.5kg']), 'numbers_as_text', [1200, 7, 2.5]],
  ['a word for a unit', cells((n) => `${n} votes`, ['3 votes', '1 vote']), 'numbers_as_text', [3, 1]],
  ['a dash among labels', colours(['-', 'red']), 'sentinel', [null, 'red']],
  ['the end of the calendar', days([new Date('9999-12-31'), new Date('2020-02-01')]), 'sentinel', [null, '2020-02-01']],
  ['the start of the calendar', days([new Date('0001-01-01')]), 'sentinel', [null]],
  ['initials', cycle('M', 'F', 'male', 'female', 'male', 'female'), 'spellings', ['male', 'female']],
  ['answers', cycle('Y', 'false', 'yes', 'no', 'yes', 'no'), 'spellings', ['yes', 'no']],
])('the advice mends %s, and a second run changes nothing', async (_, x, code, wanted) => {
  const { first, after } = await adviceOn(x);
  expect(first).toMatchObject({ code, lossless: false });
  expect(after(first.steps).slice(0, wanted.length)).toEqual(wanted);
  expect(after([...first.steps, ...first.steps])).toEqual(after(first.steps));
});

test.each([
  ['notes in brackets', cycle('(1)', '(2)', '(3)')],
  ['grades', cycle('1', '2', '2-', '3-', '3')],
  ['seats', cells((n) => `${n % 20}A`)],
  ['routes', cycle('Paris - London', 'London - Paris', 'home to work', 'work to home')],
  ['signs', cycle('+', '-', '++')],
  ['answers that look like gaps', cycle('None', 'Unknown', 'NA', 'Nan')],
  ['letters of their own', cycle('A', 'B', 'C', 'absent')],
])('%s raise no alarm', async (_, x) => {
  expect((await adviceOn(x)).findings).toEqual([]);
});

test.each([
  ['two units', cells((n) => `${n} ${n % 2 ? 'kg' : 'lb'}`), 'mixed_units', /kg and lb/],
  [
    'one other currency in many rows',
    Array.from({ length: 9000 }, (_, row) => (row === 4321 ? '€5' : `$${row}`)),
    'mixed_currencies',
    /€/,
  ],
  [
    'dates in both orders',
    cells((n) => `${13 + (n % 15)}/03/2021`, ['03/25/2021']),
    'ambiguous_dates',
    /month comes first in "03\/25\/2021" on row 1/,
  ],
  ['a slipped decimal point', cells(Number, [4500]), 'extreme_value', /4500 on row 1/],
  ['a lone negative', cells((n) => n + 20, [-5.5]), 'extreme_value', /-5.5 on row 1/],
])('the advice points out %s, and leaves the choice to the user', async (_, x, code, message) => {
  expect((await adviceOn(x)).first).toMatchObject({ code, steps: [], message: expect.stringMatching(message) });
});

test('an id that names two different rows is pointed out', async () => {
  const id = Array.from({ length: 60 }, (_, row) => (row === 9 ? 3 : row));
  expect(advise(await fromColumns({ id, x: cells(Number) }))[0]).toMatchObject({
    code: 'repeated_id',
    message: expect.stringMatching(/row 4 and on row 10/),
  });
});

test('trimming is lossless, but not where spaces may carry a meaning', async () => {
  expect((await adviceOn(colours([' red', 'blue  ']))).first).toMatchObject({ code: 'stray_spaces', lossless: true });
  for (const telling of ['    red', '\tred', ' ', 'red\n']) {
    expect((await adviceOn(colours([telling]))).first).toMatchObject({ code: 'stray_spaces', lossless: false });
  }
});

test('lossless advice keeps every column, and fills no gap of another file', async () => {
  const columns = { x: cells((n) => n / 100), comment: cells(() => null), y: cells((n) => n % 7) };
  const table = await fromColumns(columns);
  for (const target of [undefined, 'y'])
    expect(advise(table, { target }).filter(({ lossless }) => lossless)).toEqual([]);
});
