// The control for an option, chosen by what the manifest says of it.
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OptionManifest } from 'tablewash/worker';
import { Check, type Choice, Field, FieldGroup, named, Select } from '../../ui/fields.tsx';
import { spelledOut } from '../../ui/words.ts';
import { ColumnsPicker } from './columns-picker.tsx';
import type { ControlProps } from './control.ts';
import { FormulaField } from './formula-field.tsx';
import { ListEditor, MapEditor } from './rows-editor.tsx';
import { SpellingsReview } from './spellings.tsx';
import { textOf, typedValue } from './typed-value.ts';

const isNumeric = ({ kind }: OptionManifest): boolean => kind === 'number' || kind === 'integer';
const lineOf = (value: unknown): string => [value].flat().map(textOf).join(', ');

function parsed({ option, type }: ControlProps, text: string): unknown {
  if (text === '') return undefined;
  if (option.shape === 'list')
    return text
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((part) => typedValue(part, 'number'));
  if (isNumeric(option)) return typedValue(text, 'number');
  return option.kind === 'value' ? typedValue(text, type) : text;
}

function TextBox(props: ControlProps): VNode {
  const { option, value, onChange } = props;
  // Kept as typed, so that "1." does not turn into "1".
  const [text, setText] = useState(lineOf(value));
  const type = (typed: string) => {
    setText(typed);
    onChange(parsed(props, typed));
  };
  const hint = lineOf(option.default) || (option.shape === 'list' ? 'Numbers, with commas between' : '');
  return (
    <input
      class="input"
      value={text}
      placeholder={hint}
      spellcheck={false}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}

function ChoiceBox({ option, value, onChange, table }: ControlProps): VNode {
  const choices: Choice<unknown>[] = option.choices?.length
    ? option.choices.map((choice) => [choice, spelledOut(choice)])
    : named(table.columns.map(({ name }) => name));
  const unset = option.name === 'target' && table.target ? `${table.target} (the column to predict)` : 'Not set';
  if (option.default == null) choices.unshift([undefined, option.required ? 'Choose…' : unset]);
  return <Select value={value ?? option.default ?? undefined} choices={choices} onChange={onChange} />;
}

function ChoicesBox({ option, value, onChange }: ControlProps): VNode {
  const chosen = [value ?? option.default ?? []].flat();
  const toggle = (choice: string) => (checked: boolean) =>
    onChange(option.choices?.filter((other) => (other === choice ? checked : chosen.includes(other))));
  return (
    <div class="choices">
      {option.choices?.map((choice) => (
        <Check key={choice} label={spelledOut(choice)} checked={chosen.includes(choice)} onChange={toggle(choice)} />
      ))}
    </div>
  );
}

/** For an option that takes more than one box. */
function groupFor(option: OptionManifest): ComponentType<ControlProps> | undefined {
  const { kind, shape } = option;
  if (kind === 'columns' || (kind === 'column' && shape === 'list')) return ColumnsPicker;
  if (shape === 'mapOfLists') return SpellingsReview;
  if (shape === 'map') return MapEditor;
  if (shape === 'list' && !isNumeric(option)) return kind === 'choice' ? ChoicesBox : ListEditor;
  return kind === 'formula' ? FormulaField : undefined;
}

export function OptionField(props: ControlProps): VNode {
  const { option, value, onChange } = props;
  const words = { label: spelledOut(option.name), help: option.name === 'columns' ? undefined : option.help };
  const Group = groupFor(option);
  if (Group)
    return (
      <FieldGroup {...words}>
        <Group {...props} />
      </FieldGroup>
    );
  if (option.kind === 'boolean')
    return <Check {...words} checked={Boolean(value ?? option.default)} onChange={onChange} />;
  return (
    <Field {...words}>
      {option.kind === 'choice' || option.kind === 'column' ? <ChoiceBox {...props} /> : <TextBox {...props} />}
    </Field>
  );
}
