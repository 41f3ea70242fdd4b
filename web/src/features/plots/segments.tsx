import type { VNode } from 'preact';
import type { Choice } from '../../ui/fields.tsx';

interface SegmentsProps<Value> {
  label: string;
  value: Value;
  choices: readonly Choice<Value>[];
  onChange(value: Value): void;
}

/** A few choices side by side, of which one is pressed. */
export function Segments<Value>({ label, value, choices, onChange }: SegmentsProps<Value>): VNode {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([choice, text]) => (
        <button key={text} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
