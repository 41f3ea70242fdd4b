// How workspaces are written to the browser's storage. Every later release must read this format.
import type { ReadOptions, Step } from 'tablewash/worker';
import { entryOf, type Plan } from '../../workspace/plan.ts';

const version = 1;

export type FileId = Pick<File, 'name' | 'size'>;

/** What the user has decided about one file. The file's rows are never here. */
export interface Workspace extends Omit<Plan, 'entries'> {
  file: FileId;
  /** The page can make the file again. */
  isExample?: boolean;
  /** The user has asked for a copy of the file to be kept. */
  isFileKept?: boolean;
  reading: ReadOptions;
  entries: { step: Step; isOff?: boolean }[];
}

export const isSameFile = (a: FileId, b: FileId): boolean => a.name === b.name && a.size === b.size;

export const planOf = ({ entries, target, seed, testShare }: Workspace): Plan => ({
  entries: entries.map(({ step, isOff }) => entryOf(step, isOff)),
  target,
  seed,
  testShare,
});

export const decisionsOf = ({ entries, target, seed, testShare }: Plan): Pick<Workspace, keyof Plan> => ({
  target,
  seed,
  testShare,
  entries: entries.map(({ step, isOff }) => ({ step, isOff })),
});

/** The engine checks the steps and the options of reading. */
const isWhole = (found?: Partial<Workspace>): boolean =>
  typeof found?.file?.name === 'string' &&
  Array.isArray(found.entries) &&
  found.entries.every((entry) => typeof entry?.step?.step === 'string');

export const encoded = (workspaces: readonly Workspace[]): string => JSON.stringify({ version, workspaces });

/** What is damaged is passed over. */
export function decoded(text: string | null): Workspace[] | 'newer' {
  try {
    const found = JSON.parse(text ?? '');
    return found.version > version ? 'newer' : found.workspaces.filter(isWhole);
  } catch {
    return [];
  }
}
