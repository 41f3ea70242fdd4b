import type { ColumnType, OptionManifest, Table } from 'tablewash/worker';

/** What the control of an option is given. */
export interface ControlProps {
  option: OptionManifest;
  /** `undefined` where it is left out. */
  value: unknown;
  onChange(value: unknown): void;
  /** The table that the step gets, the columns chosen for it, and their type if they share one. */
  table: Table;
  columns: string[];
  type?: ColumnType;
}

export const namesIn = (columns: unknown): string[] =>
  typeof columns === 'string' || Array.isArray(columns) ? [columns].flat() : [];
