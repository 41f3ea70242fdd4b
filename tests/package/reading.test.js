// The shape of a file: its dialect, its header, and the rows that are not like the rest.
import { readCsv } from 'tablewash';
import { describe, expect, test } from 'vitest';
import { csvOf, generatedCsv, namesOf, testCases } from './support/cases.js';

const visits = { names: ['city', 'n'], values: { city: ['Oslo', 'Lima', 'Pune'], n: [1, 2, 3] } };
const rows = 'Oslo,1\nLima,2\nPune,3\n';
const sales = (odd) => `day,item,qty,note\n2021-04-03,cup,2,\n${odd}\n2021-04-05,"jug, tall",4,\n2021-04-06,pot,1,\n`;

describe('dialects', () => {
  testCases({
    'a clean file has no notice': { csv: `city,n\n${rows}`, ...visits, notice: null },
    pipes: { csv: 'city|n\nOslo|1\nLima|2\nPune|3', ...visits },
    'a sep= line': { csv: 'sep=;\ncity;n\nOslo;1\nLima;2\nPune;3\n', ...visits },
    'runs of spaces': { csv: ' city   n\n Oslo   1\n Lima   2\n Pune   3\n', ...visits },
    'single spaces': { csv: 'city n\nOslo 1\nLima 2\nPune 3\n', ...visits },
    'old Mac line ends': { csv: 'city,n\rOslo,1\rLima,2\rPune,3', ...visits },
    'a BOM before a quote': { csv: Buffer.from(`\uFEFF"city","n"\n${rows}`), ...visits },
    padding: { csv: 'city , n\n Oslo , 1\nLima,  2 \n "Pune" ,3\n', ...visits },
    'apostrophes as quotes': { csv: "city,n\n'Oslo',1\n'Lima',2\n'Pune',3\n", ...visits },
    'backslashes as escapes': { csv: 'a,n\n"5\\" nail, \\"zinc\\"",1\n', values: { a: ['5" nail, "zinc"'] } },
    'a backslash at the end of a path': {
      csv: 'dir,n\n"C:\\tmp\\",1\n"D:\\",2\n',
      values: { dir: ['C:\\tmp\\', 'D:\\'] },
    },
    'semicolons among decimal commas, with no header': { csv: '1,5;2,5\n3,5;4,5\n', values: { column_2: [2.5, 4.5] } },
    'lists inside cells': { csv: 'id,tags\n1,a|b|c|d\n2,e|f|g|h\n', names: ['id', 'tags'] },
    'one column of lists': { csv: csvOf('tags', ['a;b', 'c;d']), values: { tags: ['a;b', 'c;d'] } },
    'one column of decimal commas': { csv: csvOf('x', ['1,5', '2,25']), values: { x: [1.5, 2.25] } },
    'one column of names': { csv: csvOf('home city', ['New York', 'San Juan']), rows: 2, names: ['home city'] },
    'one column of addresses': { csv: csvOf('address', ['12 Main St', '14 High St']), names: ['address'] },
    'one column of times': {
      csv: csvOf('start time', ['2021-04-03 18:00', '2021-04-04 09:30']),
      types: { 'start time': 'date' },
    },
    'one column with a gap': { csv: 'x\n1\n\n3\n\n\n', values: { x: [1, null, 3] } },
  });
});

