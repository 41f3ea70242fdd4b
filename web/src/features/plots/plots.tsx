import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Column, Table } from 'tablewash/worker';
import { Check, type Choice, Field, named, Select } from '../../ui/fields.tsx';
import { Empty } from '../../ui/message.tsx';
import { type Shown, selectedColumn, shown } from '../../workspace/shown.ts';
import { currentTarget } from '../../workspace/target.ts';
import { useTask } from '../../workspace/use-task.ts';
import { Charts } from './chart.tsx';
import { plotBalance, plotBars, plotBoxes, plotHistogram, plotNewRows, plotScatter, type Subject } from './compare.ts';
import type { Figure } from './figure.ts';
import { amountsOf, isMeasured } from './measured.ts';
import { Segments } from './segments.tsx';

type Kind = 'histogram' | 'box' | 'bars' | 'scatter' | 'balance';

interface Wishes {
  kind?: Kind;
  /** The column that was selected when `kind` was chosen. Selecting another lets its type choose again. */
  kindFor?: string;
  x?: string;
  y?: string;
  by?: string;
  classes?: string;
  zoom?: boolean;
  against: 'file' | 'step' | 'nothing';
}

/** What is plotted: the wishes, as far as the table allows them. */
interface Settings extends Wishes {
  kind: Kind;
  column?: string;
  columns: string[];
  measured: string[];
  hasNewRows: boolean;
}

const kinds: Choice<Kind>[] = [
  ['histogram', 'Histogram'],
  ['box', 'Box plot'],
  ['bars', 'Bar chart'],
  ['scatter', 'Scatter plot'],
  ['balance', 'Class balance'],
];

const wishes = signal<Wishes>({ against: 'file' });

function wish(change: Partial<Wishes>): void {
  wishes.value = { ...wishes.peek(), ...change };
}

function kindFor(selected: Column | undefined, table: Table): Kind {
  const { kind, kindFor: chosenFor } = wishes.value;
  if (kind && chosenFor === selected?.name) return kind;
  return (selected ? isMeasured(selected) : table.columns.some(isMeasured)) ? 'histogram' : 'bars';
}

function settle({ table, result }: Shown, amounts: string[]): Settings {
  const wanted = wishes.value;
  const all = table.columns.map(({ name }) => name);
  const measured = table.columns.filter(isMeasured).map(({ name }) => name);
  const kind = kindFor(
    table.columns.find(({ name }) => name === selectedColumn.value),
    table,
  );
  const among = (names: string[], ...preferred: (string | undefined)[]) =>
    preferred.find((name) => names.includes(name as string));
  const [first, second] = new Set([...amounts.filter((name) => measured.includes(name)), ...measured]);
  const label = table.columns.findLast((column) => !isMeasured(column))?.name;
  const columns = kind === 'bars' || kind === 'balance' ? all : measured;
  const column =
    kind === 'balance'
      ? among(all, wanted.classes, currentTarget.value, label, all.at(-1))
      : among(columns, selectedColumn.value, kind === 'bars' ? label : undefined, first, columns[0]);
  const x = kind === 'scatter' ? column : among(measured, wanted.x, first);
  const y = among(measured, wanted.y, x === first ? second : first, x);
  const hasNewRows = result.report.some(({ rowsAdded }) => rowsAdded > 0) && x !== undefined;
  return { ...wanted, kind, column, columns, measured, x, y, by: among(all, wanted.by), hasNewRows };
}

async function figuresOf(
  subject: Subject,
  { kind, column = '', x = '', y = '', by, zoom, hasNewRows }: Settings,
): Promise<Figure[]> {
  if (kind === 'histogram') return plotHistogram(subject, column);
  if (kind === 'box') return plotBoxes(subject, column, by);
  if (kind === 'bars') return plotBars(subject, column);
  if (kind === 'scatter') return plotScatter(subject, { x, y, by, zoom });
  const balance = await plotBalance(subject, column);
  return hasNewRows ? [...balance, ...(await plotNewRows(subject, { x, y, by: column }))] : balance;
}

function Controls({ settings, now }: { settings: Settings; now: Shown }): VNode {
  const { kind, column, columns, measured, x, y, by, zoom = false, against, hasNewRows } = settings;
  const pick = (
    label: string,
    value: string | undefined,
    choices: Choice<string | undefined>[],
    onChange: (name?: string) => void,
  ) => (
    <Field label={label}>
      <Select value={value} choices={choices} onChange={onChange} />
    </Field>
  );
  const select = (name?: string) => {
    selectedColumn.value = name;
    wish({ kind, kindFor: name });
  };
  const groups: Choice<string | undefined>[] = [
    [undefined, 'Nothing'],
    ...named(now.table.columns.map(({ name }) => name)),
  ];
  const isAmongOld = kind === 'balance' && hasNewRows;
  const earlier: Choice<Wishes['against']>[] = [
    ['file', 'The file as read'],
    ['step', 'Before the last step'],
    ['nothing', 'Nothing'],
  ];
  return (
    <div class="controls">
      {kind === 'balance'
        ? pick('Classes', column, named(columns), (classes) => wish({ classes }))
        : pick(kind === 'scatter' ? 'Across' : 'Column', column, named(columns), select)}
      {isAmongOld && pick('Across', x, named(measured), (name) => wish({ x: name }))}
      {(kind === 'scatter' || isAmongOld) && pick('Up', y, named(measured), (name) => wish({ y: name }))}
      {(kind === 'scatter' || kind === 'box') &&
        pick(kind === 'box' ? 'Split by' : 'Colour by', by, groups, (name) => wish({ by: name }))}
      {now.before && !now.preview && (
        <Field label="Compare with">
          <Select value={against} choices={earlier} onChange={(choice) => wish({ against: choice })} />
        </Field>
      )}
      {kind === 'scatter' && (
        <Check label="Zoom past outliers" checked={zoom} onChange={(isOn) => wish({ zoom: isOn })} />
      )}
    </div>
  );
}

function earlierTable({ before, preview, fits }: Shown, against: Wishes['against']): Table | undefined {
  if (preview || against === 'step') return before;
  return against === 'file' && before ? fits.start.table : undefined;
}

function Board({ now, amounts }: { now: Shown; amounts: string[] }): VNode {
  const settings = settle(now, amounts);
  const [table, before] = [now.table, earlierTable(now, settings.against)];
  const canPlot = settings.column !== undefined && table.rowCount > 0;
  const task = useTask(
    (control) => (canPlot ? figuresOf({ table, before, control }, settings) : undefined),
    [table, before, JSON.stringify(settings)],
  );
  return (
    <div class="board">
      <Segments
        label="Kind of plot"
        value={settings.kind}
        choices={kinds}
        onChange={(kind) => wish({ kind, kindFor: selectedColumn.peek() })}
      />
      {canPlot && <Controls settings={settings} now={now} />}
      {canPlot ? (
        <Charts task={task} />
      ) : (
        <Empty icon="chart" title="Nothing to plot">
          {table.rowCount === 0
            ? 'The table has no rows.'
            : 'This plot needs a column of numbers or dates. Try the bar chart.'}
        </Empty>
      )}
    </div>
  );
}

export default function Plots(): VNode {
  const now = shown.value as Shown;
  const { value: amounts, error } = useTask(() => amountsOf(now.fits.start.table), [now.fits]);
  return amounts || error ? <Board now={now} amounts={amounts ?? []} /> : <div class="board" />;
}
