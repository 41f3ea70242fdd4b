import { TablewashError } from './error.ts';
import type { PerColumn, Reading } from './read-options.ts';
import type { Notice, Table } from './table.ts';

const valueFor = <Value extends string>(option: PerColumn<Value> | undefined, column: string) =>
  typeof option === 'object' ? option[column] : option;

/** Whether the column's cells are written otherwise than the file has them, in a way that could be misread. */
const isRespelled = (reading: Reading | null, column: string) =>
  valueFor(reading?.decimal, column) === ',' || valueFor(reading?.dateOrder, column) !== undefined;

/** Plain digits mean the same as text and as numbers. */
const hasMarks = (batch: Table, column: string) => batch.values(column).some((cell) => /\d[.,/-]\d/.test(String(cell)));

/**
 * One stray word makes a column text. In memory that holds for all of it, but in a stream only for one batch, which would
 * leave `1,250` beside `1.25`. This refuses such a mixture.
 */
export class SteadyTypes {
  readonly #strays = new Map<string, Notice>();
  readonly #respelled = new Set<string>();

  check(batch: Table, written: Table): void {
    for (const notice of batch.notices) {
      const { code, column = '' } = notice;
      if (code === 'other_type' && hasMarks(batch, column)) this.#strays.set(column, notice);
    }
    for (const { name, type } of batch.columns) {
      if (type !== 'text' && isRespelled(batch.source, name)) this.#respelled.add(name);
    }
    for (const { name } of written.columns) {
      const stray = this.#strays.get(name);
      if (!stray || !this.#respelled.has(name)) continue;
      const advice = `Mend the cell, or set this column to text in the option "types".`;
      throw new TablewashError('wrong_type', `${stray.message} The column would be written in two ways. ${advice}`);
    }
  }
}
