import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Labelled {
  label: ComponentChildren;
  help?: ComponentChildren;
}

/** A label above one control, with a line of help below it. */
export function Field({ label, help, children }: Labelled & { children: ComponentChildren }): VNode {
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child. */}
      <label class="field">
        <span class="field-label">{label}</span>
        {children}
      </label>
      {help && <span class="soft small">{help}</span>}
    </div>
  );
}

/** The same for several controls. */
export function FieldGroup({ label, help, children }: Labelled & { children: ComponentChildren }): VNode {
  return (
    <fieldset>
      <legend class="field-label">{label}</legend>
      <div class="field">
        {help && <span class="soft small">{help}</span>}
        {children}
      </div>
    </fieldset>
  );
}

interface CheckProps extends Labelled {
  checked: boolean;
  onChange(checked: boolean): void;
  /** Makes it one of the radio buttons that share this name. */
  group?: string;
}

export function Check({ label, help, checked, onChange, group }: CheckProps): VNode {
  return (
    <label class="check">
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="field grow">
        <span>{label}</span>
        {help && <span class="soft small">{help}</span>}
      </span>
    </label>
  );
}

export type Choice<Value> = readonly [value: Value, label: string];

interface SelectProps<Value> {
  value: Value;
  choices: readonly Choice<Value>[];
  onChange(value: Value): void;
  /** Needed outside a `Field`. */
  label?: string;
}

/** More choices than these are slow to draw, and of no use to scroll through. */
const mostListed = 200;

/** A box that offers the choices with what is typed in them. */
function TypedSelect<Value>({ value, choices, onChange, label }: SelectProps<Value>): VNode {
  const list = useId();
  const [typed, setTyped] = useState('');
  const wanted = typed.toLowerCase();
  const found = choices.filter(([, text]) => text.toLowerCase().includes(wanted));
  const choose = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    const choice = choices.find(([, text]) => text === box.value) ?? (box.value && found.length === 1 && found[0]);
    if (!choice) return;
    setTyped('');
    onChange(choice[0]);
  };
  return (
    <>
      <input
        class="input typed-select"
        aria-label={label}
        list={list}
        placeholder={choices.find(([choice]) => choice === value)?.[1]}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={choose}
        onBlur={() => setTyped('')}
      />
      <datalist id={list}>
        {found.slice(0, mostListed).map(([, text], index) => (
          <option key={index} value={text} />
        ))}
      </datalist>
    </>
  );
}

export function Select<Value>(props: SelectProps<Value>): VNode {
  const { value, choices, onChange, label } = props;
  if (choices.length > mostListed) return <TypedSelect {...props} />;
  const chosen = choices.findIndex(([choice]) => choice === value);
  return (
    <select
      class="input"
      aria-label={label}
      value={chosen}
      onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}
    >
      {choices.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Choices that are their own labels. */
export const named = (names: readonly string[]): Choice<string>[] => names.map((name) => [name, name]);
