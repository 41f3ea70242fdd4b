import { fit, readCsv, type Step } from 'tablewash';
import * as worker from 'tablewash/worker';

export async function typed(): Promise<unknown[]> {
  const table = await readCsv('a\n1\n');
  const steps: Step[] = [{ step: 'outliers.iqr', columns: { type: 'number' }, action: 'cap', fold: 3 }];
  const data: Float32Array = fit(table, steps).table.toMatrix({ type: 'float32' }).data;
  // @ts-expect-error: no such step
  fit(table, [{ step: 'outliers.iq' }]);
  // @ts-expect-error: no such option
  fit(table, [{ step: 'outliers.iqr', fodl: 3 }]);
  // @ts-expect-error: an option of another step
  fit(table, [{ step: 'outliers.iqr', k: 3 }]);
  // @ts-expect-error: no such choice
  fit(table, [{ step: 'outliers.iqr', action: 'clip' }]);
  // @ts-expect-error: the columns are required
  fit(table, [{ step: 'columns.drop' }]);

  const remote = await worker.readCsv('a\n1\n', { signal: AbortSignal.timeout(1000) });
  const fitted = await worker.fit(remote, steps, { seed: 1, signal: AbortSignal.timeout(1000) });
  const rows: number = fitted.table.rowCount;
  const text: Promise<string> = (await fitted.recipe.apply(remote)).table.toCsv();
  fitted.dispose();
  // @ts-expect-error: no such option
  await worker.fit(remote, [{ step: 'outliers.iqr', fodl: 3 }]);
  // @ts-expect-error: a table of the other entry
  fit(remote, steps);
  return [data, rows, text];
}
