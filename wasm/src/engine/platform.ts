// All that differs between Node and a browser. Node's modules are asked for at run time, so bundlers never see them.

/** Node's `process`, where there is one. */
export const node = globalThis.process?.getBuiltinModule === undefined ? undefined : globalThis.process;

export const cores = (): number =>
  node ? node.getBuiltinModule('node:os').availableParallelism() : navigator.hardwareConcurrency;

export const hasSharedMemory = (): boolean =>
  typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false;

/** A browser's main thread may not wait for other threads. */
export const mayWait = (): boolean => node !== undefined || 'WorkerGlobalScope' in globalThis;

export async function unpack(base64: string): Promise<BufferSource> {
  if (node) {
    const packed = node.getBuiltinModule('node:buffer').Buffer.from(base64, 'base64');
    return node.getBuiltinModule('node:zlib').gunzipSync(packed, { chunkSize: 1 << 22 });
  }
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** Under Node, handing the work to other threads takes longer than doing it. */
export const compile = async (bytes: BufferSource): Promise<WebAssembly.Module> =>
  node ? new WebAssembly.Module(bytes) : WebAssembly.compile(bytes);

export async function download(url: string | URL): Promise<BufferSource> {
  if (node && !/^https?:/.test(String(url))) {
    return node.getBuiltinModule('node:fs').readFileSync(String(url).startsWith('file:') ? new URL(url) : url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}

/** The part of a browser's `Worker` that tablewash and Emscripten use. */
export interface Thread {
  onmessage: ((event: { data: unknown }) => void) | null;
  onerror: ((event: { message?: string }) => void) | null;
  postMessage(message: unknown): void;
  terminate(): void;
  /** Whether Node waits for the thread before it exits. At first it does not. */
  keepAlive?(wanted: boolean): void;
}

/** Under Node the text of the worker's script, and in a browser its URL. */
export type Script = string;

export const scriptOf = (text: string): Script =>
  node ? text : URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));

/** Inside a worker, the script that it runs. */
export const ownScript = (): Script =>
  node ? node.getBuiltinModule('node:worker_threads').workerData.script : self.location.href;

/** Makes a Node thread look like a browser's worker, and then runs the script. */
const nodePrelude = `
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  Object.assign(globalThis, { self: globalThis, name: workerData.name, WorkerGlobalScope: Object, location: {} });
  globalThis.postMessage = (message, transfer) => parentPort.postMessage(message, transfer);
  parentPort.on('message', (data) => globalThis.onmessage({ data }));
  process.getBuiltinModule('node:vm').runInThisContext(workerData.script);`;

export function startThread(script: Script, name: string): Thread {
  if (!node) return new Worker(script, { name }) as Thread;
  const threads = node.getBuiltinModule('node:worker_threads');
  // The parent's flags, such as --input-type, would change how the prelude is read.
  const worker = new threads.Worker(nodePrelude, { eval: true, execArgv: [], workerData: { script, name } });
  const thread: Thread = {
    onmessage: null,
    onerror: null,
    postMessage: (message) => worker.postMessage(message),
    terminate: () => void worker.terminate(),
    keepAlive: (wanted) => (wanted ? worker.ref() : worker.unref()),
  };
  worker.on('message', (data) => thread.onmessage?.({ data }));
  worker.on('error', (error) => thread.onerror?.(error));
  worker.on('exit', (code) => thread.onerror?.({ message: `it exited with code ${code}` }));
  worker.unref();
  return thread;
}
