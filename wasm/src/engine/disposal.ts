/// <reference lib="esnext.disposable" preserve="true" />
import { TablewashError } from '../error.ts';

/** The symbol of `using`. Where a browser lacks it, compilers fall back on this registered one. */
export const disposeSymbol: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for('Symbol.dispose');

export interface Disposal {
  /** Frees the memory now. Otherwise it is freed some time after garbage collection. */
  dispose(): void;
  [Symbol.dispose](): void;
}

/** Gives a result the `dispose` that disposes of each of its parts. */
export function owning<Result extends object>(result: Result, parts: Disposal[]): Result & Disposal {
  const value = () => {
    for (const part of parts) part.dispose();
  };
  return Object.defineProperties(result, { dispose: { value }, [disposeSymbol]: { value } }) as Result & Disposal;
}

export const disposedError = (kind: string): TablewashError =>
  new TablewashError('disposed', `This ${kind} has been disposed of. Call dispose() only after its last use.`);
