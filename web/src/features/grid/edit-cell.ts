import { editStep, findRow, type ViewColumn } from 'tablewash/worker';
import { showError, toast } from '../../workspace/activity.ts';
import { addSteps, currentTable, draft } from '../../workspace/shown.ts';
import { typedValue } from '../steps/typed-value.ts';
import type { ActiveCell } from './use-active-cell.ts';

/** Where it may not, it tells the user why. */
export function mayEdit({ row, text }: ActiveCell): boolean {
  if (draft.peek()) toast.value = { text: 'Apply or discard the preview before editing a cell.' };
  else if (row?.parents) toast.value = { text: 'A step made this row. Only rows of the file can be edited.' };
  else return text !== undefined;
  return false;
}

/** Adds the step that puts `text` in a cell of the table shown. An empty text makes the cell missing. */
export async function editCell(rowId: number, { name, type }: ViewColumn, text: string): Promise<void> {
  const table = currentTable.peek();
  try {
    const row = table ? await findRow(table, rowId) : null;
    if (table && row !== null) addSteps([await editStep(table, { row, column: name, value: typedValue(text, type) })]);
  } catch (error) {
    showError(error);
  }
}
