import type { ApplyResult, StepReport } from './recipe.ts';
import type { Notice, Table } from './table.ts';

/** What was done to a whole stream. */
export interface StreamReport {
  rowsRead: number;
  rowsWritten: number;
  /** The cells that were written with a `'`, so that a spreadsheet does not run them. */
  formulasEscaped: number;
  /** The reader's. */
  notices: Notice[];
  steps: StepReport[];
}

/** Past this many different messages from the reader or from one step, the rest are only counted. */
const mostNotices = 20;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** The notices of many batches. One that counts something counts it in its own batch, so it names those rows. */
class Notices {
  readonly #first = new Map<string, { notice: Notice; rows: string; batches: number }>();
  #leftOut = 0;

  add(notices: readonly Notice[], rows: string): void {
    for (const notice of notices) {
      const known = this.#first.get(notice.message);
      if (known) known.batches++;
      else if (this.#first.size < mostNotices) this.#first.set(notice.message, { notice, rows, batches: 1 });
      else this.#leftOut++;
    }
  }

  list(isOneBatch: boolean): Notice[] {
    const listed = [...this.#first.values()].map(({ notice, rows, batches }) => {
      const place = batches > 1 ? `${rows}, and in ${counted(batches - 1, 'later part')}` : rows;
      return isOneBatch ? notice : { ...notice, message: `In rows ${place}: ${notice.message}` };
    });
    const more = { code: 'more_notices', message: `Left out: ${counted(this.#leftOut, 'more notice')}.` };
    return this.#leftOut > 0 ? [...listed, more] : listed;
  }
}

/** A step's own sentence tells of one batch, so that of a stream is made from the counts. */
function summaryOf({ cellsChanged, rowsRemoved, columnsAdded, columnsRemoved }: StepReport): string {
  const changes = [
    cellsChanged > 0 && `changed ${counted(cellsChanged, 'cell')}`,
    rowsRemoved > 0 && `removed ${counted(rowsRemoved, 'row')}`,
    columnsAdded > 0 && `added ${counted(columnsAdded, 'column')}`,
    columnsRemoved > 0 && `removed ${counted(columnsRemoved, 'column')}`,
  ];
  const text = changes.filter(Boolean).join(', ') || 'changed no cell';
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** Adds up the reports of a stream's batches. */
export class Tally {
  readonly #totals = { rowsRead: 0, rowsWritten: 0, formulasEscaped: 0 };
  readonly #notices = new Notices();
  readonly #steps: { report: StepReport; notices: Notices }[] = [];
  #batches = 0;

  add(batch: Table, { table, report }: ApplyResult, formulasEscaped: number): void {
    const totals = this.#totals;
    const rows = [totals.rowsRead + 1, totals.rowsRead + batch.rowCount]
      .map((row) => row.toLocaleString('en'))
      .join(' to ');
    this.#batches++;
    totals.rowsRead += batch.rowCount;
    totals.rowsWritten += table.rowCount;
    totals.formulasEscaped += formulasEscaped;
    this.#notices.add(batch.notices, rows);
    report.forEach((entry, index) => {
      this.#steps[index] ??= { report: { ...entry, cellsChanged: 0, rowsRemoved: 0 }, notices: new Notices() };
      const step = this.#steps[index];
      step.report.cellsChanged += entry.cellsChanged;
      step.report.rowsRemoved += entry.rowsRemoved;
      step.notices.add(entry.notices, rows);
    });
  }

  report(): StreamReport {
    const isOneBatch = this.#batches === 1;
    const steps = this.#steps.map(({ report, notices }) => ({
      ...report,
      summary: isOneBatch ? report.summary : summaryOf(report),
      notices: notices.list(isOneBatch),
    }));
    return { ...this.#totals, notices: this.#notices.list(isOneBatch), steps };
  }
}
