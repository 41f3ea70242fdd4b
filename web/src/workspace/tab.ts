import { signal } from '@preact/signals';

export type TabName = 'table' | 'overview' | 'plots' | 'outliers' | 'compare';

export const currentTab = signal<TabName>('table');
