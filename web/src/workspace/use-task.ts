import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Control } from 'tablewash/worker';
import { Attempt, messageOf, withProgress } from './activity.ts';
import { inTurn, type Urgency } from './urgency.ts';

export interface Task<Value> {
  /** While it is busy, the value for the inputs before, so that the page does not flicker. */
  value?: Value;
  error?: string;
  busy: boolean;
}

interface Manner {
  /** With one, the status bar shows the task's progress and can cancel it. */
  label?: string;
  urgency?: Urgency;
}

const dispose = (value: unknown): void => (value as { dispose?(): void } | undefined)?.dispose?.();

/**
 * Asks the engine again whenever `inputs` change, and abandons the question before. It owns the value, and disposes of
 * one that has `dispose`.
 */
export function useTask<Value>(
  work: (control: Control) => Promise<Value> | undefined,
  inputs: unknown[],
  { label, urgency = 'asked' }: Manner = {},
): Task<Value> {
  const attempt = useMemo(() => new Attempt(), inputs);
  const [done, setDone] = useState<Omit<Task<Value>, 'busy'> & { attempt?: Attempt }>({});

  // A plain effect would wait for the next frame, and a change of the table takes a chain of three tasks to show.
  useLayoutEffect(() => {
    const ask = async (control: Control) => (attempt.isWanted ? work(control) : undefined);
    const run = (signal: AbortSignal) => (label ? withProgress(label, ask, signal) : ask({ signal }));
    inTurn(urgency, run, attempt.signal).then(
      (value) => (attempt.isWanted ? setDone({ value, attempt }) : dispose(value)),
      (error) => attempt.isWanted && setDone({ error: messageOf(error), attempt }),
    );
    return attempt.abandon;
  }, [attempt]);
  useEffect(() => () => dispose(done.value), [done]);

  return done.attempt === attempt ? { ...done, busy: false } : { value: done.value, busy: true };
}
