// Steps and formulas made from what a user points at or types.
import { call } from './engine/call.ts';
import type { Step } from './generated/steps.ts';
import type { Cell, Table } from './table.ts';

/** A change to the row at index `row`: a new value for one cell, or the row's removal. */
export type Edit = { row: number; column: string; value: Cell } | { row: number; remove: true };

/**
 * A step that makes this change to `table`, and that any other file skips with a notice.
 * @experimental
 */
export function editStep(table: Table, edit: Edit): Step {
  const column = 'column' in edit ? edit.column : undefined;
  const mark: { row: number; hash: string } = call('markRow', { table, row: edit.row, column });
  return 'remove' in edit
    ? { step: 'rows.remove', ...mark }
    : { step: 'values.edit', column: edit.column, value: edit.value, ...mark };
}

/** A column's name as a formula writes it: in backticks where it needs them. */
export function formulaName(name: string): string {
  return call('formulaName', { name });
}

/** A value as a formula writes it. Text stays text, whatever it holds. */
export function formulaValue(value: Cell): string {
  return call('formulaValue', { value });
}
