import type { Plan } from '../engine/plan.ts';
import { type ErrorCode, messageOf, TablewashError } from '../error.ts';

/** The key of an object that stands, in a message, for something that cannot be posted. */
export const standIn = '\0stand-in';

/** A table, a recipe or the like, which stays in the worker. */
export interface RemoteDescription {
  id: number;
  kind: string;
  /** The values of its getters, which never change. */
  facts: Record<string, unknown>;
  methods: string[];
}

export type StandIn =
  { resource: number } | { stream: number } | { callback: number } | { described: RemoteDescription };

export const standInOf = (part: object): StandIn | undefined => (part as { [standIn]?: StandIn })[standIn];

export interface Failure {
  code: ErrorCode;
  message: string;
}

export type StreamMessage =
  | { type: 'pull' | 'stop'; stream: number }
  | { type: 'chunk'; stream: number; done?: boolean; value?: unknown; failure?: Failure };

export interface CallMessage {
  type: 'call';
  id: number;
  /** The resource whose method this is. Left out for a function of the package. */
  target?: number;
  name: string;
  args: unknown[];
  /** Whether the last argument is to get an `onProgress`. */
  isWatched: boolean;
  /** Where memory can be shared, it becomes 1 when the call is to stop. */
  cancelFlag?: Int32Array;
}

export type ToWorker =
  CallMessage | StreamMessage | { type: 'start'; plan: Plan } | { type: 'cancel' | 'release'; id: number };

export type FromWorker =
  | StreamMessage
  | { type: 'progress'; id: number; progress: number }
  /** The call is asynchronous, so the worker can take another meanwhile. */
  | { type: 'waiting'; id: number }
  | { type: 'result'; id: number; value: unknown }
  | { type: 'failure'; id: number; failure: Failure }
  | { type: 'callback'; id: number; value: unknown }
  | { type: 'started' }
  | { type: 'broken'; reason: string };

export const failureOf = (error: unknown): Failure => ({
  code: error instanceof TablewashError ? error.code : 'bad_input',
  message: messageOf(error),
});

export const errorOf = ({ code, message }: Failure): TablewashError => new TablewashError(code, message);
