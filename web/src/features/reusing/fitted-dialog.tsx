import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type ApplyResult, type Control, fit, type Recipe } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { closeLayer } from '../../ui/layer.tsx';
import { Busy, Message } from '../../ui/message.tsx';
import { Notices } from '../../ui/notices.tsx';
import { baseName, type Source } from '../../workspace/source.ts';
import { useTask } from '../../workspace/use-task.ts';
import { TableSection } from '../leaving/table-section.tsx';
import { MappingFields } from './mapping.tsx';
import { likelyMapping, type Mapping, renaming } from './needed-columns.ts';

interface FittedProps {
  name: string;
  recipe: Recipe;
  opened: Source;
  onRefit(): void;
}

/** The file is read again, as the recipe's own was, so that a number or a date means the same in both. */
async function applied(
  recipe: Recipe,
  { file, options }: Source,
  mapping: Mapping,
  control: Control,
): Promise<ApplyResult> {
  const read = await recipe.readCsv(file, { ...options, ...control });
  const renamed = await fit(read, renaming(mapping), control).finally(() => read.dispose());
  return recipe.apply(renamed.table, control).finally(() => renamed.dispose());
}

export function FittedDialog({ name, recipe, opened, onRefit }: FittedProps): VNode {
  const own = new Set(opened.table.columns.map((column) => column.name));
  const expected = Object.keys(recipe.source?.types ?? {});
  // A test file often lacks the target, and then has no other column that could be it.
  const hasUnexpected = expected.filter((column) => own.has(column)).length < own.size;
  const absent = expected.filter((column) => !own.has(column) && (hasUnexpected || column !== recipe.target));
  const [mapping, setMapping] = useState(() => likelyMapping(absent, opened.table));
  const { value: result, error, busy } = useTask((control) => applied(recipe, opened, mapping, control), [mapping]);
  useEffect(() => () => recipe.dispose(), []);
  const footer = (
    <>
      <Button onClick={onRefit}>Learn afresh from this file instead</Button>
      <Button onClick={closeLayer}>Close</Button>
    </>
  );
  return (
    <Dialog title={`Apply ${name}`} onClose={closeLayer} footer={footer}>
      <p>
        This recipe treats <strong>{opened.file.name}</strong> with the values it learned from its first file, and
        learns nothing new.
      </p>
      <MappingFields wanted={absent} table={opened.table} mapping={mapping} onChange={setMapping} />
      {busy && <Busy>Applying the recipe…</Busy>}
      {error && <Message tone="danger">{error}</Message>}
      {result && !busy && (
        <>
          <ol class="stack tight small">
            {result.report.map(({ summary, notices }, index) => (
              <li key={index}>
                {index + 1}. {summary}
                <Notices notices={notices} />
              </li>
            ))}
          </ol>
          <TableSection outputs={[{ fileName: `${baseName.value}-clean.csv`, table: result.table }]} />
        </>
      )}
    </Dialog>
  );
}
