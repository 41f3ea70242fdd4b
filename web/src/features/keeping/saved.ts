// A workspace for each file that the user has worked on, kept across reloads.
import { signal } from '@preact/signals';
import { decoded, encoded, type FileId, isSameFile, type Workspace } from './format.ts';

const key = 'tablewash';

/** The session's store has this tab's workspace alone, so that two tabs on one file each find their own after a reload. */
type Store = 'sessionStorage' | 'localStorage';

/** Those that the browser would not take. They last as long as the page. */
let unsaved: Workspace[] = [];

function read(store: Store): Workspace[] | 'newer' {
  try {
    return decoded(window[store].getItem(key));
  } catch {
    // The user's settings forbid storage.
    return [];
  }
}

function workspacesIn(store: Store): Workspace[] {
  const found = read(store);
  return found === 'newer' ? [] : found;
}

function put(store: Store, workspaces: readonly Workspace[]): boolean {
  try {
    if (workspaces.length > 0) window[store].setItem(key, encoded(workspaces));
    else window[store].removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** Returns whether the browser took it. What a newer release has written is left as it is. */
const write = (store: Store, workspaces: readonly Workspace[]): boolean =>
  read(store) !== 'newer' && put(store, workspaces);

const without = (file: FileId, workspaces: readonly Workspace[]): Workspace[] =>
  workspaces.filter((other) => !isSameFile(other.file, file));

/** The latest first. */
export const saved = signal<readonly Workspace[]>([]);
export const hasNewerFormat = signal(false);

function refresh(): void {
  const all = [...unsaved, ...workspacesIn('sessionStorage'), ...workspacesIn('localStorage')];
  saved.value = all.filter(({ file }, index) => all.findIndex((other) => isSameFile(other.file, file)) === index);
  hasNewerFormat.value = read('localStorage') === 'newer';
}

refresh();
addEventListener('storage', refresh);

/** From the storage as it is now, since a tab that slept has not heard of other tabs' changes. */
export function savedFor(file: FileId): Workspace | undefined {
  refresh();
  return saved.peek().find((other) => isSameFile(other.file, file));
}

export const thisTabsWorkspace = (): Workspace | undefined => workspacesIn('sessionStorage').at(0);
export const hasUnsavedWork = (): boolean => unsaved.length > 0;

/** Returns whether it will outlast the tab. */
export function save(workspace: Workspace): boolean {
  const isSaved = write('localStorage', [workspace, ...without(workspace.file, workspacesIn('localStorage'))]);
  unsaved = [...(isSaved ? [] : [workspace]), ...without(workspace.file, unsaved)];
  refresh();
  return isSaved;
}

export function setThisTabsWorkspace(workspace: Workspace | undefined): void {
  write('sessionStorage', workspace ? [workspace] : []);
}

export function erase(file: FileId): void {
  for (const store of ['sessionStorage', 'localStorage'] as const) write(store, without(file, workspacesIn(store)));
  unsaved = without(file, unsaved);
  refresh();
}

/** The work of a newer release too. */
export function eraseAll(): void {
  put('sessionStorage', []);
  put('localStorage', []);
  unsaved = [];
  refresh();
}