describe('headers', () => {
  testCases({
    'a title': { csv: `Visits by city\nExported 2021-04-03\n\ncity,n\n${rows}`, ...visits, notice: /line 1.*skipRows/ },
    'a title padded by a spreadsheet': { csv: `Visits,\n,\ncity,n\n${rows}`, ...visits },
    'metadata as wide as the table': { csv: `Report,Visits\nAuthor,Ann\n\ncity,n\n${rows}`, ...visits },
    comments: { csv: `# made by hand, in 2021\ncity,n\n${rows}`, ...visits },
    'a title with commas': { csv: `Visits, by city, in May\ncity,n\n${rows}`, ...visits },
    'a title over text': { csv: 'Staff list\nname,role\nAnn,cook\n', names: ['name', 'role'], rows: 1 },
    'a code fence': { csv: `\`\`\`csv\ncity,n\n${rows}\`\`\`\n`, ...visits },
    'no header': { csv: '1.5,2,x\n2.5,3,y\n3.5,4,x\n', rows: 3, notice: /header/ },
    'years as names': { csv: 'land,2019,2020\nPeru,15,17\nChad,2,3\n', names: ['land', '2019', '2020'] },
    'a scale as names': { csv: 'id,400,410,420\na,0.1,0.2,0.3\nb,0.2,0.1,0.4\nc,0.3,0.3,0.1\n', rows: 3 },
    'a letter in a first row of data is no unit': { csv: 'name,n\nAnn,m\nBob,2\nCy,3\n', rows: 3 },
    'fewer names than cells': { csv: 'id,price\n1,1,5\n2,2,5\n', values: { column_3: [5, 5] }, notice: /2 names/ },
    'a lone unit': { csv: 'city,n\n,$\nOslo,1\nLima,2\nPune,3\n', ...visits },
    'years as data': { csv: 'Peru,2019\nChad,2020\nMali,2021\n', rows: 3 },
    'places as names': { csv: ',0,1\n0,5,6\n1,7,8\n', names: ['column_1', '0', '1'] },
    'row names from R': { csv: '"a","b"\n"1",5,6\n"2",7,8\n', values: { a: [5, 7] } },
    'two rows of names': {
      csv: 'land,Sales,,Cost,\n,2019,2020,2019,2020\nPeru,1,2,3,4\nChad,5,6,7,8\n',
      names: ['land', 'Sales 2019', 'Sales 2020', 'Cost 2019', 'Cost 2020'],
      rows: 2,
    },
    'a row of units': { csv: 'city,n\n,(thousands)\nOslo,1\nLima,2\nPune,3\n', ...visits, notice: /line 2.*unitRows/ },
    'a dirty first row is no row of units': { csv: 'age,pay\nSmith,$5\n31,6\n40,7\n', rows: 3 },
    'a first row with gaps is no header': { csv: 'a,b,c\nx,,\ny,p,q\nz,r,s\n', names: ['a', 'b', 'c'], rows: 3 },
    'repeated and blank names': { csv: 'x,x,,x_2\n1,2,3,4\n', names: ['x', 'x_3', 'column_3', 'x_2'], notice: /x_3/ },
    'only a header': { csv: 'city,n\n', rows: 0, names: ['city', 'n'] },
    'a hash sign is data': { csv: 'item,qty\n#7,2\nmug,4\n', values: { item: ['#7', 'mug'] } },
  });
});

describe('footers', () => {
  testCases({
    totals: { csv: `city,n\n${rows}Total,6\n`, ...visits, notice: /line 5.*totals/ },
    'totals and notes': { csv: `city,n\n${rows}\nGrand total,6\n\nSource: a survey, 2021\n`, ...visits },
    'totals of decimal commas': { csv: 'k;x\na;1.000,5\nb;2,25\nSumme;1.002,75\n', values: { x: [1000.5, 2.25] } },
    'a footnote': { csv: `city,n\n${rows}* Counted in the spring only\n`, ...visits, notice: /footerRows/ },
    'a firm called Total': { csv: 'firm,n\nShell,1\nEni,2\nTotal,9\n', rows: 3, notice: null },
    'a last row with a gap': { csv: `city,n\n${rows}Rio de Janeiro,\n`, rows: 4, notice: null },
    'a last row of many words': { csv: `city,n\n${rows}The town that has the longest name of all,\n`, rows: 4 },
    'a second table': { csv: `city,n\n${rows}\nland,code,area\nPeru,PE,1285\n`, ...visits, notice: /line 6/ },
    'a second table with some of the names': {
      csv: `city,n\n${rows}city,n,m\nRome,4,5\n`,
      ...visits,
      notice: /skipRows to 4/,
    },
    'files joined end to end': { csv: 'city,n\nOslo,1\ncity,n\nLima,2\nPune,3\n', ...visits, notice: /line 3/ },
  });
});

describe('odd rows', () => {
  testCases({
    'blank rows': { csv: 'city,n\nOslo,1\n\nLima,2\n,\nPune,3\n\n\n', ...visits, notice: /line 3.*keepBlankRows/ },
    'trailing delimiters': { csv: 'city,n\nOslo,1,\nLima,2,\nPune,3,\n', ...visits },
    'short rows': { csv: 'a,b,c\n1,2\n3,4\n5,6,7\n8,9,10\n', values: { c: [null, null, 7, 10] }, notice: /Line 2/ },
    'a long row': { csv: 'a,b\n1,x\n2,y,stray\n3,z\n', values: { column_3: [null, 'stray', null] }, notice: /Line 3/ },
    'a doubled delimiter': {
      csv: sales('2021-04-04,,mug,3,'),
      values: { qty: [2, 3, 4, 1] },
      notice: /Line 3.*mendRows/,
    },
    'a quote inside a cell': { csv: sales('2021-04-04,5" nail,3,'), cells: { item: { 1: '5" nail' } }, notice: null },
    'an unclosed quote': { csv: sales('2021-04-04,"mug,3,'), values: { qty: [2, 3, 4, 1] }, notice: /Line 3/ },
    'quotes that are not doubled': { csv: sales('2021-04-04,"a "big", red mug",3,'), values: { qty: [2, 3, 4, 1] } },
    'lines count inside cells too': { csv: 'a,b\n"x\r\ny",1\nz\n', notice: /Line 4/ },
    'many odd rows make few notices': {
      csv: generatedCsv('a,b', 3000, (i) => (i % 3 ? `${i},x` : `${i}`)),
      notice: /979 later lines/,
      check: ({ notices }) => expect(notices).toHaveLength(21),
    },
  });
});

