import type { Disposal } from '../engine/disposal.ts';
import { planEngine, workerScript } from '../engine/plan.ts';
import { loadedOnce } from '../engine/settings.ts';
import { TablewashError } from '../error.ts';
import { type Call, canRebuildAll } from './journal.ts';
import { Link, type SentCall } from './link.ts';
import type { Failure } from './protocol.ts';
import type { Control } from './types.ts';

/** Turns the worker's answer into the caller's result. */
type Use = (value: unknown, link: Link) => unknown;

/** Milliseconds that cancelled work gets to stop by itself, before its worker is ended. */
const patience = 200;
const restart: Failure = { code: 'worker_failed', message: 'The worker was restarted to cancel other work.' };

const load = loadedOnce((settings) => Promise.all([planEngine(settings, true), workerScript(settings)]));
let current: Link | undefined;
/** Calls go to the worker one at a time, so that one which is cancelled while it waits costs nothing. */
let lastTurn = Promise.resolve();

async function runningLink(): Promise<Link> {
  const loaded = await load();
  if (!current || current.end) current = new Link(...loaded);
  return current;
}

/** Waits for the calls before this one. Returns the function that lets the next one go. */
function takeTurn(): Promise<() => void> {
  const before = lastTurn;
  let pass: () => void;
  lastTurn = new Promise((resolve) => {
    pass = resolve;
  });
  return before.then(() => pass);
}

/** Without shared memory a busy worker hears nothing. It is ended then, unless something in it would be lost. */
function stop(link: Link, sent: SentCall): void {
  if (sent.cancel()) return;
  const timer = setTimeout(() => canRebuildAll(link) && !link.streams.areOpen && link.close(restart), patience);
  const clear = () => clearTimeout(timer);
  sent.result.then(clear, clear);
}

async function attempt(call: Call, { signal, onProgress }: Control, use: Use) {
  const pass = await takeTurn();
  let onAbort = () => {};
  try {
    signal?.throwIfAborted();
    const link = await runningLink();
    await call.restoreInputs(link);
    signal?.throwIfAborted();
    const sent = call.send(link, signal !== undefined, { onProgress, onWaiting: pass });
    onAbort = () => stop(link, sent);
    signal?.addEventListener('abort', onAbort);
    const result = use(await sent.result, link);
    if (signal?.aborted) (result as Partial<Disposal> | undefined)?.dispose?.();
    return result;
  } finally {
    signal?.removeEventListener('abort', onAbort);
    pass();
  }
}

/** Runs a call in the worker when its turn comes. */
export function enqueue(call: Call, control: Control, use: Use): Promise<unknown> {
  const run = async (watch: Control): Promise<unknown> => {
    for (;;) {
      try {
        return await attempt(call, watch, use);
      } catch (error) {
        if (!(error instanceof TablewashError && error.message === restart.message && call.isRepeatable)) throw error;
      }
    }
  };
  const { signal, onProgress } = control;
  if (!signal && !onProgress) return call.holdingInputs(() => run({}));

  return new Promise((resolve, reject) => {
    const stopping = new AbortController();
    const fail = (error: unknown) => {
      reject(error);
      stopping.abort();
    };
    const cancel = () => fail(new TablewashError('cancelled', 'The work was cancelled.', { cause: signal?.reason }));
    const report: Control['onProgress'] = (progress) => {
      try {
        if (!stopping.signal.aborted && onProgress?.(progress) === false) cancel();
      } catch (error) {
        fail(error);
      }
    };
    if (signal?.aborted) return cancel();
    signal?.addEventListener('abort', cancel);
    call
      .holdingInputs(() => run({ signal: stopping.signal, onProgress: report }))
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', cancel));
  });
}
