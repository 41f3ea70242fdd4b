// Lists and maps, a row of boxes for each member.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useTask } from '../../workspace/use-task.ts';
import type { ControlProps } from './control.ts';
import { textOf, typedValue } from './typed-value.ts';

interface RowsProps {
  /** One for each box of a row. */
  labels: string[];
  initial: string[][];
  /** Offered in the first box. */
  suggestions: string[];
  /** With the rows whose first box is filled. */
  onChange(rows: string[][]): void;
}

const mostSuggestions = 500;

function Rows({ labels, initial, suggestions, onChange }: RowsProps): VNode {
  const blank = labels.map(() => '');
  const [rows, setRows] = useState(initial.length > 0 ? initial : [blank]);
  const list = useId();
  const change = (next: string[][]) => {
    setRows(next);
    onChange(next.filter(([first]) => first !== ''));
  };
  return (
    <div class="stack tight">
      {rows.map((row, index) => (
        <div key={index} class="row tight">
          {row.map((text, box) => [
            box > 0 && <Icon key="to" name="arrowRight" size={14} />,
            <input
              key={box}
              class="input grow"
              data-first={(box > 0 && text === row[0] && text !== '') || undefined}
              list={box === 0 ? list : undefined}
              aria-label={`${labels[box]} ${index + 1}`}
              placeholder={labels[box]}
              value={text}
              onInput={(event) => change(rows.with(index, row.with(box, event.currentTarget.value)))}
            />,
          ])}
          <IconButton
            small
            icon="close"
            label={`Remove line ${index + 1}`}
            onClick={() => change(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <datalist id={list}>
        {suggestions.slice(0, mostSuggestions).map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
      <div>
        <Button small look="quiet" icon="plus" onClick={() => setRows([...rows, blank])}>
          Add another
        </Button>
      </div>
    </div>
  );
}

/** The commonest values of the one column chosen. */
export function useCommonest({ table, columns }: ControlProps): string[] {
  const { value } = useTask(
    (control) => (columns.length === 1 ? table.profile({ columns, ...control }) : undefined),
    [table, JSON.stringify(columns)],
  );
  return value?.[0].commonest.map(({ value }) => textOf(value)) ?? [];
}

const memberOf = ({ option, type }: ControlProps, text: string): unknown =>
  option.kind === 'value' ? typedValue(text, type) : text;

export function ListEditor(props: ControlProps): VNode {
  const initial = [props.value ?? []].flat().map((member) => [textOf(member)]);
  const commonest = useCommonest(props);
  const onChange = (rows: string[][]) =>
    props.onChange(rows.length > 0 ? rows.map(([text]) => memberOf(props, text)) : undefined);
  return <Rows labels={['Value']} initial={initial} suggestions={commonest} onChange={onChange} />;
}

export function MapEditor(props: ControlProps): VNode {
  const { option, table, value } = props;
  const initial = Object.entries(value ?? {}).map(([key, member]) => [key, textOf(member)]);
  const commonest = useCommonest(props);
  const ofColumns = option.name === 'names';
  const onChange = (rows: string[][]) =>
    props.onChange(
      rows.length > 0 ? Object.fromEntries(rows.map(([key, text]) => [key, memberOf(props, text)])) : undefined,
    );
  return (
    <Rows
      labels={ofColumns ? ['Column', 'New name'] : ['Value', 'Becomes']}
      initial={initial}
      suggestions={ofColumns ? table.columns.map(({ name }) => name) : commonest}
      onChange={onChange}
    />
  );
}
