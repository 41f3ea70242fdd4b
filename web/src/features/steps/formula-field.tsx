import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formulaName } from 'tablewash/worker';
import { type Choice, named, Select } from '../../ui/fields.tsx';
import { showError } from '../../workspace/activity.ts';
import type { ControlProps } from './control.ts';
import { textOf } from './typed-value.ts';

const samples = [
  'round(price * 1.2, 2)',
  'age >= 18 and city != "Porto"',
  'if(age < 18, "child", "adult")',
  'plan in ("Plus", "Premium")',
  'coalesce(income, 0)',
  'not isMissing(income)',
  'upper(first) & " " & last',
  'year(joined)',
];

export function FormulaField({ value, onChange, table }: ControlProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const insert = (text: string) => {
    const element = box.current as HTMLTextAreaElement;
    element.setRangeText(text, element.selectionStart, element.selectionEnd, 'end');
    element.focus();
    onChange(element.value);
  };
  const columns: Choice<string>[] = [['', 'Insert a column…'], ...named(table.columns.map(({ name }) => name))];
  return (
    <>
      <textarea
        ref={box}
        class="input mono"
        aria-label="Formula"
        rows={3}
        spellcheck={false}
        value={textOf(value)}
        onInput={(event) => onChange(event.currentTarget.value || undefined)}
      />
      <Select
        label="Insert a column"
        value=""
        choices={columns}
        onChange={(name) => formulaName(name).then(insert, showError)}
      />
      <details class="small">
        <summary>Examples</summary>
        <ul class="mono soft">
          {samples.map((sample) => (
            <li key={sample}>{sample}</li>
          ))}
        </ul>
      </details>
    </>
  );
}
