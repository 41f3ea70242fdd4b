import type { Cell, ColumnType } from 'tablewash/worker';

/** What typed text means in a column. Text that is not of its type goes to the engine as it is, to be explained there. */
export function typedValue(text: string, type: ColumnType | undefined): Cell {
  if (text === '') return null;
  if (type === 'number' && /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) && Number.isFinite(Number(text)))
    return Number(text);
  if (type === 'boolean' && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return text;
}

export const textOf = (value: unknown): string => (value === null || value === undefined ? '' : String(value));
