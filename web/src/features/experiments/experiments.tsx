import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { type Choice, Field, named, Select } from '../../ui/fields.tsx';
import { Busy, Empty, Message } from '../../ui/message.tsx';
import { plan } from '../../workspace/plan.ts';
import { type Shown, shown } from '../../workspace/shown.ts';
import { useTask } from '../../workspace/use-task.ts';
import { Chart } from '../plots/chart.tsx';
import { Segments } from '../plots/segments.tsx';
import { rankingFigure } from './ranking.ts';
import { type Ranking, rankImputers, rankRecipes, rankTransforms, type TrialOptions } from './trials.ts';

type Kind = 'imputers' | 'transforms' | 'recipes';

interface Experiment {
  /** What it asks of the user, and what it needs of the table. */
  label: string;
  needs: string;
  /** The columns that it can be run on, the likeliest first. */
  columns(now: Shown): string[];
  run(now: Shown, column: string, options: TrialOptions): Promise<Ranking[]>;
}

const kinds: Choice<Kind>[] = [
  ['imputers', 'Ways to fill gaps'],
  ['transforms', 'Transforms'],
  ['recipes', 'The recipe'],
];

const targetFirst = (names: string[], target?: string): string[] => [
  ...names.filter((name) => name === target),
  ...names.filter((name) => name !== target),
];

const experiments: Record<Kind, Experiment> = {
  imputers: {
    label: 'Column with gaps',
    needs: 'No column has gaps here. If a step has filled them, click the step before it in the recipe.',
    columns: ({ base }) =>
      base.columns
        .filter(({ missing }) => missing > 0 && missing < base.rowCount)
        .sort((a, b) => Number(b.type === 'number') - Number(a.type === 'number'))
        .map(({ name }) => name),
    run: ({ base }, column, options) => rankImputers(base, column, options),
  },
  transforms: {
    label: 'Number to predict',
    needs: 'This needs a column of numbers to predict.',
    columns: ({ base }) =>
      targetFirst(
        base.columns
          .filter(({ type }) => type === 'number')
          .map(({ name }) => name)
          .reverse(),
        base.target,
      ),
    run: ({ base }, target, options) => rankTransforms(base, target, options),
  },
  recipes: {
    label: 'Column to predict',
    needs: 'Choose the column to predict first, beside the suggestions.',
    columns: ({ fits }) => (fits.start.table.target === undefined ? [] : [fits.start.table.target]),
    run: rankRecipes,
  },
};

const chosen = signal<{ kind: Kind; column?: string }>({ kind: 'imputers' });

function Result({ ranking }: { ranking: Ranking }): VNode {
  const figure = useMemo(() => rankingFigure(ranking), [ranking]);
  const { winner } = ranking;
  return (
    <Chart figure={figure}>
      {winner?.adopt && (
        <div class="row">
          <span class="grow" />
          <Button look="tinted" icon="check" onClick={winner.adopt}>
            Use “{winner.label}”
          </Button>
        </div>
      )}
    </Chart>
  );
}

export default function Experiments(): VNode {
  const now = shown.value as Shown;
  const { kind, column: wanted } = chosen.value;
  const experiment = experiments[kind];
  const columns = experiment.columns(now);
  const column = columns.find((name) => name === wanted) ?? columns.at(0);
  const { value, error, busy } = useTask(
    (control) =>
      column === undefined ? undefined : experiment.run(now, column, { seed: plan.peek().seed, ...control }),
    [kind, column, kind === 'recipes' ? now.table : now.base],
    { label: 'Running the comparison' },
  );
  const choose = (choice: typeof chosen.value) => {
    chosen.value = choice;
  };
  return (
    <div class="board">
      <Segments label="What to compare" value={kind} choices={kinds} onChange={(next) => choose({ kind: next })} />
      {columns.length > 1 && (
        <div class="controls">
          <Field label={experiment.label}>
            <Select value={column} choices={named(columns)} onChange={(name) => choose({ kind, column: name })} />
          </Field>
        </div>
      )}
      {(column === undefined || value?.length === 0) && (
        <Empty icon="flask" title="Nothing to compare">
          {experiment.needs}
        </Empty>
      )}
      {error && <Message tone="danger">{error}</Message>}
      {busy && column !== undefined && <Busy>Trying each in turn…</Busy>}
      <div class="charts">{!busy && value?.map((ranking) => <Result key={ranking.title} ranking={ranking} />)}</div>
    </div>
  );
}
