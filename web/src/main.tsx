import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './shell/theme.ts';
import { render } from 'preact';
import { resumeWork } from './features/keeping/keeping.ts';
import { keepForOffline } from './offline/register.ts';
import { App } from './shell/app.tsx';
import { listenForShortcuts } from './shell/shortcuts.ts';
import { loadStepKinds } from './workspace/steps.ts';

loadStepKinds();
listenForShortcuts();
resumeWork();
keepForOffline();
render(<App />, document.getElementById('app') as HTMLElement);
