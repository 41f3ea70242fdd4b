// Asks the engine for all that the report shows.
import { type Control, type FitResult, type Table, type ViewColumn, view } from 'tablewash/worker';
import { plotCorrelations, plotMissing } from '../overview/figures.ts';
import { plotBalance, plotBars, plotHistogram, plotNewRows, type Subject } from '../plots/compare.ts';
import type { Figure } from '../plots/figure.ts';
import { amountsOf, isMeasured, mostClasses } from '../plots/measured.ts';

export interface Contents {
  first: Table;
  result: FitResult;
  columns: readonly ViewColumn[];
  sections: [title: string, figures: Figure[]][];
}

const mostPlots = 16;

async function changesOf(table: Table, before: Table, control: Control): Promise<readonly ViewColumn[]> {
  const changes = await view(table, { before, ...control });
  const { columns } = changes;
  changes.dispose();
  return columns;
}

async function plotTarget(subject: Subject, [x, y]: string[]): Promise<Figure[]> {
  const { table } = subject;
  if (table.target === undefined || table.rowCount === 0) return [];
  const [target] = await table.profile({ columns: [table.target] });
  if (isMeasured(target) && target.distinct > mostClasses) return plotHistogram(subject, target.name);
  const amongOld = y === undefined ? [] : await plotNewRows(subject, { x, y, by: target.name });
  return [...(await plotBalance(subject, target.name)), ...amongOld];
}

export async function contentsOf(first: Table, result: FitResult, control: Control): Promise<Contents> {
  const { table } = result;
  const subject = { table, before: first, control };
  const columns = await changesOf(table, first, control);
  const amounts = (await amountsOf(first)).filter((name) =>
    table.columns.some((column) => column.name === name && isMeasured(column)),
  );
  // Where rows came or went, every column has another distribution.
  const untouched =
    table.rowCount === first.rowCount
      ? []
      : columns.filter(({ change, name }) => change === 'same' && amounts.includes(name));
  const touched = [...columns.filter(({ changedCells }) => changedCells > 0), ...untouched].filter(
    ({ name }) => name !== table.target,
  );
  const plotted = table.rowCount > 0 ? touched.slice(0, mostPlots) : [];
  const plots = await Promise.all(
    plotted.map((column) => (isMeasured(column) ? plotHistogram : plotBars)(subject, column.name)),
  );
  const sections: Contents['sections'] = [
    ['The file as it was read', await plotMissing(first, control)],
    [
      touched.length > mostPlots ? `Before and after: the first ${mostPlots} columns that changed` : 'Before and after',
      plots.flat(),
    ],
    ['The target', await plotTarget(subject, amounts)],
    [
      'The result',
      [...(table === first ? [] : await plotMissing(table, control)), ...(await plotCorrelations(table, control))],
    ],
  ];
  return { first, result, columns, sections: sections.filter(([, figures]) => figures.length > 0) };
}
