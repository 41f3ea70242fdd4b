import type { ComponentType, VNode } from 'preact';
import { TablePanel } from '../features/grid/table-panel.tsx';
import { Icon, type IconName } from '../ui/icon.tsx';
import { currentTab, type TabName } from '../workspace/tab.ts';
import { lazyPanel } from './lazy-panel.tsx';

interface Tab {
  name: TabName;
  label: string;
  icon: IconName;
  Panel: ComponentType;
}

const tabs: Tab[] = [
  { name: 'table', label: 'Table', icon: 'table', Panel: TablePanel },
  {
    name: 'overview',
    label: 'Overview',
    icon: 'overview',
    Panel: lazyPanel(() => import('../features/overview/overview.tsx')),
  },
  { name: 'plots', label: 'Plots', icon: 'chart', Panel: lazyPanel(() => import('../features/plots/plots.tsx')) },
  {
    name: 'outliers',
    label: 'Outliers',
    icon: 'outlier',
    Panel: lazyPanel(() => import('../features/outliers/outliers.tsx')),
  },
  {
    name: 'compare',
    label: 'Compare',
    icon: 'flask',
    Panel: lazyPanel(() => import('../features/experiments/experiments.tsx')),
  },
];

function switchByKey(event: KeyboardEvent): void {
  const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!by) return;
  const at = tabs.findIndex(({ name }) => name === currentTab.value);
  currentTab.value = tabs[(at + by + tabs.length) % tabs.length].name;
  document.getElementById(`tab-${currentTab.value}`)?.focus();
}

function TabButton({ name, label, icon }: Tab): VNode {
  const isCurrent = currentTab.value === name;
  const choose = () => {
    currentTab.value = name;
  };
  return (
    <button
      type="button"
      role="tab"
      id={`tab-${name}`}
      class="row"
      aria-selected={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={choose}
      onKeyDown={switchByKey}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function TabList(): VNode {
  return (
    <div class="tabs" role="tablist" aria-label="Views">
      {tabs.map((tab) => (
        <TabButton key={tab.name} {...tab} />
      ))}
    </div>
  );
}

export function TabPanel(): VNode {
  const tab = tabs.find(({ name }) => name === currentTab.value);
  return (
    <div class="tab-panel scrolls" role="tabpanel" aria-labelledby={`tab-${currentTab.value}`}>
      {tab && <tab.Panel />}
    </div>
  );
}
