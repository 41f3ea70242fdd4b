export interface ProgressOptions {
  /** Hears the share of long work that is done, from 0 to 1. Return `false` to cancel the work. */
  onProgress?: (share: number) => unknown;
}
