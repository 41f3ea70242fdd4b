import type { VNode } from 'preact';
import type { Table } from 'tablewash/worker';
import { type Choice, FieldGroup, named, Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { counted } from '../../ui/words.ts';
import type { Mapping } from './needed-columns.ts';
import './reusing.css';

interface MappingProps {
  /** The names that the recipe wants and, without the mapping, would not find. */
  wanted: readonly string[];
  table: Table;
  mapping: Mapping;
  onChange(mapping: Mapping): void;
}

const mostAsked = 50;

export function MappingFields({ wanted, table, mapping, onChange }: MappingProps): VNode | null {
  if (wanted.length === 0) return null;
  const choices: Choice<string | undefined>[] = [
    [undefined, 'Not in this file'],
    ...named(table.columns.map(({ name }) => name)),
  ];
  const choose = (name: string, own: string | undefined) => {
    const others = [...mapping].filter(([key, value]) => key !== name && value !== own);
    onChange(new Map(own === undefined ? others : [...others, [name, own]]));
  };
  return (
    <FieldGroup label="Which column is which?" help="The recipe uses these names, and this file does not have them.">
      {wanted.slice(0, mostAsked).map((name) => (
        <div key={name} class="mapping">
          <span class="clip">{name}</span>
          <Icon name="arrowRight" size={14} />
          <Select
            label={`Column for ${name}`}
            value={mapping.get(name)}
            choices={choices}
            onChange={(own) => choose(name, own)}
          />
        </div>
      ))}
      {wanted.length > mostAsked && <p class="soft">And {counted(wanted.length - mostAsked, 'more column')}.</p>}
    </FieldGroup>
  );
}
