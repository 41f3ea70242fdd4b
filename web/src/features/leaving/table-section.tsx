import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Table, WriteOptions } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { Check } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { counted } from '../../ui/words.ts';
import { useTask } from '../../workspace/use-task.ts';
import { formats, saveCsv } from './csv.ts';
import './leaving.css';

export interface Output {
  fileName: string;
  table: Table;
}

export const chosenFormat = signal(formats[0]);
export const escapesFormulas = signal(true);

export const writeOptions = (): WriteOptions => ({
  ...chosenFormat.value.options,
  ...(!escapesFormulas.value && { escapeFormulas: false }),
});

function FileLine({ fileName, table }: Output): VNode {
  const [isWriting, setWriting] = useState(false);
  const save = () => {
    setWriting(true);
    saveCsv(fileName, table, writeOptions()).finally(() => setWriting(false));
  };
  return (
    <div class="card row">
      {isWriting ? <span class="spinner" /> : <Icon name="table" />}
      <div class="grow">
        <h3 class="clip">{fileName}</h3>
        <p class="soft small">
          {counted(table.rowCount, 'row')} · {counted(table.columns.length, 'column')}
        </p>
      </div>
      <Button look="primary" icon="download" aria-label={`Download ${fileName}`} disabled={isWriting} onClick={save}>
        Download
      </Button>
    </div>
  );
}

function Formulas({ outputs }: { outputs: Output[] }): VNode | null {
  const { value: counts = [] } = useTask(
    () => Promise.all(outputs.map(({ table }) => table.countFormulas())),
    [outputs[0].table, outputs[1]?.table],
  );
  const count = counts.reduce((sum, part) => sum + part, 0);
  const choose = (checked: boolean) => {
    escapesFormulas.value = checked;
  };
  if (count === 0) return null;
  return (
    <Check
      checked={escapesFormulas.value}
      onChange={choose}
      label={`Put an apostrophe before ${counted(count, 'cell')} that a spreadsheet would run as a formula`}
      help="They start with =, +, - or @. tablewash takes the apostrophe off again when it reads the file."
    />
  );
}

export function TableSection({ outputs }: { outputs: Output[] }): VNode {
  return (
    <>
      <fieldset class="formats" aria-label="Format">
        {formats.map((format) => (
          <Check
            key={format.label}
            group="format"
            label={format.label}
            help={format.help}
            checked={chosenFormat.value === format}
            onChange={() => {
              chosenFormat.value = format;
            }}
          />
        ))}
      </fieldset>
      <Formulas outputs={outputs} />
      {outputs.map((output) => (
        <FileLine key={output.fileName} {...output} />
      ))}
    </>
  );
}
