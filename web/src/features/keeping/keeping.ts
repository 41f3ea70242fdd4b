import { computed, effect, signal, untracked } from '@preact/signals';
import { showError, toast } from '../../workspace/activity.ts';
import { entryOf, plan, resetPlan } from '../../workspace/plan.ts';
import { source } from '../../workspace/source.ts';
import { exampleOf, examples } from '../opening/examples.ts';
import { closeFile, openExample, openFile } from '../opening/open.ts';
import { eraseFile, storedFile, storeFile } from './kept-file.ts';
import { save, saved } from './saved.ts';

const keptFile = signal<File | undefined>(undefined);

export const isKeepingFile = computed(() => keptFile.value !== undefined && keptFile.value === source.value?.file);

export function keepFile(keep: boolean): void {
  const file = keep ? source.peek()?.file : undefined;
  (file ? storeFile(file) : eraseFile()).then(() => {
    keptFile.value = file;
    toast.value = {
      text: file ? `${file.name} will be here when you come back.` : 'The file is no longer kept in this browser.',
    };
  }, showError);
}

export function forgetEverything(): void {
  closeFile();
  resetPlan();
  save(undefined);
  keptFile.value = undefined;
  eraseFile().then(() => {
    toast.value = { text: 'This browser now holds nothing of your files or steps.' };
  }, showError);
}

function saveOnEveryChange(): void {
  let hasWarned = false;
  effect(() => {
    if (!source.value) return;
    const { file, options } = source.value;
    const isSaved = save({
      fileName: file.name,
      fileSize: file.size,
      isExample: !!exampleOf(file),
      options,
      plan: plan.value,
    });
    if (isSaved || hasWarned || plan.value.entries.length === 0) return;
    hasWarned = true;
    toast.value = { text: 'This browser will not keep your steps. Download them before you leave.', isError: true };
  });
  // The user asked to keep one file, not whichever is open.
  effect(() => {
    if (source.value && keptFile.value && !isKeepingFile.value) untracked(() => keepFile(false));
  });
}

/** Brings back the last steps, with their file where it is kept or can be made again. */
export async function resumeWork(): Promise<void> {
  const last = saved.peek();
  if (last) resetPlan({ ...last.plan, entries: last.plan.entries.map(({ step, isOff }) => entryOf(step, isOff)) });
  saveOnEveryChange();
  if (!last) return;
  const example = examples.find(({ fileName }) => last.isExample && fileName === last.fileName);
  if (example) return last.plan.entries.length > 0 ? openExample(example) : undefined;
  // A browser that allows no storage has kept no file.
  const file = await storedFile().catch(() => undefined);
  if (file?.name !== last.fileName || source.peek()) return;
  keptFile.value = file;
  await openFile(file);
}
