import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { OptionManifest, Step, StepManifest, Table } from 'tablewash/worker';
import { Button, IconButton } from '../../ui/button.tsx';
import { Field, Select } from '../../ui/fields.tsx';
import { Busy, Message } from '../../ui/message.tsx';
import { listed, spelledOut } from '../../ui/words.ts';
import { applyDraft, type Draft, discardDraft, draft, shown } from '../../workspace/shown.ts';
import { kindOf, stepKinds } from '../../workspace/steps.ts';
import { namesIn } from './control.ts';
import { OptionField } from './option-field.tsx';
import { Outcome } from './outcome.tsx';
import { familyOf, hasAlternatives } from './search.ts';
import './form.css';

type Given = { step: Step['step'] } & Record<string, unknown>;

/** Milliseconds without a change before the preview follows. */
const pause = 200;

/** An optional list of columns is long and seldom wanted, and `scale` is about such a list. */
const isTuckedAway = ({ name, kind, required }: OptionManifest): boolean =>
  name === 'scale' || (kind === 'columns' && name !== 'columns' && !required);

/** What a step does to its finds matters more than how it is tuned. */
const leads = ({ name, required }: OptionManifest): boolean => required || name === 'columns' || name === 'action';

/** Other ways to the same end. The options that mean the same in both are kept. */
function Method({ kind, given, onChange }: { kind: StepManifest; given: Given; onChange(given: Given): void }): VNode {
  const siblings = stepKinds.value.filter(({ name }) => familyOf(name) === familyOf(kind.name));
  const choose = ({ name, options }: StepManifest) => {
    const isShared = ({ name, help, choices }: OptionManifest) =>
      kind.options.some((own) => own.name === name && own.help === help && String(own.choices) === String(choices));
    onChange({ step: name, ...Object.fromEntries(options.filter(isShared).map(({ name }) => [name, given[name]])) });
  };
  return (
    <Field label="Method" help={kind.help}>
      <Select value={kind} choices={siblings.map((sibling) => [sibling, sibling.title])} onChange={choose} />
    </Field>
  );
}

function OptionFields({
  kind,
  given,
  table,
  onChange,
}: {
  kind: StepManifest;
  given: Given;
  table: Table;
  onChange(given: Given): void;
}): VNode {
  const columns = namesIn(given.columns);
  const chosen = new Set(columns);
  const types = new Set(table.columns.filter(({ name }) => chosen.has(name)).map(({ type }) => type));
  const context = { table, columns, type: types.size === 1 ? [...types][0] : undefined };
  const fieldOf = (option: OptionManifest) => (
    <OptionField
      key={option.name}
      {...context}
      option={option}
      value={given[option.name]}
      onChange={(value) => onChange({ ...given, [option.name]: value })}
    />
  );
  const tucked = kind.options.filter(isTuckedAway);
  const [isOpen] = useState(tucked.some(({ name }) => namesIn(given[name]).length > 0));
  return (
    <>
      {kind.options.filter(leads).map(fieldOf)}
      {kind.options.filter((option) => !leads(option) && !isTuckedAway(option)).map(fieldOf)}
      {tucked.length > 0 && (
        <details open={isOpen}>
          <summary>More options</summary>
          <div class="stack">{tucked.map(fieldOf)}</div>
        </details>
      )}
    </>
  );
}

function submitByKey({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent): void {
  if (key === 'Enter' && (ctrlKey || metaKey))
    (currentTarget as Element).querySelector<HTMLElement>('[type=submit]')?.click();
}

function Form({ opened }: { opened: Draft }): VNode | null {
  const [given, setGiven] = useState(opened.steps.at(-1) as Given);
  const form = useRef<HTMLFormElement>(null);
  const propose = () => {
    const current = draft.peek();
    if (current?.form === opened.form && current?.steps.at(-1) !== given)
      draft.value = { ...opened, steps: opened.steps.with(-1, given as Step) };
  };
  useEffect(() => {
    const timer = setTimeout(propose, pause);
    return () => clearTimeout(timer);
  }, [given]);
  useEffect(() => {
    const first = (selector: string) => form.current?.querySelector<HTMLInputElement>(selector);
    const box = first('[data-first]') ?? first('.form-body :is(input, select, textarea)') ?? first('[type=submit]');
    box?.focus();
    box?.select?.();
    return () => document.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  }, []);

  const kind = kindOf(given);
  const { base, preview } = shown.value ?? {};
  if (!kind || !base) return null;
  const lacking = kind.options.filter(({ name, required }) => required && given[name] === undefined);
  const isCurrent = preview?.draft.steps.at(-1) === given;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    propose();
    applyDraft();
  };

  return (
    <form ref={form} class="step-form" aria-label={kind.title} onSubmit={onSubmit} onKeyDown={submitByKey}>
      <div class="panel-head row">
        <h2 class="grow clip">{hasAlternatives(kind.name) ? familyOf(kind.name) : kind.title}</h2>
        <code class="soft">{kind.name}</code>
        <IconButton small icon="close" label="Close the form" onClick={discardDraft} />
      </div>
      <div class="form-body stack scrolls">
        {hasAlternatives(kind.name) ? (
          <Method kind={kind} given={given} onChange={setGiven} />
        ) : (
          <p class="soft">{kind.help}</p>
        )}
        <OptionFields key={kind.name} kind={kind} given={given} table={base} onChange={setGiven} />
      </div>
      <div class="form-foot stack">
        {lacking.length > 0 ? (
          <Message>Set {listed(lacking.map(({ name }) => `“${spelledOut(name)}”`))} to see a preview.</Message>
        ) : (
          <Outcome />
        )}
        <div class="row">
          <span class="grow" />
          <Button onClick={discardDraft}>Cancel</Button>
          <Button
            look="primary"
            type="submit"
            title="Ctrl+Enter"
            disabled={lacking.length > 0 || (isCurrent && !!preview?.error)}
          >
            {opened.replacing === undefined ? 'Add step' : 'Update step'}
          </Button>
        </div>
      </div>
    </form>
  );
}

/** A step that is being edited gets an earlier table than the one shown, so its form waits for that. */
export function StepForm({ opened }: { opened: Draft }): VNode {
  if (opened.replacing === undefined || shown.value?.preview?.draft.form === opened.form)
    return <Form opened={opened} />;
  return (
    <div class="step-form empty">
      <Busy>Going back to that step…</Busy>
    </div>
  );
}
