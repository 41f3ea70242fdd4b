import { disposedError, disposeSymbol } from './disposal.ts';

/** An object in the engine's memory, as the engine names it. */
export interface Handle {
  kind: string;
  id: number;
  release(id: number): void;
}

const handles = new WeakMap<Resource, Handle>();
const forgotten = new FinalizationRegistry<Handle>(({ id, release }) => release(id));
const classes = new Map<string, typeof Resource>();

/** Something that lives in the engine's memory, such as a table. It never changes. */
export class Resource {
  readonly #kind: string;

  /** @internal */
  constructor(handle: Handle) {
    this.#kind = handle.kind;
    handles.set(this, handle);
    forgotten.register(this, handle, this);
  }

  /** Frees the memory now. Otherwise it is freed some time after garbage collection. */
  dispose(): void {
    const handle = handles.get(this);
    handles.delete(this);
    forgotten.unregister(this);
    handle?.release(handle.id);
  }

  declare [Symbol.dispose]: () => void;
  static {
    Resource.prototype[disposeSymbol] = Resource.prototype.dispose;
  }

  /** @internal Fails if the resource has been disposed of. */
  static handleOf(resource: Resource): Handle {
    const handle = handles.get(resource);
    if (!handle) throw disposedError(resource.#kind);
    return handle;
  }
}

/** Says which class stands for the engine's objects of a kind. */
export function defineKind(kind: string, resourceClass: typeof Resource): void {
  classes.set(kind, resourceClass);
}

export const resourceFor = (handle: Handle): Resource => new (classes.get(handle.kind) ?? Resource)(handle);
