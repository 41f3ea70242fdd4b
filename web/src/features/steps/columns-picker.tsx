import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { OptionManifest } from 'tablewash/worker';
import { Icon } from '../../ui/icon.tsx';
import { abridged, formatCount, listed } from '../../ui/words.ts';
import { type ControlProps, namesIn } from './control.ts';

const mostListed = 100;

function whenNoneChosen({ takes }: OptionManifest, value: unknown): string {
  if (value !== undefined) return `By the rule ${JSON.stringify(value)}`;
  if (takes?.byDefault === 'all')
    return takes.defaultTypes.length === 4 ? 'All columns' : `All ${listed(takes.defaultTypes)} columns`;
  if (takes?.byDefault === 'measures') return `All ${listed(takes.defaultTypes)} columns but ids`;
  return takes?.byDefault === 'predictors' ? 'Chosen for you' : 'None';
}

export function ColumnsPicker({ option, value, onChange, table }: ControlProps): VNode {
  const [query, setQuery] = useState('');
  const chosen = namesIn(value);
  const isChosen = new Set(chosen);
  const byName = useMemo(() => new Map(table.columns.map((column) => [column.name, column])), [table]);
  // Those chosen at the start come first, even if the table has lost them, and stay put while others are ticked.
  const [first] = useState(chosen);
  const [isFolded, setFolded] = useState(() => first.length > 0 && first.every((name) => byName.has(name)));
  const suitable = table.columns
    .filter(({ type }) => option.takes?.types.includes(type) ?? true)
    .map(({ name }) => name);
  const all = [...new Set([...first, ...suitable])];
  const found = all.filter((name) => name.toLowerCase().includes(query.toLowerCase()));
  const set = (names: string[]) => onChange(names.length > 0 ? [...new Set(names)] : undefined);

  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) list.current?.querySelector('input')?.focus();
  }, [isFolded]);

  if (isFolded) {
    return (
      <div class="picker picker-foot row">
        <span class="grow clip">{listed(chosen)}</span>
        <button type="button" class="link small" onClick={() => setFolded(false)}>
          Change
        </button>
      </div>
    );
  }
  return (
    <div class="picker" ref={list}>
      {all.length > 7 && (
        <input
          type="search"
          class="picker-search"
          placeholder="Find a column"
          aria-label="Find a column"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <div class="picker-list scrolls">
        {found.slice(0, mostListed).map((name) => {
          const column = byName.get(name);
          return (
            <label key={name} class="row">
              <input
                type="checkbox"
                aria-label={name}
                checked={isChosen.has(name)}
                onChange={(event) =>
                  set(event.currentTarget.checked ? [...chosen, name] : chosen.filter((other) => other !== name))
                }
              />
              <span class="soft row">
                <Icon name={column?.type ?? 'warning'} size={13} />
              </span>
              <span class="clip grow" title={name}>
                {abridged(name, 32)}
              </span>
              <span class="soft small">
                {column ? column.missing > 0 && `${formatCount(column.missing)} missing` : 'not in the table'}
              </span>
            </label>
          );
        })}
        {found.length > mostListed && (
          <p class="soft small">{formatCount(found.length - mostListed)} more. Type to find them.</p>
        )}
        {all.length === 0 && <p class="soft small">The table has no {listed(option.takes?.types ?? [])} column.</p>}
      </div>
      <div class="picker-foot row small">
        <span class="soft grow clip">
          {chosen.length > 0 ? `${formatCount(chosen.length)} chosen` : whenNoneChosen(option, value)}
        </span>
        {found.some((name) => !isChosen.has(name)) && (
          <button type="button" class="link" onClick={() => set([...chosen, ...found])}>
            Tick all
          </button>
        )}
        {value !== undefined && (
          <button type="button" class="link" onClick={() => set([])}>
            Clear
          </button>
        )}
      </div>
    </div>
  );
}
