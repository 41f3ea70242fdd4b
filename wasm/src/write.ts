import { joined, streamOf } from './chunks.ts';
import { call, callForBytes } from './engine/call.ts';
import type { Resource } from './engine/resource.ts';
import { TablewashError } from './error.ts';
import type { ProgressOptions } from './progress.ts';
import type { Table } from './table.ts';

export interface WriteOptions extends ProgressOptions {
  /** By default, a comma. */
  delimiter?: string;
  /** The decimal mark. By default, a point. */
  decimal?: '.' | ',';
  /** By default, `'\n'`. */
  lineEnd?: '\n' | '\r\n';
  /** Starts with a byte order mark, by which Excel knows UTF-8. */
  bom?: boolean;
  /** `false` leaves out the names. */
  header?: boolean;
  /** `false` leaves out the apostrophe before text that a spreadsheet would run as a formula. */
  escapeFormulas?: boolean;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** So much text, by the engine's estimate, may wait in its memory to be copied out in one piece. */
const mostAtOnce = 1 << 28;

function* partsOf(writer: Resource, bytes: number, onProgress: WriteOptions['onProgress']): Generator<Bytes> {
  try {
    for (;;) {
      const part = callForBytes('csv.nextBytes', { writer, bytes, onProgress });
      if (part.length === 0) return;
      yield part;
    }
  } finally {
    writer.dispose();
  }
}

/** The text in parts of whole rows. The options are checked at once, and the table may then be disposed of. */
export function csvParts(table: Table, { onProgress, ...options }: WriteOptions = {}, bytes = 0): Generator<Bytes> {
  return partsOf(call('csv.openWriter', { ...options, table }), bytes, onProgress);
}

export const csvStream = (table: Table, options: WriteOptions): ReadableStream<Bytes> =>
  streamOf(csvParts(table, options));

export function csvBytes(table: Table, options: WriteOptions): Bytes {
  const parts = [...csvParts(table, options, mostAtOnce)];
  return parts.length === 1 ? parts[0] : joined(parts);
}

export function csvText(table: Table, options: WriteOptions): string {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let text = '';
  for (const part of csvParts(table, options)) {
    try {
      text += decoder.decode(part);
    } catch (cause) {
      const message = 'The table is too long for one string. Use toCsvStream() or toCsvBytes().';
      throw new TablewashError('too_large', message, { cause });
    }
  }
  return text;
}
