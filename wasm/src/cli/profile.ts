import type { ColumnProfile } from '../profile.ts';
import { aligned, type Command } from './command.ts';
import { readingFlags } from './csv-flags.ts';
import { inMemory, readTable } from './input.ts';
import { checkOutputs, writeOutputs } from './output.ts';
import { printable, progressBar } from './terminal.ts';

const longestCell = 28;
const digits = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 5,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
} as object);

function shortened(text: string): string {
  const line = printable(text.replace(/\s+/g, ' '));
  return line.length > longestCell ? `${line.slice(0, longestCell - 1)}…` : line;
}

function rowOf({
  name,
  type,
  missing,
  distinct,
  min,
  median,
  mean,
  max,
  commonest: [commonest],
}: ColumnProfile): string[] {
  const spell = (value: number) =>
    type === 'date' ? new Date(value).toISOString().slice(0, 10) : digits.format(value);
  return [
    shortened(name),
    type,
    ...[missing, distinct].map(digits.format),
    ...[min, median, mean, max].map((value) => (typeof value === 'number' ? spell(value) : '')),
    commonest?.count > 1 ? `${shortened(String(commonest.value))} (${digits.format(commonest.count)})` : '',
  ];
}

export const profile: Command = {
  usage: 'profile [DATA.csv] [--json]',
  summary: 'Describe each column of a file.',
  details: 'Without a file, or with -, it reads standard input.',
  flags: {
    Options: {
      json: { help: 'Print everything, histograms included, as JSON' },
      sample: { value: 'ROWS', help: 'Describe a random sample, of a file of any size' },
    },
    Reading: readingFlags,
  },
  operands: [0, 1],
  async run(given) {
    const [path = '-'] = given.operands;
    checkOutputs(['-'], [path]);
    const work = async () => {
      const table = await readTable(path, given);
      return [table, table.profile({ onProgress: progressBar('Profiling') })] as const;
    };
    const wayOut = 'Add --sample 200000 to describe a random sample of that many rows.';
    const [table, columns] = await (given.has('sample') ? work() : inMemory(path, wayOut, work));
    const header = ['column', 'type', 'missing', 'distinct', 'min', 'median', 'mean', 'max', 'commonest'];
    const lines = () => aligned([header, ...columns.map(rowOf)], (column) => column > 1 && column < header.length - 1);
    const { rowCount, source, notices } = table;
    const text = given.has('json')
      ? JSON.stringify({ rowCount, source, notices, columns }, null, 2)
      : [`Rows: ${digits.format(rowCount)}. Columns: ${digits.format(columns.length)}.`, '', ...lines()].join('\n');
    await writeOutputs([{ path: '-', content: [`${text}\n`] }]);
  },
};
