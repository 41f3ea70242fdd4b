import type { Control, Table, WriteOptions } from 'tablewash/worker';
import { saveFile } from '../../ui/save-file.ts';
import { showError, track } from '../../workspace/activity.ts';

export interface Format {
  label: string;
  help: string;
  options: WriteOptions;
}

/** Excel takes a file for UTF-8 only if it starts with a BOM, and splits it by the separator of its region. */
export const formats: Format[] = [
  { label: 'Standard CSV', help: 'For Python, R, databases and Google Sheets.', options: {} },
  { label: 'For Excel', help: 'Where numbers look like 1,234.5', options: { bom: true, lineEnd: '\r\n' } },
  {
    label: 'For Excel, decimal comma',
    help: 'Where numbers look like 1.234,5',
    options: { bom: true, lineEnd: '\r\n', delimiter: ';', decimal: ',' },
  },
];

/** The text goes from the engine to the browser's store for files a piece at a time, and is never whole in the page. */
export function saveCsv(name: string, table: Table, options: WriteOptions): Promise<void> {
  const write = async ({ signal }: Control) => {
    const pieces = (await table.toCsvStream(options)).pipeThrough(new TransformStream(), { signal });
    const response = new Response(pieces, { headers: { 'Content-Type': 'text/csv' } });
    await response.blob().then(
      (content) => saveFile(name, content),
      (error) => signal?.aborted || showError(error),
    );
  };
  return track(`Writing ${name}`, write).catch(showError);
}
