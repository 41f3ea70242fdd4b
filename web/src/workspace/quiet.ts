// The worker takes one call at a time. Slow work that nobody asked for waits here until the table has been drawn.
import { effect, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { activities } from './activity.ts';

/** Milliseconds: a few frames, in which the page may ask its next question. */
const pause = 80;

export const openQuestions = signal(0);

/** Follows `subject`, but only once the worker is idle. */
export function useWhenQuiet<Subject>(subject: Subject): Subject | undefined {
  const [quietFor, setQuietFor] = useState<Subject>();
  useEffect(() => {
    return effect(() => {
      if (openQuestions.value > 0 || activities.value.length > 0) return;
      const timer = setTimeout(() => setQuietFor(subject), pause);
      return () => clearTimeout(timer);
    });
  }, [subject]);
  return quietFor;
}
