import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { counted } from '../../ui/words.ts';
import { plan } from '../../workspace/plan.ts';
import { run } from '../../workspace/run.ts';
import { selectedId, selectStep } from '../../workspace/shown.ts';
import { source } from '../../workspace/source.ts';
import { openPalette } from '../steps/palette.tsx';
import { StepItem } from './step-item.tsx';
import './recipe.css';

function Start(): VNode {
  const { fits } = run.value ?? {};
  const rows = counted(source.value?.table.rowCount ?? 0, 'row');
  const isSelected = selectedId.value === 0;
  return (
    <li class={isSelected ? 'step selected' : 'step'}>
      <span class="step-number">
        <Icon name="file" size={12} />
      </span>
      <button
        type="button"
        class="step-text grow"
        aria-pressed={isSelected}
        onClick={() => selectStep(isSelected || plan.value.entries.length === 0 ? undefined : 0)}
      >
        Read {rows} from the file
        {fits?.test ? `, and set ${counted(fits.test.rowCount, 'row')} aside for testing.` : '.'}
      </button>
    </li>
  );
}

export function RecipePanel(): VNode {
  const { entries } = plan.value;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (selectedId.value === undefined) list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [entries.length, run.value?.stages.length]);
  return (
    <section class="recipe panel" aria-label="Recipe">
      <div class="panel-head row">
        <h2>Recipe</h2>
        {entries.length > 0 && <span class="badge">{entries.length}</span>}
        <span class="grow" />
        <Button
          small
          icon="plus"
          aria-keyshortcuts="Control+K"
          title="Add a step (Ctrl+K)"
          onClick={() => openPalette()}
        >
          Add a step
        </Button>
      </div>
      <ol ref={list} class="steps scrolls">
        <Start />
        {entries.map((entry, index) => (
          <StepItem key={entry.id} entry={entry} index={index} />
        ))}
      </ol>
      {entries.length === 0 && (
        <p class="recipe-hint soft small">
          Each change you make is listed here, to edit or take back. Your file itself is never changed.
        </p>
      )}
    </section>
  );
}
