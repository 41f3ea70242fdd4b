import { joined } from '../chunks.ts';
import { type ErrorCode, messageOf, TablewashError } from '../error.ts';
import type { ProgressOptions } from '../progress.ts';
import { owning } from './disposal.ts';
import type { Native } from './native.ts';
import { isPlainObject, replaceNested } from './nested.ts';
import { Resource, resourceFor } from './resource.ts';
import { convertText } from './unicode.ts';

/** The key of an object that stands, in a request or a reply, for a buffer or a resource. */
const reference = '\0ref';
const arrays = {
  u8: Uint8Array,
  i32: Int32Array,
  u32: Uint32Array,
  i64: BigInt64Array,
  f32: Float32Array,
  f64: Float64Array,
};

type Reference = { array: keyof typeof arrays; index: number } | { kind: string; id: number };
type Reply = { value: unknown; hasReferences: boolean } | { error: { code: ErrorCode; message: string } };

/** The call in hand. `thrown` holds what its `onProgress` threw. */
interface Running extends ProgressOptions {
  inputs: ArrayBufferView[];
  thrown?: { error: unknown };
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
let engine: Native | undefined;
let running: Running | undefined;

export const isConnected = (): boolean => engine !== undefined;

export function connect(native: Native, threads: number): void {
  native.connect({ progress, convertText }, threads);
  engine = native;
}

/** An exception must not pass through the engine, so it cancels the work and is thrown once that has stopped. */
function progress(share: number): boolean {
  if (!running?.onProgress) return true;
  try {
    return running.onProgress(share) !== false;
  } catch (error) {
    running.thrown ??= { error };
    return false;
  }
}

const outOfMemory = () =>
  new TablewashError('out_of_memory', 'The engine is out of memory. Dispose of the tables that you no longer need.');

/** The request as JSON. Its buffers and its `onProgress` go into `state`. */
function encodeRequest(operation: string, args: object, state: Running): Uint8Array {
  const refer = (part: object, key: string) => {
    if (part instanceof Resource) return { [reference]: { id: Resource.handleOf(part).id } };
    if (ArrayBuffer.isView(part)) return { [reference]: { index: state.inputs.push(part) - 1 } };
    if (key === 'onProgress' && typeof part === 'function') state.onProgress = part as Running['onProgress'];
    return undefined;
  };
  // JSON would turn these into null without a word.
  const checkFinite = (key: string, value: unknown) => {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`"${key}" is ${value}`);
    return value;
  };
  try {
    return encoder.encode(JSON.stringify([operation, replaceNested(args, refer)], checkFinite));
  } catch (cause) {
    if (cause instanceof TablewashError) throw cause;
    const reason = messageOf(cause).split('\n')[0];
    throw new TablewashError('bad_option', `The options must be plain JSON with finite numbers: ${reason}.`, { cause });
  }
}

function decodeReply(native: Native, outputs: number): unknown {
  if (outputs === 0) throw outOfMemory();
  // Copied first, since a decoder refuses shared memory.
  const reply: Reply = JSON.parse(decoder.decode(native.output(outputs - 1).slice()));
  if ('error' in reply) throw new TablewashError(reply.error.code, reply.error.message);
  if (!reply.hasReferences) return reply.value;

  const resources: Resource[] = [];
  const value = replaceNested(reply.value, (part) => {
    if (!(reference in part)) return undefined;
    const target = part[reference] as Reference;
    if ('array' in target) return new arrays[target.array](native.output(target.index).slice().buffer);
    resources.push(resourceFor({ ...target, release: native.release }));
    return resources.at(-1);
  });
  return resources.length > 0 && isPlainObject(value) ? owning(value, resources) : value;
}

/**
 * Runs an operation of wasm/bindings. The arguments and the result are JSON in which tables, recipes and typed arrays
 * may stand anywhere. An `onProgress` among the arguments hears of the work. A result that holds resources gets `dispose`.
 */
export const call = <Result>(operation: string, args: object = {}): Result =>
  invoke(operation, args, decodeReply) as Result;

/** Runs an operation whose result is all of its outputs, end to end. They are copied just once. */
export function callForBytes(operation: string, args: object): Uint8Array<ArrayBuffer> {
  return invoke(operation, args, (native, outputs) => {
    decodeReply(native, outputs);
    return joined(Array.from({ length: outputs - 1 }, (_, index) => native.output(index)));
  });
}

function invoke<Result>(operation: string, args: object, decode: (native: Native, outputs: number) => Result): Result {
  const native = engine;
  if (!native) throw new TablewashError('bad_input', 'This needs a table. Make one with `await readCsv(…)` first.');
  if (running) throw new TablewashError('busy', 'tablewash cannot be used from inside onProgress. Use it afterwards.');
  const state: Running = { inputs: [] };
  const request = encodeRequest(operation, args, state);
  running = state;
  try {
    for (const { buffer, byteOffset, byteLength } of [...state.inputs, request]) {
      const room = native.addInput(byteLength);
      if (!room) throw outOfMemory();
      room.set(new Uint8Array(buffer, byteOffset, byteLength));
    }
    return decode(native, native.invoke(state.onProgress !== undefined));
  } catch (error) {
    throw state.thrown ? state.thrown.error : error;
  } finally {
    running = undefined;
    native.finish();
  }
}

/** Runs an operation whose result is the bytes of some JSON text, which is quicker for what is text already. */
export const callForJson = <Result>(operation: string, args?: object): Result =>
  JSON.parse(decoder.decode(call<Uint8Array>(operation, args)));
