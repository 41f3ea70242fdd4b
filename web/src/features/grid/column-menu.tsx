import type { VNode } from 'preact';
import type { ColumnProfile, ColumnType, Step, ViewColumn } from 'tablewash/worker';
import { closeLayer, openLayer } from '../../ui/layer.tsx';
import { type MenuItem, openMenu, Popup } from '../../ui/menu.tsx';
import { formatCount } from '../../ui/words.ts';
import { addSteps, editStep, selectedColumn } from '../../workspace/shown.ts';
import { currentTab } from '../../workspace/tab.ts';
import { openPalette } from '../steps/palette.tsx';
import { histogramBars, histogramOf, missingBar, valueBars } from './bars.ts';
import { sortKey, toggleFilter } from './browsing.ts';

type Shortcut = [label: string, step: Step['step'], options?: object];

/** What people most often do to a column. The palette has the rest. */
const shortcuts: Record<ColumnType, Shortcut[]> = {
  number: [
    ['Cap extreme values…', 'outliers.iqr', { action: 'cap' }],
    ['Standardise…', 'scale.standard'],
    ['Group into ranges…', 'bin.equalWidth'],
  ],
  text: [
    ['Tidy spaces and case…', 'text.tidy'],
    ['Merge spellings…', 'categories.merge'],
    ['Split into columns…', 'columns.split'],
    ['Turn into 0/1 columns…', 'encode.oneHot'],
  ],
  boolean: [],
  date: [['Extract year, month, day…', 'columns.dateParts']],
};

function FilterList({ anchor, profile }: { anchor: Element; profile: ColumnProfile }): VNode {
  const histogram = histogramOf(profile);
  const bars = [...(histogram ? histogramBars(profile, histogram) : valueBars(profile)), missingBar(profile)];
  return (
    <Popup anchor={anchor} label={`Filter ${profile.name}`}>
      <div class="menu">
        {bars
          .filter(({ count }) => count > 0)
          .map((bar) => (
            <button
              type="button"
              class="row"
              key={bar.label}
              onClick={() => {
                closeLayer();
                toggleFilter(bar);
              }}
            >
              <span class="clip grow">{bar.label}</span>
              <span class="soft">{formatCount(bar.count)}</span>
            </button>
          ))}
      </div>
    </Popup>
  );
}

export function openColumnMenu(anchor: Element, { name, type }: ViewColumn, profile?: ColumnProfile): void {
  const columns = [name];
  const form = ([label, step, options]: Shortcut): MenuItem => ({
    label,
    run: () => editStep({ step, columns, ...options } as Step),
  });
  const sort = (descending: boolean) => () => {
    sortKey.value = { column: name, descending };
  };
  const plot = () => {
    currentTab.value = 'plots';
  };
  selectedColumn.value = name;
  openMenu(anchor, name, [
    [
      { label: 'Sort ascending', icon: 'arrowUp', run: sort(false) },
      { label: 'Sort descending', icon: 'arrowDown', run: sort(true) },
      !!profile && {
        label: 'Filter…',
        icon: 'filter',
        run: () => openLayer(<FilterList anchor={anchor} profile={profile} />),
      },
      { label: 'Plot', icon: 'chart', run: plot },
    ],
    [
      !!profile?.missing && form(['Fill missing values…', type === 'number' ? 'impute.median' : 'impute.mode']),
      ...shortcuts[type].map(form),
      form(['Replace values…', 'values.replace']),
      form(['Change type…', 'columns.cast']),
      { label: 'All steps for this column…', icon: 'plus', run: () => openPalette(name) },
    ],
    [
      { label: 'Rename…', icon: 'edit', run: () => editStep({ step: 'columns.rename', names: { [name]: name } }) },
      { label: 'Remove column', icon: 'trash', run: () => addSteps([{ step: 'columns.drop', columns }]) },
    ],
  ]);
}
