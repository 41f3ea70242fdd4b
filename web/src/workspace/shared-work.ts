import { type Control, TablewashError } from 'tablewash/worker';

/** Work that several callers wait for, and that is stopped only once they have all given up. */
export class SharedWork<Result> {
  readonly #stopping = new AbortController();
  readonly #waiting = new Set<Control>();
  readonly done: Promise<Result>;

  constructor(work: (control: Control) => Promise<Result>) {
    const onProgress = (progress: number) => {
      for (const control of this.#waiting) control.onProgress?.(progress);
    };
    this.done = work({ signal: this.#stopping.signal, onProgress });
  }

  get wasStopped(): boolean {
    return this.#stopping.signal.aborted;
  }

  wait(control: Control): Promise<Result> {
    const { signal } = control;
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        reject(new TablewashError('cancelled', 'The work was cancelled.'));
        this.#waiting.delete(control);
        // Not at once: a preview gives up just before the recipe, to which its step was added, asks for the same.
        setTimeout(() => this.#waiting.size === 0 && this.#stopping.abort());
      };
      this.#waiting.add(control);
      this.done.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp));
      if (signal?.aborted) giveUp();
      else signal?.addEventListener('abort', giveUp);
    });
  }
}
