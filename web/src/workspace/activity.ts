// What the page is busy with, and what it has to tell.
import { signal } from '@preact/signals';
import { type Control, TablewashError } from 'tablewash/worker';
import { inTurn } from './urgency.ts';

export interface Activity {
  label: string;
  /** From 0 to 1. */
  progress?: number;
  cancel(): void;
}

export interface Toast {
  text: string;
  isError?: boolean;
  action?: { label: string; run(): void };
}

export const activities = signal<readonly Activity[]>([]);
export const toast = signal<Toast | undefined>(undefined);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
export const codeOf = (error: unknown): string | undefined =>
  error instanceof TablewashError ? error.code : undefined;

export function showError(error: unknown): void {
  if (codeOf(error) !== 'cancelled') toast.value = { text: messageOf(error), isError: true };
}

/** Runs `work` with its progress and a Cancel button in the status bar. Pass `control` on to the package. */
export async function withProgress<Result>(
  label: string,
  work: (control: Control) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const stopping = new AbortController();
  const activity: Activity = { label, cancel: () => stopping.abort() };
  const onProgress = (progress: number) => {
    activity.progress = progress;
    activities.value = [...activities.peek()];
  };
  if (signal?.aborted) activity.cancel();
  signal?.addEventListener('abort', activity.cancel);
  activities.value = [...activities.peek(), activity];
  try {
    return await work({ signal: stopping.signal, onProgress });
  } finally {
    signal?.removeEventListener('abort', activity.cancel);
    activities.value = activities.peek().filter((other) => other !== activity);
  }
}

/** The same for work that the user is waiting for, to which other work gives way. */
export const track = <Result>(
  label: string,
  work: (control: Control) => Promise<Result>,
  signal = new AbortController().signal,
): Promise<Result> => inTurn('asked', () => withProgress(label, work, signal), signal);

/** Milliseconds. Without shared memory, stopping the worker means reading the file again, so short work may finish. */
const grace = 3000;

/** A piece of work whose result may stop being wanted. */
export class Attempt {
  isWanted = true;
  readonly #stopping = new AbortController();
  readonly signal = this.#stopping.signal;

  readonly abandon = (): void => {
    this.isWanted = false;
    if (crossOriginIsolated) this.#stopping.abort();
    else setTimeout(() => this.#stopping.abort(), grace);
  };
}
