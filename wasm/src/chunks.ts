export type Chunks<Chunk> = ReadableStream<Chunk> | AsyncIterable<Chunk>;

export const isChunks = (value: object): value is Chunks<unknown> =>
  'getReader' in value || Symbol.asyncIterator in value;

/** Safari cannot iterate over a `ReadableStream`. */
export function iteratorOf<Chunk>(chunks: Chunks<Chunk>): AsyncIterator<Chunk> {
  if (!('getReader' in chunks)) return chunks[Symbol.asyncIterator]();
  const reader = chunks.getReader();
  return {
    next: () => reader.read() as Promise<IteratorResult<Chunk>>,
    return: () => reader.cancel().then(() => ({ done: true, value: undefined })),
  };
}

/** A stream that asks `chunks` for each chunk only when its reader wants one. */
export function streamOf<Chunk>(chunks: AsyncIterator<Chunk> | Iterator<Chunk>): ReadableStream<Chunk> {
  const source: UnderlyingDefaultSource<Chunk> = {
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return?.()),
  };
  return new ReadableStream(source, { highWaterMark: 0 });
}

export function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    // From shared memory, V8 copies a byte at a time unless both places are aligned alike. So the part lands just past
    // its place where need be, and is then moved back.
    const shift = part.buffer instanceof ArrayBuffer ? 0 : (part.byteOffset - at) & 7;
    const head = Math.max(part.length - shift, 0);
    if (head > 0) whole.set(part.subarray(0, head), at + shift);
    if (shift > 0) whole.copyWithin(at, at + shift, at + shift + head).set(part.subarray(head), at + head);
    at += part.length;
  }
  return whole;
}
