import type { VNode } from 'preact';
import { AdvicePanel } from '../features/advice/advice-panel.tsx';
import { DropTarget } from '../features/opening/drop.tsx';
import { FirstRows } from '../features/opening/first-rows.tsx';
import { opening } from '../features/opening/open.ts';
import { Welcome } from '../features/opening/welcome.tsx';
import { RecipePanel } from '../features/recipe/recipe-panel.tsx';
import { StepForm } from '../features/steps/form.tsx';
import { classes } from '../ui/classes.ts';
import { Floaters } from '../ui/floaters.tsx';
import { Layer } from '../ui/layer.tsx';
import { draft, shown } from '../workspace/shown.ts';
import { source } from '../workspace/source.ts';
import { TabList, TabPanel } from './tabs.tsx';
import { TopBar } from './top-bar.tsx';
import { Viewing } from './viewing.tsx';
import './shell.css';

function Workbench(): VNode {
  const opened = draft.value?.form && draft.value;
  return (
    <main class={classes('workbench', opened && 'with-form')}>
      <div class="stage">
        <TabList />
        <Viewing />
        {shown.value && <TabPanel />}
      </div>
      <RecipePanel />
      <AdvicePanel />
      {opened && <StepForm key={opened.form} opened={opened} />}
    </main>
  );
}

function Screen(): VNode {
  if (opening.value) return <FirstRows {...opening.value} />;
  return source.value ? <Workbench /> : <Welcome />;
}

export function App(): VNode {
  return (
    <>
      <TopBar />
      <Screen />
      <Floaters />
      <DropTarget />
      <Layer />
    </>
  );
}
