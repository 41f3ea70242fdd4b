import { computed, signal } from '@preact/signals';
import type { ReadOptions, Table } from 'tablewash/worker';

export interface Source {
  file: File;
  /** The choices of `readCsv` that the user made. It works out the rest. */
  options: ReadOptions;
  /** As it was read, before any step and with any test rows. */
  table: Table;
}

export const source = signal<Source | undefined>(undefined);

/** The file's name without its ending, to name downloads by. */
export const baseName = computed(() => source.value?.file.name.replace(/\.\w{1,5}$/, '') ?? 'table');
