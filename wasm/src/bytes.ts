// Whatever `readCsv` is given, as chunks of UTF-8.
import { type Chunks, isChunks, iteratorOf, joined } from './chunks.ts';
import { TablewashError } from './error.ts';

/** CSV text, or its bytes: whole, in a file, or in chunks. */
export type CsvInput = string | Uint8Array | ArrayBuffer | Blob | Chunks<Uint8Array | string>;

/** Few calls into the engine, and little to hold at once. */
const chunkSize = 1 << 20;
const encoder = new TextEncoder();

const isBlob = (input: object): input is Blob => 'arrayBuffer' in input && 'size' in input && 'slice' in input;

/** The size that progress is measured against, where it is known. */
export function sizeOf(input: CsvInput): number | undefined {
  if (typeof input === 'string') return input.length;
  const { size, byteLength } = Object(input);
  return byteLength ?? size;
}

function* slicesOf(whole: unknown): Generator<Uint8Array | string> {
  if (typeof whole === 'string') {
    for (let at = 0; at < whole.length; at += chunkSize) yield whole.slice(at, at + chunkSize);
    return;
  }
  const isBuffer = /ArrayBuffer]$/.test(Object.prototype.toString.call(whole));
  if (!isBuffer && !ArrayBuffer.isView(whole)) {
    const message =
      'readCsv() takes CSV text, bytes, a Blob or File, or a stream of bytes. Given a Response, pass its body.';
    throw new TablewashError('bad_input', message);
  }
  const bytes = ArrayBuffer.isView(whole)
    ? new Uint8Array(whole.buffer, whole.byteOffset, whole.byteLength)
    : new Uint8Array(whole as ArrayBuffer);
  for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
}

async function* chunksOf(input: CsvInput): AsyncGenerator<Uint8Array | string> {
  if (typeof input === 'object' && input !== null && isBlob(input)) {
    const part = (at: number) => input.slice(at, at + 4 * chunkSize).arrayBuffer();
    // The next part is fetched while this one is parsed.
    for (let at = 0, next = part(0); at < input.size; at += 4 * chunkSize) {
      const bytes = await next;
      next = part(at + 4 * chunkSize);
      next.catch(() => {});
      yield* slicesOf(bytes);
    }
  } else if (typeof input === 'object' && input !== null && isChunks(input)) {
    for await (const chunk of { [Symbol.asyncIterator]: () => iteratorOf(input) }) yield* slicesOf(chunk);
  } else {
    yield* slicesOf(input);
  }
}

function encodingOfBom([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    const message = `The option encoding must be a name such as 'utf-8' or 'windows-1252', and not "${encoding}".`;
    throw new TablewashError('bad_option', message, { cause });
  }
}

/** An input's bytes in UTF-8. Its encoding is `given`, else the one that a BOM declares, else `usual`. */
export class Utf8Source {
  /** Known once the first chunk has come. */
  encoding = 'utf-8';
  /** How much of the input has been taken, in the unit of `sizeOf`. */
  taken = 0;
  readonly #input: CsvInput;
  readonly #given: string | undefined;
  readonly #usual: string;
  #decoder: TextDecoder | undefined;
  /** The first half of a character that a chunk of text ended with. */
  #half = '';

  constructor(input: CsvInput, given: string | undefined, usual = 'utf-8') {
    this.#input = input;
    this.#given = given ?? undefined;
    this.#usual = usual;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    let start: Uint8Array = new Uint8Array();
    for await (const chunk of chunksOf(this.#input)) {
      this.taken += chunk.length;
      if (typeof chunk === 'string') yield this.#fromText(chunk);
      else if (this.#decoder) yield this.#fromBytes(chunk);
      else {
        start = start.length > 0 || chunk.length < 3 ? joined([start, chunk]) : chunk;
        if (start.length >= 3) yield this.#fromBytes(start);
      }
    }
    if (!this.#decoder && start.length > 0) yield this.#fromBytes(start);
    yield encoder.encode(this.#half + this.#decode());
  }

  #fromText(chunk: string): Uint8Array {
    const text = this.#half + chunk;
    this.#half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
    return encoder.encode(this.#half ? text.slice(0, -1) : text);
  }

  #fromBytes(chunk: Uint8Array): Uint8Array {
    this.#decoder ??= decoderFor(this.#given ?? encodingOfBom(chunk) ?? this.#usual);
    this.encoding = this.#decoder.encoding;
    return this.encoding === 'utf-8' ? chunk : encoder.encode(this.#decode(chunk));
  }

  #decode(chunk?: Uint8Array): string {
    try {
      return this.#decoder?.decode(chunk, { stream: chunk !== undefined }) ?? '';
    } catch (cause) {
      const message = `The file is not valid ${this.encoding}. Name its encoding with the encoding option.`;
      throw new TablewashError('bad_encoding', message, { cause });
    }
  }
}
