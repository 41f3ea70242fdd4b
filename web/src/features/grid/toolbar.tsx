import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Step, Table } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { Check, type Choice, named, Select } from '../../ui/fields.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { counted, formatCount } from '../../ui/words.ts';
import { addSteps, selectedColumn, shown } from '../../workspace/shown.ts';
import {
  clearBrowsing,
  filters,
  filtersOn,
  onlyChangedRows,
  search,
  sortKey,
  sortOn,
  toggleFilter,
} from './browsing.ts';
import type { Sheet } from './sheet.ts';

function SearchBox(): VNode {
  const [typed, setTyped] = useState(search.value);
  useEffect(() => setTyped(search.value), [search.value]);
  useEffect(() => {
    const timer = setTimeout(() => {
      search.value = typed;
    }, 200);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <label class="search">
      <Icon name="search" size={14} />
      <input
        class="input"
        type="search"
        placeholder="Search the cells"
        aria-label="Search the cells"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    </label>
  );
}

/** Up to this many, a column is found by eye. */
const fewColumns = 12;

function ColumnFinder({ table }: { table: Table }): VNode {
  const choices: Choice<string | undefined>[] = [
    [undefined, 'Go to a column…'],
    ...named(table.columns.map(({ name }) => name)),
  ];
  const choose = (name?: string) => {
    selectedColumn.value = name;
  };
  return (
    <Select
      label="Go to a column"
      value={choices.find(([name]) => name === selectedColumn.value)?.[0]}
      choices={choices}
      onChange={choose}
    />
  );
}

function Chip({ icon, text, onRemove }: { icon: IconName; text: string; onRemove(): void }): VNode {
  return (
    <button type="button" class="chip row" aria-label={`Clear ${text}`} onClick={onRemove}>
      <Icon name={icon} size={12} />
      <span class="clip">{text}</span>
      <Icon name="close" size={12} />
    </button>
  );
}

function FilterSteps({ formula }: { formula: string }): VNode {
  const add = (kept: string) => () => {
    filters.value = [];
    addSteps([{ step: 'rows.filter', formula: kept }]);
  };
  return (
    <>
      <Button small onClick={add(formula)}>
        Keep only these rows
      </Button>
      {/* A row for which the formula is missing was not shown, so it must stay. */}
      <Button small onClick={add(`not coalesce(${formula}, false)`)}>
        Remove these rows
      </Button>
    </>
  );
}

function SortStep({ column, descending }: { column: string; descending?: boolean }): VNode {
  const add = () => {
    clearBrowsing();
    addSteps([{ step: 'rows.sort', columns: [column], descending } as Step]);
  };
  return (
    <Button small onClick={add}>
      Keep this order
    </Button>
  );
}

export function Toolbar({ sheet: { view, table, hasChangedRowsOnly } }: { sheet: Sheet }): VNode {
  const [sort] = sortOn(table.columns);
  const isPreview = shown.value?.preview !== undefined;
  const onlyChanged = (checked: boolean) => {
    onlyChangedRows.value = checked;
  };
  const unsort = () => {
    sortKey.value = undefined;
  };
  return (
    <div class="grid-toolbar row wrap">
      <SearchBox />
      {table.columns.length > fewColumns && <ColumnFinder table={table} />}
      {filtersOn(table.columns).map((chosen) => (
        <Chip
          key={chosen.filter.column}
          icon="filter"
          text={`${chosen.filter.column}: ${chosen.label}`}
          onRemove={() => toggleFilter(chosen)}
        />
      ))}
      {sort && (
        <Chip icon={sort.descending ? 'arrowDown' : 'arrowUp'} text={`Sorted by ${sort.column}`} onRemove={unsort} />
      )}
      {!isPreview && view.formula && !search.value && <FilterSteps formula={view.formula} />}
      {!isPreview && !view.formula && sort && <SortStep {...sort} />}
      <span class="grow" />
      {isPreview && (!onlyChangedRows.value || hasChangedRowsOnly) && (
        <Check label="Only rows that change" checked={onlyChangedRows.value} onChange={onlyChanged} />
      )}
      <span class="soft table-size" role="status">
        {view.rowCount < table.rowCount && `${formatCount(view.rowCount)} of `}
        {counted(table.rowCount, 'row')} · {counted(table.columns.length, 'column')}
      </span>
    </div>
  );
}
