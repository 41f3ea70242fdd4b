import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Control } from 'tablewash/worker';
import { Attempt, codeOf, messageOf, track } from './activity.ts';
import { openQuestions } from './quiet.ts';

export interface Task<Value> {
  /** While it is busy, the value for the inputs before, so that the page does not flicker. */
  value?: Value;
  error?: string;
  code?: string;
  busy: boolean;
}

const dispose = (value: unknown): void => (value as { dispose?(): void } | undefined)?.dispose?.();

/**
 * Asks the engine again whenever `inputs` change, and abandons the question before. It owns the value, and disposes of
 * one that has `dispose`. With a `label`, the status bar shows its progress and can cancel it.
 */
export function useTask<Value>(
  work: (control: Control) => Promise<Value> | undefined,
  inputs: unknown[],
  label?: string,
): Task<Value> {
  const attempt = useMemo(() => new Attempt(), inputs);
  const [done, setDone] = useState<Omit<Task<Value>, 'busy'> & { attempt?: Attempt }>({});

  useEffect(() => {
    const run = async (control: Control) => {
      openQuestions.value++;
      try {
        return await work(control);
      } finally {
        openQuestions.value--;
      }
    };
    (label ? track(label, run, attempt.signal) : run({ signal: attempt.signal })).then(
      (value) => (attempt.isWanted ? setDone({ value, attempt }) : dispose(value)),
      (error) => attempt.isWanted && setDone({ error: messageOf(error), code: codeOf(error), attempt }),
    );
    return attempt.abandon;
  }, [attempt]);
  useEffect(() => () => dispose(done.value), [done]);

  return done.attempt === attempt ? { ...done, busy: false } : { value: done.value, busy: true };
}
