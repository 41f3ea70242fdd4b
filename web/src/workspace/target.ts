import { computed } from '@preact/signals';
import { plan } from './plan.ts';
import { shown } from './shown.ts';

/** The name that the target has in the table shown, if it is there. */
export const currentTarget = computed(() => {
  const { target } = plan.value;
  return shown.value?.table.columns.find(({ name }) => name === target)?.name;
});
