// The cleaned table on its way out, whole or as a stream.
import type { ApplyResult, Recipe } from '../recipe.ts';
import { appliedChunks } from '../stream.ts';
import { counted, type StreamReport } from '../stream-report.ts';
import { csvParts } from '../write.ts';
import type { Given } from './command.ts';
import { readingOptions, writingOptions } from './csv-flags.ts';
import { bytesOf } from './input.ts';
import { type Output, writeOutputs } from './output.ts';
import { progressBar, tell, tellNotices, tellReport, warn } from './terminal.ts';

export const outputPath = (given: Given): string => given.text('output') ?? '-';

function tellWritten(given: Given, rows: number, formulas: number): void {
  if (formulas > 0)
    warn(`Note: ${counted(formulas, 'cell')} got a ' in front, so that a spreadsheet shows text and runs no formula.`);
  tell(`Wrote ${counted(rows, 'row')}${outputPath(given) === '-' ? '' : ` to ${outputPath(given)}`}.`);
}

export async function writeTable(given: Given, { table, report }: ApplyResult, others: Output[] = []): Promise<void> {
  tellReport(report);
  const options = writingOptions(given);
  const onProgress = progressBar('Writing');
  await writeOutputs([...others, { path: outputPath(given), content: csvParts(table, { ...options, onProgress }) }]);
  tellWritten(given, table.rowCount, options.escapeFormulas === false ? 0 : table.countFormulas());
}

export async function writeStream(
  given: Given,
  recipe: Recipe,
  path: string,
  keepRows?: boolean,
  others: Output[] = [],
): Promise<void> {
  let done!: StreamReport;
  const onReport = (report: StreamReport) => {
    done = report;
  };
  const options = { keepRows, read: readingOptions(given), write: writingOptions(given), onReport };
  await writeOutputs([
    ...others,
    { path: outputPath(given), content: appliedChunks(recipe, bytesOf(path, 'Applying'), options) },
  ]);
  tellNotices(done.notices);
  tellReport(done.steps);
  tellWritten(given, done.rowsWritten, done.formulasEscaped);
}
