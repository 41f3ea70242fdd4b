import { batch, signal } from '@preact/signals';
import { type Control, type ReadOptions, readCsv, type Table } from 'tablewash/worker';
import { Attempt, codeOf, messageOf, showError, toast, track } from '../../workspace/activity.ts';
import { resetPlan } from '../../workspace/plan.ts';
import { selectedColumn, selectStep } from '../../workspace/shown.ts';
import { type Source, source } from '../../workspace/source.ts';
import { currentTab } from '../../workspace/tab.ts';
import { isSameFile, planOf } from '../keeping/format.ts';
import { savedFor } from '../keeping/saved.ts';
import { openRecipeFile } from '../reusing/recipe-file.ts';
import { offerStepsOfLikeFile } from '../reusing/saved-steps.ts';
import { type Example, generate } from './examples.ts';
import { type Glimpse, readGlimpse } from './glimpse.tsx';
import { openReading } from './reading.tsx';

export interface Opening {
  name: string;
  glimpse?: Glimpse;
}

export const opening = signal<Opening | undefined>(undefined);

/** Bytes. A smaller file is read before anyone could look at its first rows. */
export const quickSize = 3e6;

let latest: Attempt | undefined;

function replaceSource(next: Source | undefined): void {
  const earlier = source.peek();
  batch(() => {
    source.value = undefined;
    selectStep(undefined);
    selectedColumn.value = undefined;
    currentTab.value = 'table';
  });
  source.value = next;
  earlier?.table.dispose();
}

export const closeFile = (): void => replaceSource(undefined);

/** A file gets its own steps back. Those of another are only offered. */
function adopt(next: Source): void {
  const earlier = source.peek();
  if (!earlier || !isSameFile(earlier.file, next.file)) {
    const own = savedFor(next.file);
    if (!own) offerStepsOfLikeFile(next);
    closeFile();
    resetPlan(own && planOf(own));
  }
  replaceSource(next);
}

async function readShowingFirstRows(file: File, options: ReadOptions, control: Control): Promise<Table> {
  opening.value = { name: file.name };
  if (file.size > quickSize)
    opening.value = {
      name: file.name,
      glimpse: await readGlimpse(file, { ...options, maxRows: 30 }, { signal: control.signal }),
    };
  return readCsv(file, { ...options, ...control });
}

/** Whatever goes wrong, the file that was open stays open. */
export async function readFile(file: File, options: ReadOptions): Promise<void> {
  latest?.abandon();
  const attempt = new Attempt();
  latest = attempt;
  toast.value = undefined;
  try {
    const table = await track(
      `Reading ${file.name}`,
      (control) => readShowingFirstRows(file, options, control),
      attempt.signal,
    );
    if (attempt.isWanted) adopt({ file, options, table });
    else table.dispose();
  } catch (error) {
    const choose = () => openReading({ file, options }, codeOf(error) === 'bad_encoding');
    if (!attempt.isWanted || codeOf(error) === 'cancelled') return;
    if (codeOf(error) === 'bad_encoding') choose();
    else
      toast.value = {
        text: `${file.name}: ${messageOf(error)}`,
        isError: true,
        action: { label: 'Reading options', run: choose },
      };
  } finally {
    if (attempt.isWanted) opening.value = undefined;
  }
}

const isRecipe = ({ name }: File): boolean => /\.json$/i.test(name);

export function openFile(file: File): Promise<void> {
  if (isRecipe(file)) return openRecipeFile(file);
  return readFile(file, savedFor(file)?.reading ?? {});
}

/** A table, and then a recipe that came with it. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const [table, ...others] = files.filter((file) => !isRecipe(file));
  const recipe = files.find(isRecipe);
  if (table) await openFile(table);
  if (table && source.peek()?.file !== table) return;
  if (others.length > 0) toast.value = { text: `Opened ${table.name}. tablewash works on one table at a time.` };
  if (recipe) await openFile(recipe);
}

export function openExample(example: Example): Promise<void> {
  return track('Making the example', (control) => generate(example, control)).then(openFile, showError);
}

export function pickFile(): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.onchange = () => input.files?.[0] && openFile(input.files[0]);
  input.click();
}
