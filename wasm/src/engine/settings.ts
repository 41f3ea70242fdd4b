import { TablewashError } from '../error.ts';

export interface Settings {
  /** The most threads to use. By default, the machine's cores where threads are allowed, and otherwise one. */
  threads?: number;
  /**
   * Where to fetch `tablewash.wasm` or `tablewash-threads.wasm` from. By default the engine comes inside the
   * package's JavaScript, so that no file has to be found.
   */
  wasmUrl?: string | URL;
  /** Where `tablewash-worker.js` is served, for a page whose policy forbids workers from `blob:` URLs. */
  workerUrl?: string | URL;
}

let settings: Settings = {};
let isInUse = false;

/** Changes how the engine is loaded. Optional; call it before anything else. */
export function configure(changes: Settings): void {
  const refuse = (message: string) => new TablewashError('bad_option', message);
  if (isInUse) throw refuse('The engine has already been loaded. Call configure() before anything else.');
  const { threads, wasmUrl, workerUrl, ...others } = changes;
  const [unknown] = Object.keys(others);
  if (unknown)
    throw new TablewashError(
      'unknown_option',
      `configure() has no option "${unknown}". It has threads, wasmUrl and workerUrl.`,
    );
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1)) {
    throw refuse(`The option "threads" must be a whole number of 1 or more, not ${threads}.`);
  }
  settings = { ...settings, ...changes };
}

/** Shares one run of `load` between all callers. After a failure the settings can be mended, and it runs again. */
export function loadedOnce<Loaded>(load: (settings: Settings) => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () => {
    isInUse = true;
    loading ??= load(settings).catch((error) => {
      [loading, isInUse] = [undefined, false];
      throw error;
    });
    return loading;
  };
}
