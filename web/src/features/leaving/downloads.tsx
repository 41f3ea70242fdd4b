import type { VNode } from 'preact';
import { Dialog } from '../../ui/dialog.tsx';
import { closeLayer, openLayer } from '../../ui/layer.tsx';
import { Busy, Message } from '../../ui/message.tsx';
import { Notices } from '../../ui/notices.tsx';
import { listed } from '../../ui/words.ts';
import { isRunning, type Run, run } from '../../workspace/run.ts';
import { draft } from '../../workspace/shown.ts';
import { baseName, source } from '../../workspace/source.ts';
import { useTask } from '../../workspace/use-task.ts';
import { isNarrowed } from '../grid/browsing.ts';
import { ReportOffer } from '../report/offer.tsx';
import { RecipeOffers } from './recipe-section.tsx';
import { TableSection } from './table-section.tsx';

function Tables({ finished: { result, fits } }: { finished: Run }): VNode {
  const {
    value: tested,
    error,
    busy,
  } = useTask((control) => fits.test && result.recipe.apply(fits.test, control), [result], {
    label: 'Treating the test rows',
  });
  const named = (ending: string) => `${baseName.value}-${ending}.csv`;
  const outputs = [{ fileName: named(fits.test ? 'train' : 'clean'), table: result.table }];
  if (tested && !busy) outputs.push({ fileName: named('test'), table: tested.table });
  return (
    <div class="stack">
      <TableSection outputs={outputs} />
      {fits.test && busy && <Busy>Treating the test rows…</Busy>}
      {error && <Message tone="danger">The recipe cannot treat the test rows. {error}</Message>}
      {tested && (
        <p class="soft small">No step learned from the test rows, and none were added to them by balancing.</p>
      )}
      {tested && <Notices few={0} notices={tested.report.flatMap(({ notices }) => notices)} />}
    </div>
  );
}

function Downloads(): VNode {
  const finished = isRunning.value ? undefined : run.value;
  const failed = finished?.stages.flatMap(({ error }, index) => (error ? [`step ${index + 1}`] : [])) ?? [];
  return (
    <Dialog title="Download" onClose={closeLayer}>
      {failed.length > 0 && (
        <Message tone="warning">These files are made without {listed(failed)}, which failed.</Message>
      )}
      {draft.value && (
        <Message tone="warning">The change in the preview is not in these files until you apply it.</Message>
      )}
      {finished && isNarrowed(finished.result.table.columns) && (
        <Message>These files have every row, not only those that your filter or search shows.</Message>
      )}
      {finished && source.value ? (
        <>
          <Tables finished={finished} />
          <ul>
            <ReportOffer finished={finished} opened={source.value} />
            <RecipeOffers finished={finished} opened={source.value} />
          </ul>
        </>
      ) : (
        <Busy>Waiting for the recipe to finish…</Busy>
      )}
    </Dialog>
  );
}

export function openDownloads(): void {
  openLayer(<Downloads />);
}
