import { fit, fromColumns, readCsv } from 'tablewash';
import { expect, test } from 'vitest';
import { generatedCsv, testCases } from './support/cases.js';
import { failure } from './support/failure.js';

testCases({
  'untouched cells keep their digits': {
    csv: 'a,n\n2.50,1\n1e3,\n0.1234567890123456789,3\n',
    steps: [{ step: 'impute.mean', columns: ['n'] }],
    text: 'a,n\n2.50,1\n1e3,2\n0.1234567890123456789,3\n',
  },
  'a rounded negative zero keeps its sign, and the cells around it their digits': {
    csv: 'a\n-0.00\n1.50\n-12.25\n1e2\n',
    text: 'a\n-0.00\n1.50\n-12.25\n1e2\n',
  },
  'output has points and ISO dates': { csv: 'a;d\n1.250,50;25.04.2021\n', text: 'a,d\n1250.50,2021-04-25\n' },
  'cells are quoted only where they need it': {
    data: { a: ['x,y', 'say "hi"', ' pad', 'a;b'], n: [1, 2, 3, 4] },
    text: 'a,n\n"x,y",1\n"say ""hi""",2\n" pad",3\na;b,4\n',
  },
  'a row of missing cells is no blank line': { data: { a: [null, 1], b: [null, 2] }, text: 'a,b\n"",\n1,2\n' },
});

test('computed numbers are written as JavaScript writes them', async () => {
  const x = Array.from({ length: 40_000 }, (_, i) => Math.sin(i % 9000) * 10 ** ((i % 60) - 30));
  expect((await fromColumns({ x })).toCsv()).toBe(`x\n${x.join('\n')}\n`);
});

test('formulas are escaped, counted, and read back', async () => {
  const notes = ['=1+1', '@ann', "'=kept", '-', '-4.5', '-x'];
  const table = await fromColumns({ '=note': notes, n: [-1, 2, 3, 4, 5, 6] });
  expect(table.toCsv()).toBe("'=note,n\n'=1+1,-1\n'@ann,2\n''=kept,3\n-,4\n-4.5,5\n'-x,6\n");
  expect(table.countFormulas()).toBe(5);
  expect(table.toCsv({ escapeFormulas: false })).toContain('\n=1+1,');
  const back = await readCsv(table.toCsv());
  expect(back.values('=note')).toEqual(notes);
  expect(back.notices).toMatchObject([{ code: 'unescaped_formulas', line: 2 }]);
});

test('a file can be written for a European Excel', async () => {
  const table = await readCsv('a,b\n1.5,x;y\n');
  expect(table.toCsv({ delimiter: ';', decimal: ',', lineEnd: '\r\n', bom: true })).toBe('\uFEFFa;b\r\n1,5;"x;y"\r\n');
  expect(table.toCsv({ decimal: ',', header: false })).toBe('"1,5",x;y\n');
  expect(() => table.toCsv({ delimiter: '"' })).toThrow(failure('bad_option', /delimiter/));
});

test('text, bytes and a stream agree, over many parts', async () => {
  const csv = generatedCsv(
    'id,x,day,note',
    100_000,
    (i) => `u${i},${(i / 8).toFixed(3)},2021-04-1${i % 9},${i % 7 ? 'é' : '"a,b"'}`,
  );
  const table = await readCsv(csv);
  const bytes = table.toCsvBytes();
  expect(table.toCsv() === csv).toBe(true);
  expect(Buffer.from(bytes.buffer).equals(Buffer.from(csv))).toBe(true);
  expect((await new Response(table.toCsvStream()).text()) === csv).toBe(true);
  expect(() => table.toCsvBytes({ onProgress: (share) => share === 0 })).toThrow(failure('cancelled'));
});

test.each(['\uFEFFa', '<html>', '%PDF-1', '<?xml ', '[[1]', 'PK\x03\x04'])(
  'the first name %j, which starts like another kind of file, reads back',
  async (name) => {
    const table = await fromColumns({ [name]: [1, 2], '[2]]': [3, 4] });
    expect((await readCsv(table.toCsv())).values(name)).toEqual([1, 2]);
  },
);

test('small whole numbers side by side are written cell by cell, with gaps and after rows are removed', async () => {
  const cell = (row, column) =>
    ((row % 255) + column * 7) % 11 === 0 || row === 5 ? '' : ((row * (column + 3)) % 255) - 127;
  const names = Array.from({ length: 70 }, (_, column) => `c${column}`);
  const lines = Array.from({ length: 300 }, (_, row) => names.map((_, column) => cell(row, column)).join(';'));
  lines[5] = `""${lines[5]}`;
  const table = await readCsv([names.join(';'), ...lines, ''].join('\n'));
  const { table: shorter } = fit(table, [{ step: 'rows.dedupe' }]);
  expect(shorter.toCsv({ delimiter: ';', header: false })).toBe([...new Set(lines), ''].join('\n'));
});

test('days that repeat are written as they were read, with gaps and on both sides of 1970', async () => {
  const day = (i) => (i % 13 ? new Date((((i * 37) % 900) - 450) * 864e5).toISOString().slice(0, 10) : '');
  const csv = generatedCsv('n,day', 5000, (i) => `${i},${day(i)}`);
  expect((await readCsv(csv)).toCsv()).toBe(csv);
});

test('text with zero bytes reads back, and is not taken for a binary file', async () => {
  const table = await fromColumns({ a: ['\0\0', 'x\0'] });
  expect((await readCsv(table.toCsv())).values('a')).toEqual(['\0\0', 'x\0']);
});

test('rows that look like the header read back, given the types', async () => {
  const same = await fromColumns({ a: ['x', 'a', 'y', 'z', 'w'], b: ['x', 'b', 'y', 'z', 'w'] });
  expect((await readCsv(same.toCsv(), { types: 'text' })).toRows()).toEqual(same.toRows());
  const alike = await fromColumns({ a: ['x', 'a', 'y'], b: ['x', 'b', 'y'], c: ['x', 'c', 'y'], n: [1, null, 3] });
  expect((await readCsv(alike.toCsv())).toRows()).toEqual(alike.toRows());
});
