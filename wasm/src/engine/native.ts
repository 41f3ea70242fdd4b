/** What the engine asks of JavaScript. */
export interface Host {
  /** Returns whether to go on. */
  progress(share: number): boolean;
  convertText(utf8: Uint8Array, form: number): Uint8Array;
}

/** The calls of wasm/bindings/engine.cpp. A view is good only until the next call, which may move the memory. */
export interface Native {
  connect(host: Host, threads: number): void;
  /** Room for the next input, or null if there is no memory for it. */
  addInput(size: number): Uint8Array | null;
  /** Runs the request in the last input. Returns the number of outputs, the last being the reply; 0 without memory. */
  invoke(isWatched: boolean): number;
  output(index: number): Uint8Array;
  /** Frees the inputs and outputs. */
  finish(): void;
  release(id: number): void;
  /** In the threaded build, settles once the threads started at load can take work. */
  pthreadPoolReady?: Promise<unknown>;
}
