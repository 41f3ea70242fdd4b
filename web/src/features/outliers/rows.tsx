import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Control, type Explanation, view } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { Empty, Message } from '../../ui/message.tsx';
import { Pager } from '../../ui/pager.tsx';
import { formatCount, formatNumber, formatShare } from '../../ui/words.ts';
import type { Stage } from '../../workspace/run.ts';
import { useTask } from '../../workspace/use-task.ts';
import type { Case } from './case.ts';
import { decisionsOn, strayCells, takeBack, treatRow } from './decisions.ts';
import { Treatments } from './treatments.tsx';

const pageSize = 20;
const mostCells = 30;

/** With its first cells, so that the user knows which row it is. */
type Flagged = Explanation & { cells: string };

async function pageOf({ review, table }: Case, offset: number, control: Control): Promise<Flagged[]> {
  const { rows } = await review.flagged({ offset, limit: pageSize });
  const explained = await review.explain([...rows], control);
  const plain = await view(table);
  const withCells = async (row: Explanation) => {
    const [{ cells }] = await plain.window({ row: row.row, rowCount: 1, columnCount: mostCells });
    return {
      ...row,
      cells: cells.flatMap((text, index) => (text === null ? [] : `${plain.columns[index].name}: ${text}`)).join(' · '),
    };
  };
  return Promise.all(explained.map(withCells)).finally(() => plain.dispose());
}

function Agreement({ detectors, agreeing }: Explanation): VNode | null {
  if (detectors.length < 2) return null;
  const names = detectors.map(({ name, flagged }) => `${name}: ${flagged ? 'strange' : 'ordinary'}`).join('\n');
  return (
    <span class="agreement row soft small" title={names}>
      <span class="row votes">
        {detectors.map(({ name }, index) => (
          <span key={name} class={index < agreeing ? 'cast' : undefined} />
        ))}
      </span>
      {agreeing} of {detectors.length} agree
    </span>
  );
}

function verdictOf({ flags }: Case, decisions: readonly Stage[]): string {
  if (decisions.some(({ report }) => !report || report.rowsRemoved + report.cellsChanged === 0))
    return 'No longer applies';
  if (decisions.some(({ report }) => report?.rowsRemoved)) return 'Dropped';
  const mended = decisions.flatMap(({ step }) =>
    step.step === 'values.edit' && !flags.includes(step.column) ? [step] : [],
  );
  return (
    mended
      .map(({ column, value }) => `${column} → ${typeof value === 'number' ? formatNumber(value) : value}`)
      .join(', ') || 'Kept'
  );
}

function Row({ opened, row, decisions }: { opened: Case; row: Flagged; decisions: Stage[] }): VNode {
  const place = row.line === undefined ? `Row ${formatCount(row.row + 1)}` : `Line ${formatCount(row.line)}`;
  const canDecide = opened.flags.length > 0 && row.sourceRow !== undefined;
  return (
    <li class="flagged stack tight" aria-label={place}>
      <div class="row wrap">
        <h3>{place}</h3>
        {opened.review.kind === 'detector' && (
          <span class="soft small">Score {formatNumber(Number(row.score.toPrecision(3)))}</span>
        )}
        <Agreement {...row} />
        <span class="grow" />
        {decisions.length > 0 && <span class="badge accent clip">{verdictOf(opened, decisions)}</span>}
        {decisions.length > 0 && (
          <Button small look="quiet" onClick={() => takeBack(decisions)}>
            Take back
          </Button>
        )}
        {decisions.length === 0 && canDecide && (
          <Treatments
            opened={opened}
            forOne
            canMend={strayCells(row).length > 0}
            treat={(treatment, control) => treatRow(opened, row, treatment, control)}
          />
        )}
      </div>
      <ul>
        {row.reasons.slice(0, 3).map(({ column, message, share }) => (
          <li key={column} class="reason row">
            <span class="share" title={`${formatShare(share)} of the score`}>
              <span style={{ width: `${100 * share}%` }} />
            </span>
            <span class="grow">{message}</span>
          </li>
        ))}
      </ul>
      <p class="cells soft small" title={row.cells}>
        {row.cells}
      </p>
    </li>
  );
}

export function Rows({ opened, decisions }: { opened: Case; decisions: Stage[] }): VNode {
  const { review } = opened;
  const [wanted, setFirst] = useState(0);
  const offset = wanted < review.flaggedCount ? wanted : 0;
  const { value, error } = useTask((control) => pageOf(opened, offset, control), [opened, offset]);
  return (
    <section class="card flagged-rows" aria-label="Flagged rows">
      <div class="row">
        <h2 class="grow">Strangest first</h2>
        <Pager noun="rows" first={offset} size={pageSize} total={review.flaggedCount} onChange={setFirst} />
      </div>
      {error && <Message tone="danger">{error}</Message>}
      {review.flaggedCount === 0 && (
        <Empty icon="check" title="No row is flagged">
          Move the cut to see the rows that come closest.
        </Empty>
      )}
      <ol>
        {value?.map((row) => (
          <Row key={row.row} opened={opened} row={row} decisions={decisionsOn(decisions, row)} />
        ))}
      </ol>
    </section>
  );
}
