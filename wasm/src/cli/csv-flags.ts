// The options of reading and writing, as flags.
import type { ReadOptions } from '../read-options.ts';
import type { WriteOptions } from '../write.ts';
import { type Flags, type Given, UsageError } from './command.ts';

export const readingFlags: Flags = {
  encoding: { value: 'NAME', help: 'Such as windows-1252 [what a BOM declares, else utf-8]' },
  delimiter: { value: 'CHAR', help: 'What separates the cells; \\t for a tab' },
  quote: { value: 'CHAR', help: 'What cells are quoted with' },
  escape: { value: 'CHAR', help: 'What stands before a quote inside quotes' },
  header: { help: 'The first row names the columns' },
  'no-header': { help: 'The first row is data' },
  'skip-rows': { value: 'N', help: 'Lines to leave out above the header' },
  'unit-rows': { value: 'N', help: 'Rows to leave out between the header and the data' },
  'footer-rows': { value: 'N', help: 'Rows to leave out at its end' },
  'max-rows': { value: 'N', help: 'Read only so many rows' },
  'header-rows': { value: 'N', help: 'How many rows hold the names' },
  'keep-blank-columns': { help: 'Keep last columns that have no name and no cells' },
  'no-mend-rows': { help: 'Keep repeated headers, and the blank cells of doubled delimiters' },
  'no-trim': { help: 'Keep the spaces around cells' },
  'keep-blank-rows': { help: 'Read a blank row as one of missing cells' },
  decimal: { value: '[COLUMN=]MARK', repeats: true, help: 'The decimal mark: . or ,' },
  'date-order': { value: '[COLUMN=]ORDER', repeats: true, help: 'dmy or mdy' },
  missing: { value: '[COLUMN=]TEXT', repeats: true, help: 'What stands for a missing cell; repeat it for several' },
  types: { value: '[COLUMN=]TYPE', repeats: true, help: 'number, text, boolean or date' },
};

export const outputFlags: Flags = {
  output: { short: 'o', value: 'FILE', help: 'Where to write the table [standard output]' },
  'out-delimiter': { value: 'CHAR', help: 'What separates the cells that are written [,]' },
  'out-decimal': { value: 'MARK', help: 'The decimal mark that is written [.]' },
  excel: { help: 'Write a BOM and CRLF, by which Excel knows the file' },
  'no-escape-formulas': { help: "Write text such as =1+1 without a ' before it" },
};

const character = (text?: string) => (text === '\\t' ? '\t' : text);

const withoutUndefined = (options: object) =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));

/** One value for all columns, or values by column from `COLUMN=VALUE`. `combine` makes one of those given for a column. */
function byColumn(given: Given, flag: string, combine = (values: string[]): unknown => values.at(-1)): unknown {
  const texts = given.list(flag);
  if (!texts.some((text) => text.includes('='))) return texts.length > 0 ? combine(texts) : undefined;
  const columns = new Map<string, string[]>();
  for (const text of texts) {
    const at = text.lastIndexOf('=');
    if (at === -1) throw new UsageError(`Give --${flag} for all columns or by column, but not both.`);
    columns.set(text.slice(0, at), [...(columns.get(text.slice(0, at)) ?? []), text.slice(at + 1)]);
  }
  return Object.fromEntries([...columns].map(([name, values]) => [name, combine(values)]));
}

/** The core checks the values, and words its errors by the options' names. */
export const readingOptions = (given: Given): ReadOptions =>
  withoutUndefined({
    encoding: given.text('encoding'),
    delimiter: character(given.text('delimiter')),
    quote: given.text('quote'),
    escape: given.text('escape'),
    header: given.whole('header-rows') ?? given.either('header', 'no-header'),
    keepBlankColumns: given.has('keep-blank-columns') || undefined,
    mendRows: given.has('no-mend-rows') ? false : undefined,
    trim: given.has('no-trim') ? false : undefined,
    skipRows: given.whole('skip-rows'),
    unitRows: given.whole('unit-rows'),
    maxRows: given.whole('max-rows'),
    footerRows: given.whole('footer-rows'),
    keepBlankRows: given.has('keep-blank-rows') || undefined,
    decimal: byColumn(given, 'decimal'),
    dateOrder: byColumn(given, 'date-order'),
    missing: byColumn(given, 'missing', (markers) => markers),
    types: byColumn(given, 'types'),
  });

export const writingOptions = (given: Given): WriteOptions =>
  withoutUndefined({
    delimiter: character(given.text('out-delimiter')),
    decimal: given.text('out-decimal'),
    ...(given.has('excel') && { bom: true, lineEnd: '\r\n' }),
    escapeFormulas: given.has('no-escape-formulas') ? false : undefined,
  });
