import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, IconButton } from './button.tsx';
import { classes } from './classes.ts';
import './layers.css';
import { activities, toast } from '../workspace/activity.ts';

/** Milliseconds. Work that ends sooner is not worth a flicker. */
const noticeable = 400;
const toastTime = 8000;

function Progress(): VNode | null {
  // The worker takes one call at a time, so the oldest is the one that it is on.
  const [activity] = activities.value;
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(!!activity), activity ? noticeable : 0);
    return () => clearTimeout(timer);
  }, [!activity]);
  if (!activity || !isLong) return null;
  return (
    <div class="floater row">
      <span class="spinner" />
      <span class="clip">{activity.label}…</span>
      <progress aria-label={activity.label} value={activity.progress ?? 0} />
      <Button small onClick={activity.cancel}>
        Stop
      </Button>
    </div>
  );
}

function dismiss(): void {
  toast.value = undefined;
}

function Toast(): VNode | null {
  const told = toast.value;
  useEffect(() => {
    const timer = told?.isError ? undefined : setTimeout(dismiss, toastTime);
    return () => clearTimeout(timer);
  }, [told]);
  if (!told) return null;
  const { text, isError, action } = told;
  return (
    <div class={classes('floater row', isError && 'danger')}>
      <span class="grow">{text}</span>
      {action && (
        <Button
          small
          onClick={() => {
            dismiss();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton small icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

/** A dialog has its own, since all that is outside it is out of reach. */
export function Floaters(): VNode {
  return (
    <div class="floaters" role="status">
      <Toast />
      <Progress />
    </div>
  );
}
