import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { type Choice, Select } from '../../ui/fields.tsx';
import { Busy, Empty, Message } from '../../ui/message.tsx';
import { counted, formatCount } from '../../ui/words.ts';
import { replaceStep } from '../../workspace/plan.ts';
import { inUse, isRunning, type Run, run, type Stage } from '../../workspace/run.ts';
import { addSteps, editStep } from '../../workspace/shown.ts';
import { titleOf } from '../../workspace/steps.ts';
import { useTask } from '../../workspace/use-task.ts';
import { type Case, isOutlierStep, openCase, optionsOf, stepsBefore, withOptions } from './case.ts';
import { Cut } from './cut.tsx';
import { decisionsOf, treatAll } from './decisions.ts';
import { Effect } from './effect.tsx';
import { Rows } from './rows.tsx';
import { Treatments } from './treatments.tsx';
import './outliers.css';

const chosenId = signal<number | undefined>(undefined);

function Invitation({ finished }: { finished: Run }): VNode {
  const failed = finished.stages.findLast(({ step, error }) => error && step.step.startsWith('outliers.'));
  return (
    <div class="card invitation">
      <Empty icon="outlier" title="Find the rows that do not fit">
        They are only flagged. You see why each one stands out, and then decide what becomes of it.
      </Empty>
      <div class="row wrap">
        <Button look="primary" disabled={isRunning.value} onClick={() => addSteps([{ step: 'outliers.ensemble' }])}>
          Find strange rows
        </Button>
        <Button disabled={isRunning.value} onClick={() => addSteps([{ step: 'outliers.iqr' }])}>
          Check each column alone
        </Button>
      </div>
      {failed && <Message tone="danger">{failed.error}</Message>}
    </div>
  );
}

function Ending({ opened, finished }: { opened: Case; finished: Run }): VNode | null {
  const { id, step, filled, flags, review } = opened;
  if (optionsOf(filled).action !== 'flag') {
    return (
      <div class="row wrap">
        <span class="soft grow">This step treats all of them alike.</span>
        <Button onClick={() => replaceStep(id, withOptions(step, { action: 'flag' }))}>Only flag them</Button>
      </div>
    );
  }
  if (review.flaggedCount === 0) return null;
  const isOpen = finished.result.table.columns.some(({ name }) => flags.includes(name));
  if (!isOpen)
    return <p class="soft">The steps that follow treat the flagged rows. You can still decide on single ones.</p>;
  return (
    <div class="row wrap">
      <span class="soft grow">Decide on single rows below, then on all that are left.</span>
      <Treatments opened={opened} treat={(treatment, control) => treatAll(opened, treatment, control)} />
    </div>
  );
}

function Review({ finished, stage, others }: { finished: Run; stage: Stage; others: Stage[] }): VNode {
  const earlier = stepsBefore(finished, stage);
  const inputs = [finished.fits, JSON.stringify([earlier, stage.step, stage.id])];
  const {
    value: opened,
    error,
    busy,
  } = useTask((control) => openCase(finished.fits, earlier, stage, control), inputs, { label: 'Opening the review' });
  // Where memory is tight, the tables between steps are let go unless they are in use.
  useLayoutEffect(() => {
    inUse.set('review', earlier);
    return () => void inUse.delete('review');
  }, inputs);
  if (error) return <Message tone="danger">{error}</Message>;
  if (!opened) return <Busy>Ranking the rows…</Busy>;
  const { flaggedCount, rowCount } = opened.review;
  const choices = others.map(
    (other): Choice<number> => [other.id, `${finished.stages.indexOf(other) + 1}. ${titleOf(other.step)}`],
  );
  const choose = (id: number) => {
    chosenId.value = id;
  };
  return (
    <div class="stack" aria-busy={busy}>
      <section class="card stack review-head" aria-label="Cut">
        <div class="row wrap">
          <div class="grow">
            <h2>
              {formatCount(flaggedCount)} of {counted(rowCount, 'row')} flagged
            </h2>
            <p class="soft small">{titleOf(stage.step)}</p>
          </div>
          {others.length > 1 && <Select label="Step to review" value={stage.id} choices={choices} onChange={choose} />}
          <Button icon="edit" onClick={() => editStep(stage.step, stage.id)}>
            Method and columns
          </Button>
        </div>
        <Cut opened={opened} />
        <Ending opened={opened} finished={finished} />
      </section>
      <div class="review">
        <Rows opened={opened} decisions={decisionsOf(finished, opened)} />
        <Effect opened={opened} />
      </div>
    </div>
  );
}

export default function Outliers(): VNode {
  const finished = run.value as Run;
  const stages = finished.stages.filter(isOutlierStep);
  const stage = stages.find(({ id }) => id === chosenId.value) ?? stages.at(-1);
  return (
    <div class="board">
      {stage ? <Review finished={finished} stage={stage} others={stages} /> : <Invitation finished={finished} />}
    </div>
  );
}
