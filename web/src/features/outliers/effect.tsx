import type { VNode } from 'preact';
import type { Control, Effect as Figures } from 'tablewash/worker';
import { formatNumber } from '../../ui/words.ts';
import { useTask } from '../../workspace/use-task.ts';
import { Charts } from '../plots/chart.tsx';
import { plotScatter } from '../plots/compare.ts';
import type { Figure } from '../plots/figure.ts';
import { amountsOf } from '../plots/measured.ts';
import { type Case, optionsOf } from './case.ts';

const statistics = ['mean', 'median', 'deviation'] as const;
const mostColumns = 8;

/** The columns of numbers, from the one that is most to blame for the strangest rows. */
async function culprits({ review, table }: Case, control: Control): Promise<string[]> {
  const blame = new Map<string, number>();
  const { rows } = await review.flagged({ limit: 50 });
  for (const { column, share } of (await review.explain([...rows], control)).flatMap(({ reasons }) => reasons)) {
    blame.set(column, (blame.get(column) ?? 0) + share);
  }
  const numbers = table.columns.filter(({ type }) => type === 'number').map(({ name }) => name);
  return numbers.sort((a, b) => (blame.get(b) ?? 0) - (blame.get(a) ?? 0));
}

async function effectOf(opened: Case, control: Control): Promise<{ effect: Figures; figures: Figure[] }> {
  const { review, table } = opened;
  const names = await culprits(opened, control);
  const columns = names.filter((name) => review.columns.includes(name)).slice(0, mostColumns);
  const amounts = await amountsOf(opened.fits.start.table);
  const [y, x] = new Set([...names.slice(0, 1), ...names.filter((name) => amounts.includes(name)), ...names]);
  const { rows } = await review.flagged();
  return {
    effect: await review.effect({ columns, ...control }),
    figures: x === undefined ? [] : await plotScatter({ table, control }, { x, y, outliers: rows }),
  };
}

const say = (value: number | null): string => (value === null ? '–' : formatNumber(value));

export function Effect({ opened }: { opened: Case }): VNode {
  const { value, ...task } = useTask((control) => effectOf(opened, control), [opened]);
  const changesCells = ['cap', 'missing'].includes(optionsOf(opened.filled).action as string);
  return (
    <div class="stack">
      <Charts task={{ ...task, value: value?.figures }} />
      {value && value.effect.columns.length > 0 && (
        <section class="card" aria-label="Effect">
          <h2>{changesCells ? 'Before and after the step' : 'With and without the flagged rows'}</h2>
          <table class="figures">
            <thead>
              <tr>
                <th>Column</th>
                <th>Mean</th>
                <th>Median</th>
                <th>Deviation</th>
              </tr>
            </thead>
            <tbody>
              {value.effect.columns.map(({ column, before, after }) => (
                <tr key={column}>
                  <th scope="row" class="clip">
                    {column}
                  </th>
                  {statistics.map((name) => (
                    <td key={name}>
                      {say(before[name]) !== say(after[name]) && <span class="soft">{say(before[name])} → </span>}
                      {say(after[name])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </div>
  );
}
