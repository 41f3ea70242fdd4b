import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ColumnProfile, Table } from 'tablewash/worker';
import { Icon } from '../../ui/icon.tsx';
import { Busy, Message } from '../../ui/message.tsx';
import { Pager } from '../../ui/pager.tsx';
import { formatCount } from '../../ui/words.ts';
import { selectedColumn } from '../../workspace/shown.ts';
import { currentTab } from '../../workspace/tab.ts';
import { useTask } from '../../workspace/use-task.ts';
import { formatValue } from '../grid/bars.ts';
import { Summary } from '../grid/summary.tsx';
import './profiles.css';

const pageSize = 24;

function factsOf(profile: ColumnProfile): [string, string][] {
  const { type, missing, distinct, mean, median, deviation, outliers = 0 } = profile;
  const say = (value?: number | null) => (value == null ? '–' : formatValue(profile, value));
  const counts: [string, string][] = [
    ['Missing', formatCount(missing)],
    ['Distinct', formatCount(distinct)],
  ];
  if (type === 'date') return [...counts, ['Median', say(median)]];
  if (type !== 'number') return counts;
  return [
    ...counts,
    ['Mean', say(mean)],
    ['Median', say(median)],
    ['Deviation', say(deviation)],
    ['Outliers', formatCount(outliers)],
  ];
}

/** A bar of the summary filters the grid, so the grid is where its click leads. */
function followBar({ target }: MouseEvent): void {
  if ((target as Element).closest('button')) currentTab.value = 'table';
}

function Profile({ profile }: { profile: ColumnProfile }): VNode {
  const plot = () => {
    selectedColumn.value = profile.name;
    currentTab.value = 'plots';
  };
  return (
    <li class="profile card">
      <button type="button" class="row profile-name" title={`Plot ${profile.name}`} onClick={plot}>
        <Icon name={profile.type} size={14} />
        <strong class="clip grow">{profile.name}</strong>
        <span class="soft small">{profile.type}</span>
      </button>
      {/* biome-ignore lint/a11y: it only hears the clicks of the buttons inside it. */}
      <div onClick={followBar}>
        <Summary profile={profile} />
      </div>
      <dl class="small">
        {factsOf(profile).map(([label, text]) => (
          <div key={label} class="row">
            <dt class="soft grow">{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

export function Profiles({ table }: { table: Table }): VNode {
  const [search, setSearch] = useState('');
  const [wanted, setFirst] = useState(0);
  const names = useMemo(
    () => table.columns.map(({ name }) => name).filter((name) => name.toLowerCase().includes(search.toLowerCase())),
    [table, search],
  );
  const first = wanted < names.length ? wanted : 0;
  const { value, error } = useTask(
    (control) => table.profile({ columns: names.slice(first, first + pageSize), ...control }),
    [names, first],
  );
  return (
    <section class="stack" aria-label="Columns">
      <div class="row">
        <h2 class="grow">Columns</h2>
        <Pager noun="columns" first={first} size={pageSize} total={names.length} onChange={setFirst} />
        <input
          class="input"
          type="search"
          placeholder="Find a column"
          aria-label="Find a column"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      {error && <Message tone="danger">{error}</Message>}
      {!value && !error && <Busy>Profiling the columns…</Busy>}
      <ul class="profiles">
        {value?.map((profile) => (
          <Profile key={profile.name} profile={profile} />
        ))}
      </ul>
    </section>
  );
}
