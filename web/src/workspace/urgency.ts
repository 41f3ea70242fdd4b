// The worker takes one call at a time, so work that the user did not ask for gives way to work that they did.
import { computed, effect, signal } from '@preact/signals';

/** The most urgent first. The rows of a preview rank second, since the next change to its step makes them useless. */
const urgencies = ['asked', 'preview', 'summaries', 'advice'] as const;

export type Urgency = (typeof urgencies)[number];

type Work<Result> = (signal: AbortSignal) => Promise<Result>;

/** Milliseconds of calm before advice starts: a few frames, in which the page may ask its next question. */
const adviceDelay = 40;

const underWay = signal<readonly { rank: number }[]>([]);
const topRank = computed(() => Math.min(...underWay.value.map(({ rank }) => rank)));

function untilTurnOf(rank: number): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (topRank.value < rank) return;
      const start = () => {
        stop();
        resolve();
      };
      const timer = setTimeout(start, urgencies[rank] === 'advice' ? adviceDelay : 0);
      return () => clearTimeout(timer);
    });
  });
}

async function givingWay<Result>(rank: number, work: Work<Result>, signal: AbortSignal): Promise<Result> {
  for (;;) {
    await untilTurnOf(rank);
    const pause = new AbortController();
    // Without shared memory, stopping the worker means reading the file again, so what has started goes on.
    const stopWatching = effect(() => {
      if (crossOriginIsolated && topRank.value < rank) pause.abort();
    });
    const stop = () => pause.abort();
    signal.addEventListener('abort', stop);
    if (signal.aborted) stop();
    try {
      return await work(pause.signal);
    } catch (error) {
      if (signal.aborted || !pause.signal.aborted) throw error;
    } finally {
      stopWatching();
      signal.removeEventListener('abort', stop);
    }
  }
}

/** Runs `work` when nothing more urgent is under way. If something comes, it is stopped and later started again. */
export async function inTurn<Result>(urgency: Urgency, work: Work<Result>, signal: AbortSignal): Promise<Result> {
  const entry = { rank: urgencies.indexOf(urgency) };
  underWay.value = [...underWay.peek(), entry];
  try {
    return await (urgency === 'asked' ? work(signal) : givingWay(entry.rank, work, signal));
  } finally {
    underWay.value = underWay.peek().filter((other) => other !== entry);
  }
}
