import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { showError } from '../workspace/activity.ts';

/** A panel whose code is fetched when it is first shown. */
export function lazyPanel(load: () => Promise<{ default: ComponentType }>): ComponentType {
  const loaded = signal<ComponentType | undefined>(undefined);
  return () => {
    useEffect(() => {
      load().then((module) => {
        loaded.value = module.default;
      }, showError);
    }, []);
    return loaded.value ? <loaded.value /> : null;
  };
}
