import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Step, StepManifest } from 'tablewash/worker';
import { Modal } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { closeLayer, openLayer } from '../../ui/layer.tsx';
import { Empty } from '../../ui/message.tsx';
import { editStep, shown } from '../../workspace/shown.ts';
import { stepKinds } from '../../workspace/steps.ts';
import { familyOf, isOffered, searchSteps, takesType } from './search.ts';
import './palette.css';

function Palette({ column }: { column?: string }): VNode {
  const [query, setQuery] = useState('');
  const [at, setAt] = useState(0);
  const type = shown.value?.base.columns.find(({ name }) => name === column)?.type;
  const found = searchSteps(
    stepKinds.value.filter((kind) => isOffered(kind) && (!type || takesType(kind, type))),
    query,
  );
  useEffect(() => {
    document.getElementById(`step-${at}`)?.scrollIntoView({ block: 'nearest' });
  }, [at, query]);

  const choose = ({ name }: StepManifest) => {
    closeLayer();
    editStep({ step: name, ...(type && { columns: [column] }) } as Step);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (found.length === 0 || (!by && event.key !== 'Enter')) return;
    event.preventDefault();
    if (by) setAt((at + by + found.length) % found.length);
    else choose(found[at]);
  };
  const retype = (text: string) => {
    setQuery(text);
    setAt(0);
  };

  return (
    <Modal title="Add a step" look="palette" onClose={closeLayer}>
      <div class="palette-query row">
        <Icon name="search" />
        <input
          class="grow"
          role="combobox"
          aria-label="Search the steps"
          aria-controls="steps-found"
          aria-expanded={found.length > 0}
          aria-activedescendant={found[at] && `step-${at}`}
          placeholder="What do you want to do? Try “fill blanks” or “normalise”"
          value={query}
          onInput={(event) => retype(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        {type && <span class="badge accent clip">{column}</span>}
        <kbd>Esc</kbd>
      </div>
      <div id="steps-found" class="scrolls" role="listbox" aria-label="Steps" hidden={found.length === 0}>
        {found.map((kind, index) => (
          <button
            type="button"
            key={kind.name}
            id={`step-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === at}
            onPointerMove={() => setAt(index)}
            onClick={() => choose(kind)}
          >
            <span class="row">
              <strong class="grow">{kind.title}</strong>
              <span class="soft small">{familyOf(kind.name)}</span>
            </span>
            <span class="soft small clip">{kind.help}</span>
          </button>
        ))}
      </div>
      {found.length === 0 && (
        <Empty icon="search" title="No step matches">
          Try another word for it, or fewer words.
        </Empty>
      )}
    </Modal>
  );
}

/** With a column, only the steps that take it. */
export function openPalette(column?: string): void {
  openLayer(<Palette column={column} />);
}