describe('options', () => {
  const messy = 'Visits by city\n\ncity;n;\n;(k);\nOslo;1,5;\n\nLima;NA;\nPune;3;\nTotal;4,5;\n';

  test('the source of a table reads its file again', async () => {
    const table = await readCsv(messy);
    expect(table.source).toMatchObject({
      delimiter: ';',
      skipRows: 2,
      header: true,
      unitRows: 1,
      footerRows: 1,
      decimal: ',',
    });
    expect((await readCsv(messy, table.source)).toCsv()).toBe('city,n\nOslo,1.5\nLima,\nPune,3\n');
  });

  test('all that was set aside can be brought back', async () => {
    const all = { skipRows: 0, header: false, footerRows: 0, keepBlankRows: true, keepBlankColumns: true, missing: [] };
    const table = await readCsv(messy, all);
    expect(namesOf(table)).toHaveLength(3);
    expect(table.values('column_2')).toEqual([null, null, 'n', '(k)', '1,5', null, 'NA', '3', '4,5']);
  });

  testCases({
    'maxRows stops early': {
      csv: async function* () {
        yield 'a,b\n';
        for (;;) yield '1,x\n'.repeat(10_000);
      },
      read: { maxRows: 5 },
      rows: 5,
    },
    'an unknown option': {
      csv: 'a\n1\n',
      read: { delimeter: ';' },
      error: /delimeter.*delimiter/,
      code: 'unknown_option',
    },
    'a wrong value': { csv: 'a\n1\n', read: { decimal: 'comma' }, error: /decimal must be/, code: 'bad_option' },
    'an unknown column': {
      csv: 'Age\n1\n',
      read: { types: { age: 'text' } },
      error: /age.*Age/,
      code: 'unknown_column',
    },
    cancelling: { csv: 'a\n1\n', read: { onProgress: () => false }, error: /cancel/, code: 'cancelled' },
  });
});

describe('inputs', () => {
  const tricky = 'name,note\n"Zoë","one\r\n""two"""\r\n東京,😀\r\n';
  const values = { name: ['Zoë', '東京'], note: ['one\r\n"two"', '😀'] };
  const byteByByte = (bytes) =>
    async function* () {
      for (const byte of bytes) yield Uint8Array.of(byte);
    };
  const latin = Buffer.from('city,n\nOslo,1\nKöln \x80,2\n', 'latin1');
  testCases({
    'a Blob': { csv: () => new Blob([tricky]), values },
    'a stream': { csv: () => new Blob([tricky]).stream(), values },
    'an ArrayBuffer': { csv: new TextEncoder().encode(tricky).buffer, values },
    'a byte at a time': { csv: byteByByte(Buffer.from(tricky)), values },
    'UTF-16 a byte at a time': { csv: byteByByte(Buffer.from(`\uFEFF${tricky}`, 'utf16le')), values },
    'a named encoding': { csv: latin, read: { encoding: 'windows-1252' }, values: { city: ['Oslo', 'Köln €'] } },
    'bytes that are not UTF-8': { csv: latin, error: /Line 3.*encoding/, code: 'bad_encoding' },
    'UTF-16 with no BOM': { csv: Buffer.from(tricky, 'utf16le'), error: /utf-16le/ },
    'a workbook': { csv: Buffer.from('PK\x03\x04\x14\0', 'latin1'), error: /xlsx.*CSV/ },
    JSON: { csv: '[\n  { "a": 1, "b": 2 }\n]', error: /JSON.*fromRows/ },
    'JSON lines': { csv: '{"a":1}\n{"a":2}\n', error: /JSON/ },
    'an empty file': { csv: '\n', error: /empty/ },
    'something else': { csv: 42, error: /takes CSV text/ },
    'too many columns': { csv: () => `${'a,'.repeat(2e5)}a\n`, error: /100,000 columns/, code: 'too_large' },
    'a long cell': {
      csv: () => `k,text\na,"${'word\n'.repeat(2e5)}"\nb,short\n`,
      check: ({ table }) => expect(table.values('text').map(({ length }) => length)).toEqual([1e6, 5]),
    },
  });
});
