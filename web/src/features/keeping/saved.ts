// The steps and the choices of reading, kept across reloads. The file's cells are never here.
import { signal } from '@preact/signals';
import type { ReadOptions } from 'tablewash/worker';
import type { Plan } from '../../workspace/plan.ts';

const key = 'tablewash';
const version = 1;

export interface Saved {
  fileName: string;
  fileSize: number;
  isExample: boolean;
  options: ReadOptions;
  plan: Plan;
}

/** Each tab finds its own work after a reload, and a new tab finds the latest. Reaching either can throw. */
const stores = (): Storage[] => [sessionStorage, localStorage];

function load(): Saved | undefined {
  try {
    const found = JSON.parse(
      stores()
        .map((store) => store.getItem(key))
        .find(Boolean) ?? '{}',
    );
    const isWhole =
      found.version === version &&
      found.plan.entries.every(({ step }: Plan['entries'][0]) => typeof step.step === 'string');
    return isWhole ? found : undefined;
  } catch {
    return undefined;
  }
}

export const saved = signal(load());

/** Returns whether the browser took it. */
export function save(next: Saved | undefined): boolean {
  saved.value = next;
  try {
    for (const store of stores()) {
      if (next) store.setItem(key, JSON.stringify({ version, ...next }));
      else store.removeItem(key);
    }
    return true;
  } catch {
    return false;
  }
}
