import { TablewashError } from './error.ts';

export interface ProgressOptions {
  /** Hears the share of long work that is done, from 0 to 1. Return `false` to cancel the work. */
  onProgress?: (share: number) => unknown;
}

/** @internal For work that is many calls into the engine. */
export function tellProgress(onProgress: ProgressOptions['onProgress'], share: number): void {
  if (onProgress?.(share) === false) throw new TablewashError('cancelled', 'The work was cancelled.');
}
