// What the cells of a file are read as.
import { fit, loadRecipe, readCsv } from 'tablewash';
import { describe, expect, test } from 'vitest';
import { csvOf, generatedCsv, testCases } from './support/cases.js';
import { failure } from './support/failure.js';

const column = (cells) =>
  csvOf(
    'k,x',
    cells.map((cell) => `r,"${cell}"`),
  );
const reads = (cells, x, rest) => ({ csv: column(cells), values: { x }, tolerance: 0, ...rest });
const staysText = (cells, rest) => reads(cells, cells, rest);

describe('numbers', () => {
  testCases({
    'leading zeros': staysText(['0042', '1310']),
    'codes like exponents': staysText(['12E3', '1402']),
    'long ids': staysText(['9007199254740993', '5']),
    'telephone numbers': staysText(['555 123 456', '555 987 654']),
    'network addresses': staysText(['192.168.100.200', '10.100.100.201']),
    'money and percentages': staysText(['$5', '7%']),
    infinities: staysText(['1.5', '-inf'], { notice: /Line 3.*-inf.*missing/ }),
    'mixed decimal marks': staysText(['1.5', '2,5']),
    exponents: reads(['7.654321e-14', '1E5', '0.00000000000007654321'], [7.654321e-14, 1e5, 7.654321e-14]),
    'thousands marks': reads(['1,250.50', '980', '12,400,000'], [1250.5, 980, 12400000]),
    'more digits than 32 bits hold': reads(['2147483647', '0.5', '-123456789012'], [2147483647, 0.5, -123456789012]),
    'other columns decide the mark': {
      csv: 'a;b\n1.250;3,75\n980;1.204,10\n',
      values: { a: [1250, 980], b: [3.75, 1204.1] },
    },
    'failing that, a point is decimal': {
      csv: 'a;b\n1.250;x\n2.125;y\n',
      values: { a: [1.25, 2.125] },
      notice: /decimal/,
    },
    'a mark by column': { csv: 'a;b\n1.250;1.250\n', read: { decimal: { a: ',' } }, values: { a: [1250], b: [1.25] } },
    'a late word turns numbers back into their text': {
      csv: generatedCsv('k,x', 60_001, (i) => `r,${i < 60_000 ? (i / 4).toFixed(2) : 'X9'}`),
      cells: { x: { 2: '0.50', 60000: 'X9' } },
    },
    'a type that does not fit': {
      csv: column(['1', 'Smith']),
      read: { types: { x: 'number' } },
      error: /"Smith" on line 3/,
    },
  });
});

describe('dates and booleans', () => {
  testCases({
    'one order for the column': reads(['03/04/2021', '25/04/2021'], ['2021-04-03', '2021-04-25']),
    'an order that nothing decides': staysText(['03/04/2021', '05/06/2021'], { notice: /dateOrder/ }),
    'both orders': staysText(['25/04/2021', '04/25/2021'], { notice: /order/ }),
    'an order given': reads(['03/04/2021'], ['2021-03-04'], { read: { dateOrder: 'mdy' } }),
    'another column decides the order': { csv: 'a,b\n03/04/2021,04/25/2021\n', values: { a: ['2021-03-04'] } },
    'no century': staysText(['25/04/45'], { notice: /two digits.*dateOrder/ }),
    'no century, with an order given': reads(['25/04/21'], ['2021-04-25'], { read: { dateOrder: 'dmy' } }),
    'offsets are kept': reads(
      ['2021-04-03 18:00+02:00', '2021-04-03T18:00:00Z'],
      ['2021-04-03T18:00:00+02:00', '2021-04-03T18:00:00Z'],
    ),
    'times with and without a zone': staysText(['2021-04-03T18:00Z', '2021-04-03T18:00'], { notice: /zone/ }),
    'a late time among days': {
      csv: generatedCsv('k,x', 40_001, (i) => `r,${i < 40_000 ? '2020-02-29' : '2021-04-03 18:00:00.5'}`),
      cells: { x: { 0: '2020-02-29T00:00:00', 40000: '2021-04-03T18:00:00.500' } },
    },
    'a day that its month lacks': staysText(['2021-02-28', '2021-02-29']),
    'booleans in any case': reads(['TRUE', 'false', 'True'], [true, false, true]),
    'yes and no': staysText(['yes', 'no']),
  });
});

describe('missing cells', () => {
  testCases({
    'markers among numbers': reads(['1.5', 'N/A', 'null', ' ?', '#N/A', 'NaN', '-'], [1.5, ...Array(6).fill(null)], {
      notice: /N\/A/,
    }),
    'markers among labels': reads(['Brick', 'None', 'NA', '-', 'Null'], ['Brick', 'None', null, '-', 'Null']),
    Namibia: staysText(['DE', 'NA', 'ZA']),
    'markers given': reads(['-999', '3', '4'], [null, 3, 4], { read: { missing: [-999] } }),
    'text as written': { csv: 'a,b\n NA ,007\n', read: { types: 'text' }, values: { a: [' NA '], b: ['007'] } },
  });
});

describe('a recipe', () => {
  const recipeOf = async (csv, steps = [{ step: 'impute.mean' }], options = {}) =>
    loadRecipe(JSON.stringify(fit(await readCsv(csv, options), steps).recipe));
  const german = 'qty;price\n1.250;3,75\n980;10,5\n';

  test('reads a new file as it read the first', async () => {
    const recipe = await recipeOf('land;zip;day;qty\nDE;0042;25/04/2021;1.250,5\n', []);
    const next = await recipe.readCsv('land;zip;day;qty\nNA;1310;03/04/2021;2.500\n');
    expect(next.toRows()).toEqual([{ land: 'NA', zip: '1310', day: '2021-04-03', qty: 2500 }]);
  });

  test('sets aside titles and totals only where the new file has them', async () => {
    const recipe = await recipeOf('Visits in May\n\ncity,n\nOslo,1\nLima,2\nTotal,3\n');
    expect((await recipe.readCsv('city,n\nRome,4\nPune,5\n')).values('n')).toEqual([4, 5]);
  });

  test('keeps the options that were given', async () => {
    const recipe = await recipeOf(Buffer.from('a,n\né,1\nb,-9\n', 'latin1'), [], { encoding: 'latin1', missing: [-9] });
    expect((await recipe.readCsv(Buffer.from('a,n\nö,-9\n', 'latin1'))).toRows()).toEqual([{ a: 'ö', n: null }]);
  });

  test('refuses a column that was read with another mark, where that changes it', async () => {
    const recipe = await recipeOf(german);
    const misread = await readCsv('qty;price\n2.500;4\n');
    expect(() => recipe.apply(misread)).toThrow(failure('bad_data', /qty.*decimal mark.*recipe\.readCsv/));
    expect(recipe.apply(await readCsv('qty,price\n2500,4.5\n')).table.values('price')).toEqual([4.5]);
  });

  test('names the cell that keeps a column from being numbers', async () => {
    const recipe = await recipeOf(german);
    const next = await recipe.readCsv('qty;price\n1;1,5\n2;old\n');
    expect(() => recipe.apply(next)).toThrow(failure('wrong_type', /"old" on line 3/));
  });
});
