import { computed, signal } from '@preact/signals';
import type { Table } from 'tablewash/worker';

export interface Source {
  file: File;
  /** The choices of `readCsv` that the user made. It works out the rest. */
  options: Record<string, unknown>;
  /** As it was read, before any step and with any test rows. */
  table: Table;
  isSynthetic?: boolean;
}

export const source = signal<Source | undefined>(undefined);

/** The file's name without its ending, to name downloads by. */
export const baseName = computed(() => source.value?.file.name.replace(/\.\w{1,5}$/, '') ?? 'table');
