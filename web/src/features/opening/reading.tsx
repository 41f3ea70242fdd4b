import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Column, ColumnType, Control, ReadOptions, Table } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { type Choice, named, Select } from '../../ui/fields.tsx';
import { closeLayer, openLayer } from '../../ui/layer.tsx';
import { Message } from '../../ui/message.tsx';
import { Notices } from '../../ui/notices.tsx';
import { counted } from '../../ui/words.ts';
import { useTask } from '../../workspace/use-task.ts';
import { EncodingPicker } from './encodings.tsx';
import { GlimpseTable, glimpseOf, readGlimpse } from './glimpse.tsx';
import { quickSize, readFile } from './open.ts';
import { inPageWords, ReadingChoices } from './reading-choices.tsx';

interface Subject {
  file: File;
  options: ReadOptions;
  /** Where those options have read it. */
  table?: Table;
}

/** The rows of a large file that the preview reads. */
const previewRows = 2000;

const withoutUnset = <Given extends object>(given: Given): Given =>
  Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) as Given;

function Reading({
  subject: { file, options: first, table },
  asksEncoding,
}: {
  subject: Subject;
  asksEncoding: boolean;
}): VNode {
  const [options, setOptions] = useState(first);
  const asRead = JSON.stringify(options) === JSON.stringify(first) ? table : undefined;
  const isPartial = !asRead && file.size > quickSize;
  const look = (control: Control) =>
    asRead ? glimpseOf(asRead) : readGlimpse(file, isPartial ? { ...options, maxRows: previewRows } : options, control);
  const isUndecided = asksEncoding && options === first;
  const { value: glimpse, error } = useTask((control) => (isUndecided ? undefined : look(control)), [options]);

  const change = (changed: ReadOptions) => setOptions(withoutUnset({ ...options, ...changed }));
  const typeChoice = ({ name, type }: Column) => {
    const types = new Map(Object.entries(typeof options.types === 'object' ? options.types : {}));
    const choices: Choice<string | undefined>[] = [
      [undefined, `${type} (auto)`],
      ...named(['text', 'number', 'date', 'boolean']),
    ];
    const choose = (chosen?: string) =>
      change({ types: withoutUnset(Object.fromEntries(types.set(name, chosen as ColumnType))) });
    return <Select label={`Type of ${name}`} value={types.get(name)} choices={choices} onChange={choose} />;
  };
  const read = () => {
    closeLayer();
    readFile(file, options);
  };
  const footer = (
    <>
      <span class="soft grow">
        {glimpse && `${isPartial ? 'From the first ' : ''}${counted(glimpse.rowCount, 'row')}`}
      </span>
      <Button onClick={closeLayer}>{asRead ? 'Close' : 'Cancel'}</Button>
      <Button look="primary" disabled={!!asRead || !!error || isUndecided} onClick={read}>
        Read it this way
      </Button>
    </>
  );

  return (
    <Dialog wide title={`How ${file.name} is read`} onClose={closeLayer} footer={footer}>
      {asksEncoding ? (
        <EncodingPicker file={file} value={options.encoding} onChange={(encoding) => change({ encoding })} />
      ) : (
        <ReadingChoices options={options} found={glimpse?.source} onChange={change} />
      )}
      {error && (
        <Message tone="danger">
          {inPageWords(error)}{' '}
          <button type="button" class="link" onClick={() => setOptions({})}>
            Start again
          </button>
        </Message>
      )}
      {glimpse && !asksEncoding && (
        <Notices
          notices={glimpse.notices.map((notice) => ({ ...notice, message: inPageWords(notice.message) }))}
          few={4}
        />
      )}
      {glimpse && <GlimpseTable glimpse={glimpse} under={asksEncoding ? undefined : typeChoice} />}
    </Dialog>
  );
}

export function openReading(subject: Subject, asksEncoding = false): void {
  openLayer(<Reading key={Symbol()} subject={subject} asksEncoding={asksEncoding} />);
}
