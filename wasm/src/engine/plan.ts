import { messageOf, TablewashError } from '../error.ts';
import { compile, cores, download, hasSharedMemory, type Script, scriptOf, unpack } from './platform.ts';
import type { Settings } from './settings.ts';

/** All that an engine needs to start. It can be posted to a worker. */
export interface Plan {
  module: WebAssembly.Module;
  threads: number;
}

/** More threads than this cost memory and start-up time, and gain little. */
const mostThreads = 16;

async function wasmBytes({ wasmUrl }: Settings, threads: number): Promise<BufferSource> {
  if (wasmUrl !== undefined) return download(wasmUrl);
  const embedded = await (threads > 1 ? import('embedded:threads') : import('embedded:single'));
  return unpack(embedded.default);
}

/** The threaded build is given its memory; the other makes its own. */
export const isThreaded = (module: WebAssembly.Module): boolean =>
  WebAssembly.Module.imports(module).some(({ kind }) => kind === 'memory');

/** Chooses a build and compiles it. `mayWait` is whether the thread that will run it may wait for others. */
export async function planEngine(settings: Settings, mayWait: boolean): Promise<Plan> {
  const mayThread = mayWait && hasSharedMemory();
  const threads = mayThread ? Math.min(settings.threads ?? cores(), mostThreads) : 1;
  try {
    const module = await compile(await wasmBytes(settings, threads));
    if (isThreaded(module) && !mayThread) throw new Error('threads are not allowed here, so use tablewash.wasm');
    return { module, threads: isThreaded(module) ? threads : 1 };
  } catch (cause) {
    const advice =
      settings.wasmUrl === undefined
        ? "It needs WebAssembly with SIMD, and 'wasm-unsafe-eval' in any Content Security Policy."
        : 'Check the option "wasmUrl".';
    throw new TablewashError('load_failed', `The engine did not load (${messageOf(cause)}). ${advice}`, { cause });
  }
}

/** The script that runs the worker, and each thread of the engine. */
export async function workerScript({ workerUrl }: Settings): Promise<Script> {
  return workerUrl === undefined ? scriptOf((await import('embedded:worker')).default) : String(workerUrl);
}
