// How the user is looking at the table. None of it changes the data.
import { batch, effect, signal } from '@preact/signals';
import type { Column, Filter, SortKey } from 'tablewash/worker';
import { source } from '../../workspace/source.ts';

export interface NamedFilter {
  filter: Filter;
  /** What it keeps, without the column's name: "20 to 30". */
  label: string;
  /** It is passed over while the column has another type. */
  type: Column['type'];
}

export const filters = signal<readonly NamedFilter[]>([]);
export const search = signal('');
export const sortKey = signal<SortKey | undefined>(undefined);
/** In a preview. */
export const onlyChangedRows = signal(true);

export const isFilteredBy = ({ filter }: NamedFilter): boolean =>
  filters.value.some((other) => JSON.stringify(other.filter) === JSON.stringify(filter));

/** A column has one filter at most, and choosing it again takes it off. */
export function toggleFilter(chosen: NamedFilter): void {
  const others = filters.value.filter(({ filter }) => filter.column !== chosen.filter.column);
  filters.value = isFilteredBy(chosen) ? others : [...others, chosen];
}

export const filtersOn = (columns: readonly Column[]): NamedFilter[] =>
  filters.value.filter(({ filter, type }) =>
    columns.some((column) => column.name === filter.column && column.type === type),
  );

export const isNarrowed = (columns: readonly Column[]): boolean => search.value !== '' || filtersOn(columns).length > 0;

export const sortOn = (columns: readonly Column[]): SortKey[] =>
  sortKey.value && columns.some(({ name }) => name === sortKey.value?.column) ? [sortKey.value] : [];

export function clearBrowsing(): void {
  batch(() => {
    filters.value = [];
    search.value = '';
    sortKey.value = undefined;
  });
}

effect(() => {
  if (source.value) clearBrowsing();
});
