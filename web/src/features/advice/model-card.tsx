import type { VNode } from 'preact';
import type { Step } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { type Choice, named, Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { changePlan, plan } from '../../workspace/plan.ts';
import { source } from '../../workspace/source.ts';
import { follow } from './finding-card.tsx';

const testShares: Choice<number | undefined>[] = [
  [undefined, 'No rows'],
  ...[10, 20, 25, 30].map((percent): Choice<number> => [percent / 100, `${percent}% of the rows`]),
];

/** `steps` are those of all the advice. */
export function ModelCard({ steps, isStale }: { steps: Step[]; isStale: boolean }): VNode {
  const { target, testShare } = plan.value;
  const names = source.value?.table.columns.map(({ name }) => name) ?? [];
  return (
    <div class="model-card">
      <span class="row tight soft">
        <Icon name="target" size={14} />
        Predict
      </span>
      <Select
        label="Column to predict"
        value={target}
        choices={[[undefined, 'Nothing, just clean the table'], ...named(names)]}
        onChange={(name) => changePlan({ target: name })}
      />
      {(target ?? testShare) !== undefined && (
        <>
          <span class="row tight soft">
            <Icon name="split" size={14} />
            Test on
          </span>
          <Select
            label="Rows to set aside for testing"
            value={testShare}
            choices={testShares}
            onChange={(share) => changePlan({ testShare: share })}
          />
        </>
      )}
      {target !== undefined && steps.length > 0 && (
        <Button look="primary" icon="sparkle" disabled={isStale} onClick={() => follow(steps)}>
          Prepare for a model
        </Button>
      )}
    </div>
  );
}
