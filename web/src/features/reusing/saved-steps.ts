// The steps that were made for one file, on another.
import { extend } from 'tablewash/worker';
import { showError, toast } from '../../workspace/activity.ts';
import { isRunning, run } from '../../workspace/run.ts';
import { type Source, source } from '../../workspace/source.ts';
import { isSameFile, planOf, type Workspace } from '../keeping/format.ts';
import { saved } from '../keeping/saved.ts';
import { namesUsedBy } from './needed-columns.ts';
import { offerFitted, offerSteps } from './offers.tsx';
import type { Learned } from './steps-dialog.tsx';

export function offerSavedSteps(workspace: Workspace, opened?: Source, learned?: Learned): void {
  const { file, reading } = workspace;
  offerSteps({ origin: `your steps for ${file.name}`, offered: planOf(workspace), opened, learned, reading });
}

/** Takes a copy of the open file's fitted recipe, which goes when that file is closed. */
function learnedFromOpenFile(workspace: Workspace, next: Source): Learned | undefined {
  const result = isRunning.peek() ? undefined : run.peek()?.result;
  if (!result) return undefined;
  const copying = extend(result, []).then(({ table, recipe }) => {
    table.dispose();
    return recipe;
  }, showError);
  const fileName = workspace.file.name;
  const refit = () => offerSavedSteps(workspace);
  return {
    fileName,
    use: () => copying.then((recipe) => recipe && offerFitted(`the recipe of ${fileName}`, recipe, next, refit)),
  };
}

/** Next month's file, or a test file, has the name of an earlier one or most of its columns. Call it before `next` opens. */
export function offerStepsOfLikeFile(next: Source): void {
  const earlier = source.peek();
  const names = new Set(next.table.columns.map(({ name }) => name));
  const isOpen = (workspace: Workspace) => earlier && isSameFile(workspace.file, earlier.file);
  const isMostlyHere = (wanted: string[]) =>
    wanted.length > 0 && 2 * wanted.filter((name) => names.has(name)).length >= wanted.length;
  const isAlike = (workspace: Workspace) =>
    workspace.file.name === next.file.name ||
    isMostlyHere(workspace.entries.flatMap(({ step }) => namesUsedBy(step))) ||
    (isOpen(workspace) && isMostlyHere(earlier?.table.columns.map(({ name }) => name) ?? []));
  // The steps of an example are only for that example, which a later release may make in another size.
  const withSteps = saved
    .peek()
    .filter(({ file, entries, isExample }) => entries.length > 0 && (!isExample || file.name === next.file.name));
  const [alike, left] = [withSteps.find(isAlike), withSteps.find(isOpen)];
  if (alike) offerSavedSteps(alike, next, alike === left ? learnedFromOpenFile(alike, next) : undefined);
  else if (left)
    toast.value = {
      text: `Your steps for ${left.file.name} are kept for when you open it again.`,
      action: { label: 'Use them here', run: () => offerSavedSteps(left) },
    };
}
