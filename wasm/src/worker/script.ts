// The worker's script. It also runs each thread of the engine, where Emscripten's glue takes over the messages.
import { startEngine } from '../engine/load.ts';
import { replaceNested } from '../engine/nested.ts';
import { ownScript } from '../engine/platform.ts';
import { Resource } from '../engine/resource.ts';
import { messageOf } from '../error.ts';
import { fromIncoming } from '../from.ts';
import * as publicFunctions from '../functions.ts';
import {
  type CallMessage,
  type FromWorker,
  failureOf,
  type RemoteDescription,
  standIn,
  standInOf,
  type ToWorker,
} from './protocol.ts';
import { Streams } from './streams.ts';

type Callable = Record<string, (...args: unknown[]) => unknown>;

/** Milliseconds between reports of progress: about what an eye can follow. */
const reportInterval = 30;

const functions = { ...publicFunctions, fromIncoming };
const post = (message: FromWorker, transfer: Transferable[] = []) =>
  (self.postMessage as (message: unknown, transfer: Transferable[]) => void)(message, transfer);
const resources = new Map<number, Resource>();
const streams = new Streams((message) => post(message, ownBuffers('value' in message && message.value)));
const cancelFlags = new Map<number, Int32Array>();
let started: Promise<void>;

/** The chunks that this side offers are its own, so one that fills its buffer can be handed over without a copy. */
const ownBuffers = (chunk: unknown): ArrayBuffer[] =>
  chunk instanceof Uint8Array && chunk.byteLength === chunk.buffer.byteLength ? [chunk.buffer as ArrayBuffer] : [];

function describe(resource: Resource): RemoteDescription {
  const { id, kind } = Resource.handleOf(resource);
  const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(resource)));
  const facts = Object.fromEntries(members.flatMap(([name, { get }]) => (get ? [[name, get.call(resource)]] : [])));
  const methods = members.flatMap(([name, { get }]) => (get || name in Resource.prototype ? [] : [name]));
  resources.set(id, resource);
  return { id, kind, facts, methods };
}

function postResult(id: number, result: unknown): void {
  const buffers = new Set<ArrayBuffer>();
  const value = replaceNested(result, (part) => {
    if (part instanceof Resource) return { [standIn]: { described: describe(part) } };
    if (ArrayBuffer.isView(part)) buffers.add(part.buffer as ArrayBuffer);
    return part instanceof ReadableStream ? { [standIn]: { stream: streams.offer(part) } } : undefined;
  });
  post({ type: 'result', id, value }, [...buffers]);
}

function argumentsOf({ id, args, isWatched, cancelFlag = new Int32Array(1) }: CallMessage): unknown[] {
  const given = replaceNested(args, (part) => {
    const stood = standInOf(part);
    if (stood && 'resource' in stood) return resources.get(stood.resource);
    if (stood && 'callback' in stood) return (value: unknown) => post({ type: 'callback', id: stood.callback, value });
    return stood && 'stream' in stood ? streams.accept(stood.stream) : undefined;
  }) as object[];
  if (!isWatched) return given;

  cancelFlags.set(id, cancelFlag);
  let reportedAt = -reportInterval;
  const onProgress = (progress: number) => {
    if (performance.now() - reportedAt >= reportInterval) {
      reportedAt = performance.now();
      post({ type: 'progress', id, progress });
    }
    return Atomics.load(cancelFlag, 0) === 0;
  };
  return [...given.slice(0, -1), { ...given.at(-1), onProgress }];
}

async function answer(message: CallMessage): Promise<void> {
  const { id, target, name } = message;
  try {
    const args = argumentsOf(message);
    await started;
    const result = ((target === undefined ? functions : resources.get(target)) as unknown as Callable)[name](...args);
    if (result instanceof Promise) post({ type: 'waiting', id });
    postResult(id, await result);
  } catch (error) {
    // After a trap the engine's memory cannot be trusted.
    if (error instanceof WebAssembly.RuntimeError) post({ type: 'broken', reason: error.message });
    else post({ type: 'failure', id, failure: failureOf(error) });
  } finally {
    cancelFlags.delete(id);
  }
}

function receive(message: ToWorker): void {
  switch (message.type) {
    case 'start':
      started = startEngine(message.plan, ownScript());
      started.then(
        () => post({ type: 'started' }),
        (error) => post({ type: 'broken', reason: messageOf(error) }),
      );
      break;
    case 'call':
      void answer(message);
      break;
    case 'cancel':
      cancelFlags.get(message.id)?.fill(1);
      break;
    case 'release':
      resources.get(message.id)?.dispose();
      resources.delete(message.id);
      break;
    default:
      streams.receive(message);
  }
}

if (!self.name.startsWith('em-pthread')) {
  self.onmessage = ({ data }) => receive(data);
  self.onmessageerror = () => post({ type: 'broken', reason: 'a message could not be read' });
}
