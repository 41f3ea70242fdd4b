import type { Disposal } from '../engine/disposal.ts';
import type { Resource } from '../engine/resource.ts';
import type { ProgressOptions } from '../progress.ts';

export interface Control extends ProgressOptions {
  /** Cancels the call. Its promise rejects at once, with the code `cancelled`. */
  signal?: AbortSignal;
}

type AnyFunction = (...args: never[]) => unknown;
type ArrowLike = { getChildAt: unknown };
type Unchanged =
  AnyFunction | ArrayBufferView | ArrayBuffer | Blob | Date | ReadableStream | AsyncIterable<unknown> | ArrowLike;

/** What a value of `tablewash` is in `tablewash/worker`. */
export type Remote<Value> = Value extends Resource
  ? RemoteResource<Value>
  : Value extends Unchanged
    ? Value
    : Value extends object
      ? { [Key in keyof Value]: Remote<Value[Key]> }
      : Value;

type RemoteResource<Value> = Disposal & {
  [Key in keyof Value as Exclude<Key, keyof Disposal>]: Value[Key] extends AnyFunction
    ? RemoteFunction<Value[Key]>
    : Value[Key];
};

type RemoteArgument<Value> = 'onProgress' extends keyof NonNullable<Value>
  ? string extends keyof NonNullable<Value>
    ? Remote<Value>
    : Remote<Value> & Control
  : Remote<Value>;

type RemoteArguments<Args> = { [Index in keyof Args]: RemoteArgument<Args[Index]> };

/** It returns a promise, and takes a `signal` wherever it takes `onProgress`. */
export type RemoteFunction<Local> = Local extends (...args: infer Args) => infer Result
  ? (...args: Extract<RemoteArguments<Args>, unknown[]>) => Promise<Remote<Awaited<Result>>>
  : never;
