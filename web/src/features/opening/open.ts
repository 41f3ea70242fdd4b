import { batch, signal } from '@preact/signals';
import { type Control, type ReadOptions, readCsv, type Table } from 'tablewash/worker';
import { Attempt, codeOf, messageOf, showError, toast, track } from '../../workspace/activity.ts';
import { changePlan, emptyPlan, plan, resetPlan } from '../../workspace/plan.ts';
import { selectedColumn, selectStep } from '../../workspace/shown.ts';
import { type Source, source } from '../../workspace/source.ts';
import { currentTab } from '../../workspace/tab.ts';
import { saved } from '../keeping/saved.ts';
import { offerSteps, openRecipeFile } from '../reusing/reuse.tsx';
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

/** The steps of the last file go on by themselves only where this is that file again. */
function adopt(next: Source): void {
  const earlier = plan.peek();
  const last = saved.peek();
  if (last?.fileName === next.file.name && last.fileSize === next.file.size) {
    replaceSource(next);
    return;
  }
  closeFile();
  if (earlier.entries.length === 0) resetPlan();
  else changePlan({ ...emptyPlan, target: undefined, testShare: undefined });
  replaceSource(next);
  if (earlier.entries.length > 0) offerSteps(`your steps for ${last?.fileName}`, earlier);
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

export function openFile(file: File): Promise<void> {
  if (/\.json$/i.test(file.name)) return openRecipeFile(file);
  const last = saved.peek();
  return readFile(file, last?.fileName === file.name && last.fileSize === file.size ? last.options : {});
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
