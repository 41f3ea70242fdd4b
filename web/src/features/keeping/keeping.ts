// Saves the open file's workspace as it changes, and brings saved ones back.
import { computed, effect, untracked } from '@preact/signals';
import { messageOf, showError, toast } from '../../workspace/activity.ts';
import { plan, resetPlan } from '../../workspace/plan.ts';
import { type Source, source } from '../../workspace/source.ts';
import { exampleOf, examples } from '../opening/examples.ts';
import { closeFile, openExample, openFile, pickFile } from '../opening/open.ts';
import { decisionsOf, isSameFile, type Workspace } from './format.ts';
import { eraseFile, eraseFiles, storedFile, storeFile } from './kept-files.ts';
import {
  erase,
  eraseAll,
  hasNewerFormat,
  hasUnsavedWork,
  save,
  saved,
  savedFor,
  setThisTabsWorkspace,
  thisTabsWorkspace,
} from './saved.ts';

export const newerFormatMessage =
  'A newer version of tablewash has saved work in this browser, which this version cannot read and leaves as it is. Use the newer one, or download your steps before you leave.';
const refusalMessage =
  'This browser will not keep your steps: its storage is full or switched off. Download them before you leave.';

export const isKeepingFile = computed(() => {
  const file = source.value?.file;
  return saved.value.some((other) => file && other.isFileKept && isSameFile(other.file, file));
});

/** The copies that came from the browser's store, or have gone to it. */
const stored = new WeakSet<File>();

function saveOpenWorkspace(isFileKept: boolean): boolean {
  const { file, options } = source.peek() as Source;
  const workspace: Workspace = {
    file: { name: file.name, size: file.size },
    isExample: exampleOf(file) ? true : undefined,
    isFileKept: isFileKept || undefined,
    reading: options,
    ...decisionsOf(plan.peek()),
  };
  // Not even the name of a file is kept where the user has only looked at it.
  if (!isFileKept && !workspace.entries.length && !workspace.target && Object.keys(options).length === 0) {
    erase(file);
    return true;
  }
  setThisTabsWorkspace(workspace);
  return save(workspace);
}

function warnOfRefusal(): void {
  toast.value = { text: hasNewerFormat.peek() ? newerFormatMessage : refusalMessage, isError: true };
}

async function storeCopy(file: File): Promise<void> {
  stored.add(file);
  await storeFile(file).catch((error) => {
    throw new Error(`This browser has no room for ${file.name}, or allows no storage. ${messageOf(error)}`);
  });
}

async function changeKeeping(file: File, keep: boolean): Promise<void> {
  await (keep ? storeCopy(file) : eraseFile(file));
  const isNoted = source.peek()?.file === file && saveOpenWorkspace(keep);
  // A copy that no workspace names would stay unseen.
  if (keep && !isNoted) {
    await eraseFile(file);
    if (source.peek()?.file === file) saveOpenWorkspace(false);
    throw new Error(`${file.name} could not be kept in this browser.`);
  }
  toast.value = {
    text: keep ? `${file.name} will be here when you come back.` : 'The file is no longer kept in this browser.',
  };
}

export function keepFile(keep: boolean): void {
  const file = source.peek()?.file;
  if (file) changeKeeping(file, keep).catch(showError);
}

export function forget(workspace: Workspace): void {
  const { file, isFileKept } = workspace;
  const undo = () => save({ ...workspace, isFileKept: undefined });
  erase(file);
  if (isFileKept) eraseFile(file).catch(showError);
  toast.value = { text: `Forgot ${file.name}.`, action: { label: 'Bring its steps back', run: undo } };
}

export function forgetEverything(): void {
  closeFile();
  resetPlan();
  eraseAll();
  eraseFiles().then(() => {
    toast.value = { text: 'This browser now holds nothing of your files or steps.' };
  }, showError);
}

/** Returns whether the file was kept or could be made again. */
async function reopen({ file, isExample, isFileKept }: Workspace): Promise<boolean> {
  const example = examples.find(({ fileName }) => isExample && fileName === file.name);
  // A browser may clear a site's files to make room.
  const copy = isFileKept ? await storedFile(file).catch(() => undefined) : undefined;
  if (copy) stored.add(copy);
  if (source.peek()) return true;
  await (copy ? openFile(copy) : example && openExample(example));
  return Boolean(copy ?? example);
}

export async function goOnWith(workspace: Workspace): Promise<void> {
  if (!(await reopen(workspace))) pickFile();
}

function saveOnEveryChange(): void {
  let hasWarned = false;
  effect(() => {
    const [file] = [source.value?.file, plan.value];
    if (!file) return;
    untracked(() => {
      const isFileKept = Boolean(savedFor(file)?.isFileKept);
      const isSaved = saveOpenWorkspace(isFileKept);
      if (!isSaved && !hasWarned) warnOfRefusal();
      hasWarned = !isSaved;
      // The file may have been edited since its copy was made, and be of the same size.
      if (isFileKept && !stored.has(file)) storeCopy(file).catch(showError);
    });
  });
  effect(() => (source.value ? () => setThisTabsWorkspace(undefined) : undefined));
  addEventListener('beforeunload', (event) => hasUnsavedWork() && event.preventDefault());
}

/** After a reload, opens this tab's file again where it can. */
export function resumeWork(): void {
  const workspace = thisTabsWorkspace();
  saveOnEveryChange();
  if (workspace) reopen(workspace);
}
