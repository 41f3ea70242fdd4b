import type { Column, ColumnProfile, Table } from 'tablewash/worker';

/** Numbers with no more values than this are classes, and not amounts. */
export const mostClasses = 12;
const mostExamined = 16;

export const isMeasured = ({ type }: Pick<Column, 'type'>): boolean => type === 'number' || type === 'date';

const countsRows = ({ whole, distinct, count }: ColumnProfile): boolean => whole === true && distinct > 0.99 * count;

const examined = new WeakMap<Table, Promise<string[]>>();

async function examine(table: Table): Promise<string[]> {
  const numbers = table.columns.filter((column) => column.type === 'number' && column.name !== table.target);
  const profiles = await table.profile({ columns: numbers.slice(0, mostExamined).map(({ name }) => name) });
  return profiles.filter((profile) => profile.distinct > mostClasses && !countsRows(profile)).map(({ name }) => name);
}

/** Of the first columns, those that hold amounts: not ids, classes or the target. They are worth a first look. */
export function amountsOf(table: Table): Promise<string[]> {
  if (!examined.has(table)) examined.set(table, examine(table));
  return examined.get(table) as Promise<string[]>;
}
