import { editStep, findRow, type ViewColumn } from 'tablewash/worker';
import { showError } from '../../workspace/activity.ts';
import { addSteps, currentTable } from '../../workspace/shown.ts';
import { typedValue } from '../steps/typed-value.ts';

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
