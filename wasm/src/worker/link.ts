import type { Plan } from '../engine/plan.ts';
import { hasSharedMemory, node, type Script, startThread, type Thread } from '../engine/platform.ts';
import { messageOf, TablewashError } from '../error.ts';
import { type CallMessage, errorOf, type Failure, type FromWorker, type ToWorker } from './protocol.ts';
import { Streams } from './streams.ts';

export interface Listener {
  onProgress?(progress: number): void;
  /** The worker can take another call, though this one is not done. */
  onWaiting?(): void;
}

export interface SentCall {
  result: Promise<unknown>;
  /** Asks the work to stop. Returns whether it hears that even while it is busy. */
  cancel(): boolean;
}

interface Pending extends Listener {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/**
 * Now and then Firefox never returns from starting a worker inside a worker. So a start with threads gets each of these
 * waits, in milliseconds, and after the last the engine goes without threads.
 */
const startWaits = [4000, 10_000];

/** One worker, from its start to its end. No call that was sent to it is left unanswered. */
export class Link {
  readonly streams = new Streams((message) => this.#post(message));
  /** Why the worker ended, once it has. */
  end: Failure | undefined;
  #thread: Thread;
  /** What has been posted, for as long as the worker may have to be started again. */
  #starting: { posted: ToWorker[]; timer: ReturnType<typeof setTimeout> } | undefined;
  readonly #pending = new Map<number, Pending>();
  readonly #callbacks = new Map<number, (value: unknown) => void>();
  #lastId = 0;

  constructor(plan: Plan, script: Script) {
    this.#thread = this.#start(plan, script, node || plan.threads === 1 ? [] : startWaits);
  }

  #start(plan: Plan, script: Script, [wait, ...laterWaits]: number[]): Thread {
    const thread = startThread(script, 'tablewash');
    thread.onmessage = ({ data }) => this.#receive(data as FromWorker);
    thread.onerror = ({ message }) =>
      this.#break(
        message ?? `its script did not load; a Content Security Policy needs "worker-src blob:" or "workerUrl"`,
      );
    const posted = this.#starting?.posted ?? [];
    for (const message of [{ type: 'start', plan }, ...posted]) thread.postMessage(message);
    const startAgain = () => {
      thread.onmessage = null;
      thread.terminate();
      this.#thread = this.#start(laterWaits.length > 0 ? plan : { ...plan, threads: 1 }, script, laterWaits);
    };
    this.#starting = wait === undefined ? undefined : { posted, timer: setTimeout(startAgain, wait) };
    return thread;
  }

  #stopWatchingStart(): void {
    clearTimeout(this.#starting?.timer);
    this.#starting = undefined;
  }

  send(call: Pick<CallMessage, 'target' | 'name' | 'args' | 'isWatched'>, listener: Listener = {}): SentCall {
    const id = ++this.#lastId;
    const cancelFlag = call.isWatched && hasSharedMemory() ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
    const result = new Promise((resolve, reject) => {
      if (this.end) return reject(errorOf(this.end));
      this.#pending.set(id, { ...listener, resolve, reject });
      try {
        this.#post({ type: 'call', id, ...call, cancelFlag });
      } catch (cause) {
        const message = `The arguments of ${call.name}() cannot be sent to a worker: ${messageOf(cause)}`;
        this.#take(id)?.reject(new TablewashError('bad_input', message, { cause }));
      }
    });
    const cancel = () => {
      if (cancelFlag) Atomics.store(cancelFlag, 0, 1);
      else this.#post({ type: 'cancel', id });
      return cancelFlag !== undefined;
    };
    return { result, cancel };
  }

  /** The number under which the worker can call `callback`, once. */
  offerCallback(callback: (value: unknown) => void): number {
    this.#callbacks.set(++this.#lastId, callback);
    return this.#lastId;
  }

  release(id: number): void {
    this.#post({ type: 'release', id });
  }

  close(why: Failure): void {
    this.end ??= why;
    this.#stopWatchingStart();
    this.#thread.terminate();
    this.streams.fail(this.end);
    for (const id of [...this.#pending.keys()]) this.#take(id)?.reject(errorOf(this.end));
  }

  #break(reason: string): void {
    this.close({ code: 'worker_failed', message: `The worker stopped (${reason}). The next call starts it again.` });
  }

  #post(message: ToWorker): void {
    if (this.end) return;
    this.#thread.postMessage(message);
    this.#starting?.posted.push(message);
    this.#keepAliveWhileBusy();
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.#keepAliveWhileBusy();
    return pending;
  }

  #keepAliveWhileBusy(): void {
    this.#thread.keepAlive?.(this.#pending.size > 0 || this.streams.areWaiting);
  }

  #receive(message: FromWorker): void {
    switch (message.type) {
      case 'started':
        this.#stopWatchingStart();
        break;
      case 'progress':
        this.#pending.get(message.id)?.onProgress?.(message.progress);
        break;
      case 'waiting':
        this.#pending.get(message.id)?.onWaiting?.();
        break;
      case 'result':
        this.#take(message.id)?.resolve(message.value);
        break;
      case 'failure':
        this.#take(message.id)?.reject(errorOf(message.failure));
        break;
      case 'callback':
        this.#callbacks.get(message.id)?.(message.value);
        this.#callbacks.delete(message.id);
        break;
      case 'broken':
        this.#break(message.reason);
        break;
      default:
        this.streams.receive(message);
        this.#keepAliveWhileBusy();
    }
  }
}
