import { arrowFromPacked } from '../arrow.ts';
import { type Disposal, disposedError, disposeSymbol, owning } from '../engine/disposal.ts';
import { isPlainObject, replaceNested } from '../engine/nested.ts';
import { TablewashError } from '../error.ts';
import type { PackedColumn } from '../packed.ts';
import { Call, Entry } from './journal.ts';
import type { Link } from './link.ts';
import { type RemoteDescription, standInOf } from './protocol.ts';
import { enqueue } from './queue.ts';
import type { Control } from './types.ts';

const entries = new WeakMap<object, { entry?: Entry; kind: string }>();
const forgotten = new FinalizationRegistry<Entry>((entry) => entry.drop());

function entryOf(part: object): Entry | undefined {
  const known = entries.get(part);
  if (known && !known.entry) throw disposedError(known.kind);
  return known?.entry;
}

/** Takes `signal` and `onProgress` out of the last argument. Data under those names is left where it is. */
function separateControl(args: unknown[]): [unknown[], Control] {
  const last = args.at(-1);
  if (!isPlainObject(last)) return [args, {}];
  const control = {
    ...(last.signal instanceof AbortSignal && { signal: last.signal }),
    ...(typeof last.onProgress === 'function' && { onProgress: last.onProgress as Control['onProgress'] }),
  };
  if (Object.keys(control).length === 0) return [args, control];
  const options = Object.fromEntries(Object.entries(last).filter(([key]) => !Object.hasOwn(control, key)));
  return [[...args.slice(0, -1), options], control];
}

/** Calls a function of the package, or a method of `target`, in the worker. */
export async function callRemotely(target: object | undefined, name: string, given: unknown[]): Promise<unknown> {
  const [args, control] = separateControl(given);
  const call = new Call(target && entryOf(target), name, args, entryOf);
  return enqueue(call, control, (value, link) => {
    const made: Disposal[] = [];
    const result = replaceNested(value, (part) => {
      const stood = standInOf(part);
      if (stood && 'stream' in stood) return link.streams.accept(stood.stream);
      if (stood && 'described' in stood) return made[made.push(remoteResource(stood.described, call, link)) - 1];
      return undefined;
    });
    return made.length > 0 && isPlainObject(result) ? owning(result, made) : result;
  });
}

/** The methods that need work on this side. */
const localMethods: Record<string, (resource: object, args: unknown[]) => unknown> = {
  toArrow: async (table, [library]) =>
    arrowFromPacked((await callRemotely(table, 'pack', [])) as PackedColumn[], library as object),
  toJSON(resource, args) {
    // JSON.stringify passes a key. It cannot wait, and would save a promise as `{}`.
    if (typeof args[0] !== 'string') return callRemotely(resource, 'toJSON', args);
    throw new TablewashError('bad_input', 'This lives in the worker. Use JSON.stringify(await recipe.toJSON()).');
  },
};

/** Stands in this thread for a table, a recipe or the like. */
class RemoteResource {
  dispose(): void {
    const known = entries.get(this);
    forgotten.unregister(this);
    known?.entry?.drop();
    delete known?.entry;
  }

  declare [Symbol.dispose]: () => void;
  static {
    RemoteResource.prototype[disposeSymbol] = RemoteResource.prototype.dispose;
  }
}

function remoteResource({ id, kind, facts, methods }: RemoteDescription, origin: Call, link: Link): Disposal {
  const resource = new RemoteResource();
  for (const name of methods) {
    const value = (...args: unknown[]) => localMethods[name]?.(resource, args) ?? callRemotely(resource, name, args);
    Object.defineProperty(resource, name, { value });
  }
  const entry = new Entry(origin);
  origin.outputs.push(entry);
  entry.hold();
  entry.settle(link, id);
  entries.set(resource, { entry, kind });
  forgotten.register(resource, entry, resource);
  return Object.assign(resource, facts);
}
