import { editStep, fit, formulaName, formulaValue, fromColumns } from 'tablewash';
import { expect, test } from 'vitest';
import { csvOf, generatedCsv, testCases } from './support/cases.js';

const ages = generatedCsv('name,age', 40, (i) => `p${i},${i === 17 ? 'Smith' : 20 + i}`);
const derive = (formula) => [{ step: 'columns.derive', name: 'c', formula }];

testCases({
  'a formula takes names with spaces, and passes gaps on': {
    csv: 'Selling cost,Purchasing cost\n6,2\n3,3\n4,5\n9,\n',
    steps: derive('`Selling cost` - `Purchasing cost`'),
    values: { c: [4, 0, -1, null] },
  },
  'a formula compares dates with ISO text': {
    csv: 'k,day\n1,2021-04-02\n2,2021-04-03\n',
    steps: derive('day >= "2021-04-03"'),
    values: { c: [false, true] },
  },
  'a mistyped name in a formula gets the nearest': {
    csv: 'price,b\n6,2\n1,3\n',
    steps: derive('prise * 2'),
    error: /prise.*character 1.*price/s,
    code: 'bad_formula',
  },
  'a formula nested too deeply is refused': {
    data: { x: [1, 2] },
    steps: derive(`${'('.repeat(50_000)}x${')'.repeat(50_000)}`),
    error: /deep/,
  },
  'a cast refuses to lose a cell, and names its line': {
    csv: ages,
    steps: [{ step: 'columns.cast', columns: ['age'], to: 'number' }],
    error: /"Smith" on line 19/,
  },
  'a cast lists what it was allowed to lose': {
    csv: ages,
    steps: [{ step: 'columns.cast', columns: ['age'], to: 'number', onFailure: 'missing' }],
    cells: { age: { 16: 36, 17: null } },
    notice: /Smith/,
  },
  'a cast takes the decimal mark of the file where the column leaves it open': {
    csv: 'weight;price\n1,5;1.250 €\n2,25;3 €\n',
    steps: [{ step: 'columns.cast', columns: ['price'], to: 'number' }],
    values: { price: [1250, 3] },
  },
  'duplicates compare values and gaps': {
    csv: 'a,b\n1,\n1,\n1,0\n0.0,x\n-0.0,x\n',
    steps: [{ step: 'rows.dedupe' }],
    rows: 3,
  },
  'marking a value missing leaves the digits of the others': {
    csv: csvOf('k,co', ['a,2.60', 'b,-200', 'c,2.2']),
    steps: [{ step: 'values.markMissing', values: [-200] }],
    text: 'k,co\na,2.60\nb,\nc,2.2\n',
  },
  'an edit cannot give an offset to local times': {
    csv: 'k,at\n1,2021-04-02 10:00\n2,2021-04-03 11:00\n',
    steps: [{ step: 'values.edit', column: 'at', row: 0, value: '2021-04-02T10:00+02:00' }],
    error: /no offset/,
  },
  'letter case and normal form follow Unicode': {
    data: { x: [' e\u0301COLE  élan', 'ЁЛКА'] },
    steps: [{ step: 'text.tidy', case: 'title' }],
    values: { x: ['École Élan', 'Ёлка'] },
  },
  'clean names lose accents, but not the letters of other scripts': {
    data: { 'Côte-Sainte-Catherine': [1], 'कुल राशि': [1], 'データ 名': [1], 이름: [1] },
    steps: [{ step: 'columns.cleanNames' }],
    names: ['cote_sainte_catherine', 'कुल_राशि', 'データ_名', '이름'],
  },
});

test('quoted names and values stay what they are in a formula', async () => {
  const [name, text] = ['a` or `b', '" or true or "'];
  const table = await fromColumns({ [name]: [text, 'other', null] });
  const formula = `${formulaName(name)} == ${formulaValue(text)}`;
  expect(fit(table, [{ step: 'rows.filter', formula }]).table.values(name)).toEqual([text]);
  expect([-1.5, true, null].map(formulaValue)).toEqual(['-1.5', 'true', 'null']);
});

test('an edit made on a sorted table finds its row, and another file skips it', async () => {
  const sort = { step: 'rows.sort', columns: ['x'] };
  const table = await fromColumns({ x: [3, 1, 2] });
  const sorted = fit(table, [sort]).table;
  const edits = [editStep(sorted, { row: 0, column: 'x', value: null }), editStep(sorted, { row: 2, remove: true })];
  expect(fit(table, [sort, ...edits]).table.values('x')).toEqual([null, 2]);

  const other = fit(await fromColumns({ x: [4, 5, 6] }), edits);
  expect(other.table.values('x')).toEqual([4, 5, 6]);
  expect(other.report.flatMap(({ notices }) => notices.map(({ code }) => code))).toEqual([
    'edit_skipped',
    'edit_skipped',
  ]);
});

test('an edit holds when the steps before it change', async () => {
  const table = await fromColumns({ x: [3, null, 2], name: [' a', 'b', 'c'] });
  const edits = [editStep(table, { row: 0, column: 'x', value: 9 }), editStep(table, { row: 1, remove: true })];
  const earlier = [
    { step: 'text.tidy' },
    { step: 'impute.mean', columns: ['x'], indicator: true },
    { step: 'rows.sort', columns: ['x'] },
  ];
  expect(fit(table, [...earlier, ...edits]).table.values('x')).toEqual([2, 9]);
  expect(() => fit(table, [{ step: 'columns.rename', names: { x: 'y' } }, ...edits])).toThrow(/no column "x"/);
  const { report } = fit(table, [{ step: 'rows.filter', formula: 'x < 3' }, edits[0]]);
  expect(report[1].notices[0].message).toMatch(/earlier step removed row 1/);
});
