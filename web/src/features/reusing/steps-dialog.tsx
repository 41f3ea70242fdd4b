import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Control, type ReadOptions, readCsv } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { closeLayer } from '../../ui/layer.tsx';
import { Busy, Message } from '../../ui/message.tsx';
import { counted, listed } from '../../ui/words.ts';
import { changePlan, entryOf, type Plan, plan } from '../../workspace/plan.ts';
import type { Source } from '../../workspace/source.ts';
import { titleOf } from '../../workspace/steps.ts';
import { useTask } from '../../workspace/use-task.ts';
import { readFile } from '../opening/open.ts';
import { MappingFields } from './mapping.tsx';
import { absentColumns, likelyMapping, type Mapping, renaming } from './needed-columns.ts';

/** Enough rows to try the steps on, and few enough to try them at every change. */
const trialRows = 1000;

/** The choices of reading that say what cells mean, and so hold for the next file as well. */
const meanings = ['dateOrder', 'decimal', 'missing', 'types'];

async function stillAbsent(
  { file, options, table }: Source,
  { entries, target }: Plan,
  mapping: Mapping,
  control: Control,
): Promise<string[]> {
  const head = await readCsv(file, { ...options, maxRows: trialRows });
  const steps = [...renaming(mapping), ...entries.filter(({ isOff }) => !isOff).map(({ step }) => step)];
  const ownTarget = target && (mapping.get(target) ?? target);
  const absent = await absentColumns(head, steps, ownTarget, control).finally(() => head.dispose());
  return target && !table.columns.some(({ name }) => name === ownTarget) ? [target, ...absent] : absent;
}

/** The same steps as they were fitted on another file. */
export interface Learned {
  fileName: string;
  use(): void;
}

function LearnedOffer({ fileName, use }: Learned): VNode {
  return (
    <div class="card row">
      <div class="grow">
        <h3>Is this a test set, or new rows for the same model?</h3>
        <p class="soft small">Then it needs the means, scales and categories of {fileName}, and not its own.</p>
      </div>
      <Button look="tinted" onClick={use}>
        Treat it the same
      </Button>
    </div>
  );
}

export interface StepsProps {
  origin: string;
  offered: Plan;
  opened: Source;
  learned?: Learned;
  /** The choices of reading that went with the steps. */
  reading?: ReadOptions;
}

export function StepsDialog({ origin, offered, opened, learned, reading }: StepsProps): VNode {
  const [mapping, setMapping] = useState<Mapping>(new Map());
  const [asked, setAsked] = useState<string[]>([]);
  const {
    value: absent,
    busy,
    error,
  } = useTask((control) => stillAbsent(opened, offered, mapping, control), [mapping]);
  useEffect(() => {
    const known = new Set(asked);
    const fresh = absent?.filter((name) => !known.has(name)) ?? [];
    const likely = likelyMapping(fresh, opened.table);
    setAsked([...asked, ...fresh]);
    if (likely.size > 0) setMapping(new Map([...mapping, ...likely]));
  }, [absent]);

  const lacking = Object.entries(reading ?? {}).filter(
    ([name]) => meanings.includes(name) && !(name in opened.options),
  );
  const isAbsent = new Set(absent);
  const use = () => {
    const { entries, target, seed, testShare } = offered;
    const ownTarget = opened.table.columns.find(({ name }) => target && name === (mapping.get(target) ?? target))?.name;
    closeLayer();
    changePlan({
      entries: [...renaming(mapping).map((step) => entryOf(step)), ...entries],
      target: ownTarget,
      seed,
      testShare,
    });
    if (lacking.length > 0) readFile(opened.file, { ...opened.options, ...Object.fromEntries(lacking) });
  };
  const footer = (
    <>
      <Button onClick={closeLayer}>{plan.value.entries.length > 0 ? 'Cancel' : 'Start afresh'}</Button>
      <Button look="primary" disabled={busy} onClick={use}>
        Use the steps
      </Button>
    </>
  );

  return (
    <Dialog title={`Use ${origin}?`} onClose={closeLayer} footer={footer}>
      <p>
        {counted(offered.entries.length, 'step')} will run on <strong>{opened.file.name}</strong>
        {plan.value.entries.length > 0 && ', in the place of those you have now'}:{' '}
        <span class="soft">{listed([...new Set(offered.entries.map(({ step }) => titleOf(step)))], 5)}.</span>
      </p>
      {lacking.length > 0 && <p class="soft">Its dates, numbers and gaps will be read as you chose for that file.</p>}
      {learned && <LearnedOffer {...learned} />}
      {error && <Message tone="danger">{error}</Message>}
      {!absent && !error && <Busy>Checking the columns…</Busy>}
      <MappingFields
        wanted={asked.filter((name) => mapping.has(name) || isAbsent.has(name))}
        table={opened.table}
        mapping={mapping}
        onChange={setMapping}
      />
      {!!absent?.length && (
        <p class="soft small">
          A step whose column is not in this file is marked in the recipe, and the others run without it.
        </p>
      )}
    </Dialog>
  );
}
