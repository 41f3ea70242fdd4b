import { isChunks } from '../chunks.ts';
import { replaceNested } from '../engine/nested.ts';
import { node } from '../engine/platform.ts';
import { TablewashError } from '../error.ts';
import type { Link, Listener, SentCall } from './link.ts';
import { standIn, standInOf } from './protocol.ts';

/** The entries that the running worker holds and could not make again. */
const irreplaceable = new Set<Entry>();

export const canRebuildAll = (link: Link): boolean => ![...irreplaceable].some((entry) => entry.isIn(link));

/** A table, a recipe or the like in the worker. It knows the call that made it, so a new worker can make it again. */
export class Entry {
  readonly origin: Call;
  #place: { link: Link; id: number } | undefined;
  /** The user counts as one, and so does each unfinished call that takes it. */
  #holders = 0;

  constructor(origin: Call) {
    this.origin = origin;
  }

  get id(): number | undefined {
    return this.#place?.id;
  }

  isIn(link: Link): boolean {
    return this.#place?.link === link;
  }

  /** Takes what the worker has made for this entry, unless it is not needed. */
  settle(link: Link, id: number): void {
    if (this.#holders === 0 || this.isIn(link)) {
      link.release(id);
      return;
    }
    this.#place = { link, id };
    if (!this.origin.isRepeatable) irreplaceable.add(this);
  }

  hold(): void {
    this.#holders++;
  }

  drop(): void {
    if (--this.#holders > 0) return;
    this.#place?.link.release(this.#place.id);
    this.#place = undefined;
    irreplaceable.delete(this);
  }
}

/** A call as it was asked for, with a copy of its arguments, since the caller may change its own. */
export class Call {
  readonly name: string;
  readonly inputs: Entry[];
  /** What it made, in the order of its result. */
  readonly outputs: Entry[] = [];
  /** A stream can be read only once. */
  isRepeatable = true;
  readonly #target: Entry | undefined;
  readonly #args: unknown;

  constructor(target: Entry | undefined, name: string, args: unknown[], entryOf: (part: object) => Entry | undefined) {
    this.#target = target;
    this.name = name;
    this.inputs = target ? [target] : [];
    this.#args = replaceNested(args, (part) => {
      const entry = entryOf(part);
      if (entry) this.inputs.push(entry);
      if (isChunks(part)) this.isRepeatable = false;
      return entry ?? (isChunks(part) ? part : copyOf(part));
    });
    this.isRepeatable &&= this.inputs.every(({ origin }) => origin.isRepeatable);
  }

  /** Keeps the inputs in the worker during `work`, even if the user disposes of them meanwhile. */
  async holdingInputs<Result>(work: () => Promise<Result>): Promise<Result> {
    for (const entry of this.inputs) entry.hold();
    try {
      return await work();
    } finally {
      for (const entry of this.inputs) entry.drop();
    }
  }

  /** Makes again those inputs that an earlier worker took with it. */
  async restoreInputs(link: Link): Promise<void> {
    for (const entry of this.inputs) if (!entry.isIn(link)) await entry.origin.#repeat(link);
  }

  #repeat(link: Link): Promise<void> {
    if (!this.isRepeatable) {
      const message =
        'The worker stopped, and this table came from a stream, which cannot be read twice. Read it again.';
      throw new TablewashError('worker_failed', message);
    }
    return this.holdingInputs(async () => {
      await this.restoreInputs(link);
      let made = 0;
      replaceNested(await this.send(link, false).result, (part) => {
        const stood = standInOf(part);
        if (stood && 'described' in stood) this.outputs[made++].settle(link, stood.described.id);
        return stood;
      });
    });
  }

  send(link: Link, isWatched: boolean, listener?: Listener): SentCall {
    const offered: number[] = [];
    const args = replaceNested(this.#args, (part, key) => {
      if (part instanceof Entry) return { [standIn]: { resource: part.id } };
      if (key === 'onReport' && typeof part === 'function')
        return { [standIn]: { callback: link.offerCallback(part as () => void) } };
      // Node cannot post a Blob that stands for a file.
      const chunks = node && part instanceof Blob ? part.stream() : part;
      if (!isChunks(chunks)) return undefined;
      offered.push(link.streams.offer(chunks));
      return { [standIn]: { stream: offered.at(-1) } };
    }) as unknown[];
    const sent = link.send({ target: this.#target?.id, name: this.name, args, isWatched }, listener);
    sent.result.catch(() => offered.map((stream) => link.streams.stop(stream)));
    return sent;
  }
}

function copyOf(part: object): unknown {
  if (part instanceof Date || part instanceof ArrayBuffer) return structuredClone(part);
  // The `slice` of Node's Buffer does not copy.
  return ArrayBuffer.isView(part) && 'slice' in part ? Uint8Array.prototype.slice.call(part) : undefined;
}
