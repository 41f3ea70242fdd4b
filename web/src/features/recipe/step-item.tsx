import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Step } from 'tablewash/worker';
import { IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { openMenu } from '../../ui/menu.tsx';
import { Notices } from '../../ui/notices.tsx';
import { Sentence } from '../../ui/sentence.tsx';
import { type Entry, moveStep, plan, positionOf, removeStep, switchStep } from '../../workspace/plan.ts';
import { retry, run } from '../../workspace/run.ts';
import { draft, editStep, selectedId, selectStep } from '../../workspace/shown.ts';
import { source } from '../../workspace/source.ts';
import { kindOf, titleOf } from '../../workspace/steps.ts';
import { namesIn } from '../steps/control.ts';

const dragType = 'application/x-tablewash-step';

/** The columns that its summary may name. */
function columnsOf(step: Step): string[] {
  const { columns, name } = step as { columns?: unknown; name?: unknown };
  return [...namesIn(columns), ...namesIn(name), ...(source.value?.table.columns.map((column) => column.name) ?? [])];
}

function openStepMenu(anchor: Element, { id, step, isOff }: Entry, index: number): void {
  openMenu(anchor, `Step ${index + 1}`, [
    [
      { label: 'Edit, and see what it changes', icon: 'edit', disabled: !kindOf(step), run: () => editStep(step, id) },
      { label: isOff ? 'Switch on' : 'Switch off', icon: 'power', run: () => switchStep(id, !isOff) },
    ],
    [
      { label: 'Move up', icon: 'arrowUp', disabled: index === 0, run: () => moveStep(id, index - 1) },
      {
        label: 'Move down',
        icon: 'arrowDown',
        disabled: index === plan.value.entries.length - 1,
        run: () => moveStep(id, index + 1),
      },
    ],
    [{ label: 'Delete', icon: 'trash', run: () => removeStep(id) }],
  ]);
}

export function StepItem({ entry, index }: { entry: Entry; index: number }): VNode {
  const { id, step, isOff } = entry;
  const [isDropPlace, setDropPlace] = useState(false);
  const stage = run.value?.stages.find((other) => other.id === id && other.step === step && other.isOff === isOff);
  const isSelected = selectedId.value === id;
  const isLast = index === plan.value.entries.length - 1;
  const isLater = selectedId.value !== undefined && index > positionOf(selectedId.value);
  const isMarked = draft.value?.replacing === undefined ? isSelected : draft.value.replacing === id;

  const onDragOver = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes(dragType)) return;
    event.preventDefault();
    setDropPlace(true);
  };
  const onDrop = ({ dataTransfer }: DragEvent) => {
    setDropPlace(false);
    if (dataTransfer?.types.includes(dragType)) moveStep(Number(dataTransfer.getData(dragType)), index);
  };

  return (
    <li
      class={classes(
        'step',
        isMarked && 'selected',
        isOff && 'off',
        isLater && 'later',
        stage?.error && 'failed',
        isDropPlace && 'drop-place',
      )}
      draggable
      onDragStart={({ dataTransfer }) => dataTransfer?.setData(dragType, String(id))}
      onDragOver={onDragOver}
      onDragLeave={() => setDropPlace(false)}
      onDrop={onDrop}
    >
      <span class="step-number">{stage ? index + 1 : <span class="spinner" />}</span>
      <div class="grow">
        <button
          type="button"
          class="step-text"
          title="Show the table after this step"
          aria-pressed={isSelected}
          onClick={() => selectStep(isSelected || isLast ? undefined : id)}
        >
          {stage?.report ? <Sentence text={stage.report.summary} columns={columnsOf(step)} /> : titleOf(step)}
        </button>
        {isOff && <span class="badge">Off</span>}
        {stage?.error && (
          <p class="step-error small" role="alert">
            {stage.error} The recipe goes on without this step.{' '}
            <button type="button" class="link" onClick={retry}>
              Try again
            </button>
          </p>
        )}
        <Notices notices={stage?.report?.notices ?? []} few={0} />
      </div>
      <span class="step-actions">
        <IconButton
          small
          icon="edit"
          label={`Edit step ${index + 1}`}
          disabled={!kindOf(step)}
          onClick={() => editStep(step, id)}
        />
        <IconButton
          small
          icon="more"
          label={`More for step ${index + 1}`}
          aria-haspopup="menu"
          onClick={(event) => openStepMenu(event.currentTarget, entry, index)}
        />
      </span>
    </li>
  );
}
