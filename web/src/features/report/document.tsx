import type { VNode } from 'preact';
import type { Notice, Table, ViewColumn } from 'tablewash/worker';
import { capitalised, counted, formatCount } from '../../ui/words.ts';
import { titleOf } from '../../workspace/steps.ts';
import { Totals } from '../overview/totals.tsx';
import type { Figure } from '../plots/figure.ts';
import { drawStill } from '../plots/image.ts';
import type { Contents } from './contents.ts';

interface About {
  fileName: string;
  /** Sentences on the data and on how the steps were fitted. */
  remarks: string[];
}

function Notes({ notices }: { notices: readonly Notice[] }): VNode {
  return (
    <ul class="notes soft">
      {notices.map(({ message }, index) => (
        <li key={index}>{message}</li>
      ))}
    </ul>
  );
}

function Steps({ result: { recipe, report } }: Contents): VNode {
  if (report.length === 0) return <p class="soft">No step was applied.</p>;
  return (
    <ol class="steps card">
      {recipe.steps.map((step, index) => (
        <li key={index}>
          <h3>
            {titleOf(step)} <code class="soft">{step.step}</code>
          </h3>
          <p>{report[index].summary}</p>
          <Notes notices={report[index].notices} />
        </li>
      ))}
    </ol>
  );
}

function changeOf({ change, changedCells, oldName, oldType }: ViewColumn): string {
  if (change !== 'changed') return change === 'same' ? '' : capitalised(change);
  const parts = [
    oldName !== undefined && `was named ${oldName}`,
    oldType && `was ${oldType}`,
    changedCells > 0 && `${counted(changedCells, 'cell')} changed`,
  ];
  return capitalised(parts.filter(Boolean).join(', '));
}

function Columns({ first, result, columns }: Contents): VNode {
  const gapsIn = (table: Table) => new Map(table.columns.map(({ name, missing }) => [name, formatCount(missing)]));
  const [before, after] = [gapsIn(first), gapsIn(result.table)];
  return (
    <div class="card">
      <table class="figures">
        <thead>
          <tr>
            <th>Column</th>
            <th class="words">Type</th>
            <th class="words">Change</th>
            <th>Missing before</th>
            <th>Missing after</th>
          </tr>
        </thead>
        <tbody>
          {columns.map((column, index) => (
            <tr key={index}>
              <th scope="row">{column.name}</th>
              <td class="words soft">{column.type}</td>
              <td class="words">{changeOf(column)}</td>
              <td>{column.change !== 'added' && before.get(column.oldName ?? column.name)}</td>
              <td>{column.change !== 'removed' && after.get(column.name)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Still({ figure, width }: { figure: Figure; width: number }): VNode {
  return (
    <figure class="chart card">
      <figcaption>
        <h3>{figure.title}</h3>
        <p class="soft small">{figure.caption}</p>
      </figcaption>
      <div role="img" aria-label={figure.title} ref={(place) => place?.replaceChildren(drawStill(figure, width))} />
    </figure>
  );
}

export function Report({ fileName, remarks, ...contents }: About & Contents): VNode {
  const { first, result, sections } = contents;
  return (
    <main>
      <header>
        <p class="soft">Cleaning report · {new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })}</p>
        <h1>{fileName}</h1>
        <p class="soft">{remarks.join(' ')}</p>
      </header>
      <Totals table={result.table} first={first} />
      {first.notices.length > 0 && <h2>Notes from reading the file</h2>}
      <Notes notices={first.notices} />
      <h2>What was done</h2>
      <Steps {...contents} />
      {sections.map(([title, figures]) => [
        <h2 key="title">{title}</h2>,
        <div key="figures" class="charts">
          {figures.map((figure, index) => (
            <Still key={index} figure={figure} width={figures.length > 1 ? 460 : 970} />
          ))}
        </div>,
      ])}
      <h2>Columns</h2>
      <Columns {...contents} />
      <details>
        <summary>The steps as JSON</summary>
        <pre class="card">{JSON.stringify(result.recipe.steps, null, 2)}</pre>
      </details>
      <footer class="soft small">
        Made with tablewash. This report holds column names, labels and single values from the data.
      </footer>
    </main>
  );
}
