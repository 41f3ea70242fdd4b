import type { VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { counted } from '../ui/words.ts';
import { positionOf } from '../workspace/plan.ts';
import { applyDraft, discardDraft, draft, selectedId, selectStep, shown } from '../workspace/shown.ts';

function Preview(): VNode {
  const preview = shown.value?.preview;
  const { reports = [], error, wasStopped } = preview?.draft === draft.value ? (preview ?? {}) : {};
  const summary =
    reports.length > 2 ? `${counted(reports.length, 'step')}.` : reports.map((report) => report.summary).join(' ');
  return (
    <div class="viewing row preview" role="status">
      <Icon name="eye" />
      <p class="grow">
        <strong>Preview.</strong> {wasStopped ? 'It was stopped.' : (error ?? summary)}
      </p>
      <Button small onClick={discardDraft}>
        Discard
      </Button>
      <Button small look="primary" disabled={!!error} onClick={applyDraft}>
        Apply
      </Button>
    </div>
  );
}

/** Says so whenever the table shown is not the end of the recipe. A form says it itself. */
export function Viewing(): VNode | null {
  if (draft.value) return draft.value.form ? null : <Preview />;
  if (selectedId.value === undefined) return null;
  return (
    <div class="viewing row" role="status">
      <Icon name="history" />
      <p class="grow">
        <strong>
          {selectedId.value === 0
            ? 'The file as it was read.'
            : `The table after step ${positionOf(selectedId.value) + 1}.`}
        </strong>{' '}
        A new step goes in here.
      </p>
      <Button small onClick={() => selectStep(undefined)}>
        Back to the end
      </Button>
    </div>
  );
}
