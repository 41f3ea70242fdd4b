import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './shell/theme.ts';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import { loadStepKinds } from './workspace/steps.ts';

loadStepKinds();
render(<App />, document.getElementById('app') as HTMLElement);
