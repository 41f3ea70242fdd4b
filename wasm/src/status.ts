import { call } from './engine/call.ts';
import { loadEngine } from './engine/load.ts';

export interface Status {
  /** How many threads the engine uses. */
  threads: number;
  /** What live tables and recipes take of the engine's memory. */
  bytesInUse: number;
  /** The size of the engine's memory, which never shrinks. */
  bytesReserved: number;
}

/** The engine's threads and memory. It loads the engine, so it also serves to do that ahead of need. */
export async function status(): Promise<Status> {
  await loadEngine();
  return call('engine.status');
}
