// `tablewash/worker`: the same functions, run in a worker, with promises and an AbortSignal.
import { incomingFromArrow } from './arrow.ts';
import type * as local from './index.ts';
import { callRemotely } from './worker/remote.ts';
import type { Remote, RemoteFunction } from './worker/types.ts';

export { configure } from './engine/settings.ts';
export { TablewashError } from './error.ts';
export * from './generated/remote.ts';
export type * from './types.ts';
export type { Control, Remote } from './worker/types.ts';

export type Table = Remote<local.Table>;
export type Recipe = Remote<local.Recipe>;
export type View = Remote<local.View>;
export type OutlierReview = Remote<local.OutlierReview>;
export type FitResult = Remote<local.FitResult>;
export type ApplyResult = Remote<local.ApplyResult>;

/** A table from an Apache Arrow table, which cannot be posted and so is taken apart in this thread. */
export const fromArrow: RemoteFunction<typeof local.fromArrow> = async (table, options = {}) =>
  callRemotely(undefined, 'fromIncoming', [incomingFromArrow(table), options]) as Promise<Table>;
