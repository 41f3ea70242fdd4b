import type { VNode } from 'preact';
import { Layer } from '../ui/layer.tsx';
import { shown } from '../workspace/shown.ts';
import { TabList, TabPanel } from './tabs.tsx';

export function App(): VNode {
  return (
    <>
      {shown.value && (
        <main>
          <TabList />
          <TabPanel />
        </main>
      )}
      <Layer />
    </>
  );
}
