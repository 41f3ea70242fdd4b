import type { VNode } from 'preact';
import { Check, type Choice, FieldGroup } from '../../ui/fields.tsx';
import { useTask } from '../../workspace/use-task.ts';

/** By their labels in the WHATWG Encoding Standard. */
export const encodings: Choice<string>[] = [
  ['utf-8', 'Unicode (UTF-8)'],
  ['windows-1252', 'Western (Windows, Latin-1)'],
  ['macintosh', 'Western (Mac)'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['windows-1253', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1255', 'Hebrew'],
  ['windows-1256', 'Arabic'],
  ['windows-1257', 'Baltic'],
  ['windows-874', 'Thai'],
  ['shift_jis', 'Japanese (Shift JIS)'],
  ['gb18030', 'Chinese, simplified'],
  ['big5', 'Chinese, traditional'],
  ['euc-kr', 'Korean'],
  ['utf-16le', 'Unicode (UTF-16)'],
];

const chunkSize = 1 << 19;

/** The first few bytes on which encodings disagree. */
async function tellingBytes(file: File, signal?: AbortSignal): Promise<ArrayBuffer> {
  for (let start = 0; start < file.size && !signal?.aborted; start += chunkSize) {
    const bytes = new Uint8Array(await file.slice(start, start + chunkSize).arrayBuffer());
    const at = bytes.findIndex((byte) => byte > 127);
    if (at < 0) continue;
    // From an even place, so that UTF-16 is not cut within a character.
    const from = Math.max(0, start + at - 8 - (at % 2));
    return file.slice(from, from + 28).arrayBuffer();
  }
  return file.slice(0, 28).arrayBuffer();
}

export function EncodingPicker({
  file,
  value,
  onChange,
}: {
  file: File;
  value?: string;
  onChange(encoding: string): void;
}): VNode {
  const { value: bytes } = useTask(({ signal }) => tellingBytes(file, signal), [file]);
  return (
    <FieldGroup
      label="Which of these reads correctly?"
      help="This file does not say how its letters are stored. Choose the first sample that looks right, or the file’s language."
    >
      <div class="encodings">
        {encodings
          .filter(([name]) => name !== 'utf-8')
          .map(([name, label]) => (
            <Check
              key={name}
              group="encoding"
              checked={value === name}
              onChange={() => onChange(name)}
              label={bytes && new TextDecoder(name).decode(bytes, { stream: true })}
              help={label}
            />
          ))}
      </div>
    </FieldGroup>
  );
}
