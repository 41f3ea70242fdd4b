import { computed } from '@preact/signals';
import { currentTable } from './shown.ts';

/** The name that the target has in the table shown, if it is there. */
export const currentTarget = computed(() => currentTable.value?.target);
