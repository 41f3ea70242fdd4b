import { type Chunks, iteratorOf, streamOf } from '../chunks.ts';
import { errorOf, type Failure, failureOf, type StreamMessage } from './protocol.ts';

type ChunkMessage = Extract<StreamMessage, { type: 'chunk' }>;

/** Carries streams to and from the other side, a chunk for each request, since Safari cannot transfer them. */
export class Streams {
  readonly #post: (message: StreamMessage) => void;
  readonly #offered = new Map<number, AsyncIterator<unknown>>();
  readonly #accepted = new Set<number>();
  readonly #pulls = new Map<number, (message: ChunkMessage) => void>();
  #failure: Failure | undefined;
  #lastId = 0;

  constructor(post: (message: StreamMessage) => void) {
    this.#post = post;
  }

  get areOpen(): boolean {
    return this.#offered.size + this.#accepted.size > 0;
  }

  get areWaiting(): boolean {
    return this.#pulls.size > 0;
  }

  /** The number under which the other side can accept these chunks. */
  offer(chunks: Chunks<unknown>): number {
    this.#offered.set(++this.#lastId, iteratorOf(chunks));
    return this.#lastId;
  }

  accept(stream: number): ReadableStream {
    this.#accepted.add(stream);
    return streamOf({
      next: async () => {
        const { done, value, failure = this.#failure } = await this.#pull(stream);
        if (done || failure) this.#accepted.delete(stream);
        if (failure) throw errorOf(failure);
        return { done, value } as IteratorResult<unknown>;
      },
      return: async () => {
        this.#accepted.delete(stream);
        this.#post({ type: 'stop', stream });
        return { done: true, value: undefined };
      },
    });
  }

  #pull(stream: number): Promise<ChunkMessage> {
    return new Promise((resolve) => {
      if (this.#failure) return resolve({ type: 'chunk', stream });
      this.#pulls.set(stream, resolve);
      this.#post({ type: 'pull', stream });
    });
  }

  receive(message: StreamMessage): void {
    if (message.type === 'chunk') {
      this.#pulls.get(message.stream)?.(message);
      this.#pulls.delete(message.stream);
    } else if (message.type === 'stop') this.stop(message.stream);
    else void this.#sendChunk(message.stream);
  }

  async #sendChunk(stream: number): Promise<void> {
    try {
      const { done, value } = (await this.#offered.get(stream)?.next()) ?? { done: true };
      if (done) this.#offered.delete(stream);
      this.#post({ type: 'chunk', stream, done, value });
    } catch (error) {
      this.#offered.delete(stream);
      this.#post({ type: 'chunk', stream, failure: failureOf(error) });
    }
  }

  /** Withdraws an offer, and tells its source that no more is wanted. */
  stop(stream: number): void {
    // A source that fails to close has no reader left to tell.
    Promise.resolve(this.#offered.get(stream)?.return?.()).catch(() => {});
    this.#offered.delete(stream);
  }

  /** The other side has gone. */
  fail(failure: Failure): void {
    this.#failure = failure;
    for (const stream of [...this.#offered.keys()]) this.stop(stream);
    for (const stream of [...this.#pulls.keys()]) this.receive({ type: 'chunk', stream });
  }
}
