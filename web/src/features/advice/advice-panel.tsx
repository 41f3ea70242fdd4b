import type { VNode } from 'preact';
import { advise, type Control, type Finding, type FitResult } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { Busy, Empty, Message } from '../../ui/message.tsx';
import { counted } from '../../ui/words.ts';
import { isRunning, run } from '../../workspace/run.ts';
import { useTask } from '../../workspace/use-task.ts';
import { dismissed, FindingCard, follow, keyOf } from './finding-card.tsx';
import { ModelCard } from './model-card.tsx';
import './advice.css';

const known = new WeakMap<FitResult, Finding[]>();

/** Worked out once for a result, so that an undo has its advice at once. */
async function adviceOn(result: FitResult, control: Control): Promise<Finding[]> {
  const { table, recipe } = result;
  const findings = known.get(result) ?? (await advise(table, { target: table.target, done: recipe.steps, ...control }));
  known.set(result, findings);
  return findings;
}

export function AdvicePanel(): VNode {
  const result = run.value?.result;
  const table = result?.table;
  const ask = useTask((control) => result && adviceOn(result, control), [result], { urgency: 'advice' });
  const findings = ask.value?.filter((finding) => !dismissed.value.has(keyOf(finding))) ?? [];
  const hiddenCount = (ask.value?.length ?? 0) - findings.length;
  const isStale = ask.busy || !result || isRunning.value;
  // Someone who only wants a clean table would miss an id column that "Apply all" had tidied away.
  const isOptional = ({ severity, lossless }: Finding) => !table?.target && severity === 'low' && !lossless;
  const [needed, optional] = [findings.filter((finding) => !isOptional(finding)), findings.filter(isOptional)];
  const steps = needed.flatMap((finding) => finding.steps.slice(finding.groundwork));
  const cardOf = (finding: Finding) => <FindingCard key={keyOf(finding)} finding={finding} isStale={isStale} />;
  const showAll = () => {
    dismissed.value = new Set();
  };
  return (
    <section class="advice panel" aria-label="Suggestions" aria-busy={isStale}>
      <div class="panel-head row">
        <h2>Suggestions</h2>
        {isStale ? <span class="spinner" /> : needed.length > 0 && <span class="badge">{needed.length}</span>}
        <span class="grow" />
        {needed.length > 1 && steps.length > 0 && (
          <Button small look="tinted" icon="sparkle" disabled={isStale} onClick={() => follow(steps)}>
            Apply all
          </Button>
        )}
      </div>
      <div class="findings stack scrolls">
        {ask.error && <Message tone="danger">{ask.error}</Message>}
        {!ask.value && !ask.error && <Busy>Looking for problems…</Busy>}
        {needed.map(cardOf)}
        {ask.value && needed.length === 0 && (
          <Empty icon="check" title={table?.target && hiddenCount === 0 ? 'Ready for a model' : 'Nothing left to fix'}>
            Download the table, or add steps of your own.
          </Empty>
        )}
        {optional.length > 0 && (
          <h3 class="optional soft small">Optional{needed.length > 1 && ', and left out of “Apply all”'}</h3>
        )}
        {optional.map(cardOf)}
        {hiddenCount > 0 && (
          <button type="button" class="link small" onClick={showAll}>
            Show {counted(hiddenCount, 'ignored suggestion')}
          </button>
        )}
      </div>
      <ModelCard steps={steps} isStale={isStale} />
    </section>
  );
}
