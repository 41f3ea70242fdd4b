import type { VNode } from 'preact';
import type { ReadOptions } from 'tablewash/worker';
import { Check, type Choice, Field, Select } from '../../ui/fields.tsx';
import { encodings } from './encodings.tsx';

interface ChoicesProps {
  options: ReadOptions;
  /** How the reader took the file, the choices that it made itself included. */
  found?: ReadOptions | null;
  onChange(change: ReadOptions): void;
}

const lists: [keyof ReadOptions, string, Choice<unknown>[]][] = [
  [
    'delimiter',
    'Columns are separated by',
    [
      [',', 'Commas'],
      [';', 'Semicolons'],
      ['\t', 'Tabs'],
      ['|', 'Pipes'],
      [' ', 'Spaces'],
    ],
  ],
  [
    'header',
    'Column names',
    [
      [1, 'One row'],
      [2, 'Two rows'],
      [0, 'None'],
    ],
  ],
  [
    'decimal',
    'Decimal mark',
    [
      ['.', 'Point: 1,234.5'],
      [',', 'Comma: 1.234,5'],
    ],
  ],
  [
    'dateOrder',
    'Dates',
    [
      ['dmy', 'Day first'],
      ['mdy', 'Month first'],
    ],
  ],
  ['encoding', 'Encoding', encodings],
  [
    'quote',
    'Quotes',
    [
      ['"', 'Double'],
      ["'", 'Single'],
      ['', 'None'],
    ],
  ],
];

const counts = [
  ['skipRows', 'Lines to skip at the top'],
  ['unitRows', 'Rows of units to skip'],
  ['footerRows', 'Rows to skip at the end'],
] as const;

const switches: [keyof ReadOptions, string, unknown][] = [
  ['types', 'Read every cell as text', 'text'],
  ['keepBlankRows', 'Keep blank rows', true],
  ['keepBlankColumns', 'Keep blank columns', true],
  ['mendRows', 'Leave odd rows unmended', false],
  ['escapeFormulas', 'Keep ’ before formulas', false],
  ['trim', 'Keep spaces around cells', false],
];

const labels = new Map<string, string>([...lists, ...counts, ...switches].map(([name, label]) => [name, label]));

/** The reader's messages name its options, which have labels here. Only a name in camel case cannot be a plain word. */
export const inPageWords = (message: string): string =>
  message
    .replace(/\b(?:set|Set) (\w+) to (?:true|false)\b/g, (all, name) =>
      switches.some(([own]) => own === name) ? `tick “${labels.get(name)}”` : all,
    )
    .replace(/(?<!")\b[a-z]+[A-Z]\w+\b(?!")/g, (name) => (labels.has(name) ? `“${labels.get(name)}”` : name));

/** The reader records some choices column by column. */
function labelOf(choices: Choice<unknown>[], found: unknown): string {
  const values = found !== null && typeof found === 'object' ? Object.values(found) : [found];
  const labels = choices.filter(([value]) =>
    values.includes(typeof found === 'boolean' && typeof value === 'number' ? value === 1 : value),
  );
  return labels.length > 0 ? `${labels.map(([, label]) => label).join(' and ')} (auto)` : 'Automatic';
}

export function ReadingChoices({ options, found, onChange }: ChoicesProps): VNode {
  const markers = (text: string) => (text ? text.split(',').map((marker) => marker.trim()) : undefined);
  return (
    <>
      <div class="reading-choices">
        {lists.map(([name, label, choices]) => (
          <Field key={name} label={label}>
            <Select
              value={options[name]}
              choices={[
                [undefined, labelOf(choices, options[name] === undefined ? found?.[name] : undefined)],
                ...choices,
              ]}
              onChange={(value) => onChange({ [name]: value })}
            />
          </Field>
        ))}
        {counts.map(([name, label]) => (
          <Field key={name} label={label}>
            <input
              class="input"
              type="number"
              min={0}
              placeholder={`${found?.[name] ?? 0} (auto)`}
              value={options[name] ?? ''}
              onInput={({ currentTarget: { value } }) => onChange({ [name]: value ? Number(value) : undefined })}
            />
          </Field>
        ))}
        <Field label="Words for “missing”">
          <input
            class="input"
            placeholder="Automatic. Or: NA, ?, -"
            defaultValue={Array.isArray(options.missing) ? options.missing.join(', ') : ''}
            onInput={(event) => onChange({ missing: markers(event.currentTarget.value) })}
          />
        </Field>
      </div>
      <div class="reading-checks row wrap">
        {switches.map(([name, label, value]) => (
          <Check
            key={name}
            label={label}
            checked={options[name] === value}
            onChange={(checked) => onChange({ [name]: checked ? value : undefined })}
          />
        ))}
      </div>
    </>
  );
}
