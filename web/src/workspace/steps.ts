import { signal } from '@preact/signals';
import { manifest, type Step, type StepManifest } from 'tablewash/worker';
import { showError } from './activity.ts';

/** Every step that the engine has. Empty until it has loaded. */
export const stepKinds = signal<readonly StepManifest[]>([]);

export const kindOf = ({ step }: { step: string }): StepManifest | undefined =>
  stepKinds.value.find(({ name }) => name === step);

export const titleOf = (step: Step): string => kindOf(step)?.title ?? step.step;

/** It starts the engine too, so that the first file does not wait for it. */
export function loadStepKinds(): void {
  manifest().then((kinds) => {
    stepKinds.value = kinds;
  }, showError);
}
