import startSingle from 'glue:single';
import startThreads from 'glue:threads';
import { connect, isConnected } from './call.ts';
import { isThreaded, type Plan, planEngine, workerScript } from './plan.ts';
import { mayWait, node, type Script, startThread, type Thread } from './platform.ts';
import { loadedOnce } from './settings.ts';

/** Starts the engine that `call` uses. `script` runs its threads. */
export async function startEngine({ module, threads }: Plan, script: Script): Promise<void> {
  const started: Thread[] = [];
  const native = await (isThreaded(module) ? startThreads : startSingle)({
    instantiateWasm: (imports: WebAssembly.Imports, use: (...loaded: unknown[]) => void) =>
      WebAssembly.instantiate(module, imports).then((instance) => use(instance, module)),
    // A browser starts a worker only while its parent is idle, so there they start now. Node starts them when needed.
    poolSize: node ? 0 : threads - 1,
    Thread: function Thread(_: unknown, { name }: { name: string }) {
      started.push(startThread(script, name));
      return started.at(-1);
    },
  });
  // A page's policy may refuse the workers. The engine is complete without them.
  const haveStarted = await new Promise((resolve) => {
    for (const thread of started) thread.onerror = () => resolve(false);
    Promise.resolve(native.pthreadPoolReady).then(() => resolve(true));
  });
  connect(native, haveStarted ? threads : 1);
}

const loadOnce = loadedOnce(async (settings) => {
  const plan = await planEngine(settings, mayWait());
  await startEngine(plan, plan.threads > 1 ? await workerScript(settings) : '');
});

/** Loads the engine on first use. Every function that takes outside data awaits this before it uses `call`. */
export async function loadEngine(): Promise<void> {
  if (!isConnected()) await loadOnce();
}
