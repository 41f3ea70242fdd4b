import type { Table, WriteOptions } from 'tablewash/worker';
import { chooseFileToWrite, saveFile } from '../../ui/save-file.ts';
import { showError, track } from '../../workspace/activity.ts';
import { source } from '../../workspace/source.ts';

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

/** Bytes. A browser's store for files may refuse more, so a file as large goes straight to the disk where it can. */
const largeFile = 5e8;
const bytesPerCell = 6;
/** The engine writes so many pieces ahead, while the browser stores the last. */
const piecesAhead = 8;

const likelySize = (table: Table): number =>
  Math.max(table.rowCount * table.columns.length * bytesPerCell, source.peek()?.file.size ?? 0);

async function gather(name: string, pieces: ReadableStream, signal?: AbortSignal): Promise<void> {
  const content = await new Response(pieces, { headers: { 'Content-Type': 'text/csv' } }).blob().catch((cause) => {
    signal?.throwIfAborted();
    throw new Error(`${name} could not be written. The browser may have no room for it on the disk.`, { cause });
  });
  saveFile(name, content);
}

/** The text goes from the engine to the browser a piece at a time, and is never whole in the page. */
export async function saveCsv(name: string, table: Table, options: WriteOptions): Promise<void> {
  try {
    const file = likelySize(table) > largeFile ? await chooseFileToWrite(name) : undefined;
    await track(`Writing ${name}`, async ({ signal }) => {
      const ahead = new TransformStream({}, { highWaterMark: piecesAhead });
      const pieces = (await table.toCsvStream(options)).pipeThrough(ahead, { signal });
      if (file) await pieces.pipeTo(await file.createWritable());
      else await gather(name, pieces, signal);
    });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError')) showError(error);
  }
}
