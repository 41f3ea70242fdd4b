import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { SavedWork } from '../keeping/saved-work.tsx';
import { examples } from './examples.ts';
import { openExample, pickFile } from './open.ts';
import './welcome.css';

/** A table that is ragged on the left and tidy on the right. */
function Picture(): VNode {
  const ragged = [
    [34, 0, 22],
    [18, 30, 0],
    [0, 14, 32],
    [28, 24, 12],
  ];
  const sheet = (x: number, widths: number[][]) => (
    <g transform={`translate(${x} 1)`}>
      <rect class="sheet" width="134" height="82" rx="7" />
      {widths.flatMap((row, down) =>
        row.map((width, across) => (
          <rect
            key={`${down} ${across}`}
            class={width ? (x > 1 ? 'tidy' : 'ragged') : 'gap'}
            x={10 + across * 40}
            y={12 + down * 17}
            width={width || 34}
            height="7"
            rx="3.5"
          />
        )),
      )}
    </g>
  );
  return (
    <svg class="picture" width="316" height="84" aria-hidden="true">
      {sheet(1, ragged)}
      <path d="M147 42h22m-6-6l6 6-6 6" />
      {sheet(
        181,
        ragged.map((row) => row.map(() => 34)),
      )}
    </svg>
  );
}

export function Welcome(): VNode {
  return (
    <main class="welcome scrolls">
      <div class="stack">
        <div class="welcome-title">
          <h2>Messy table in, clean table out.</h2>
          <p class="soft">See what is wrong in a CSV, fix it in a few clicks, and keep the recipe for next time.</p>
        </div>
        <SavedWork />
        <div class="drop-zone">
          <Picture />
          <Button look="primary" icon="upload" onClick={pickFile}>
            Choose a file
          </Button>
          <p class="soft">or drop it here, or paste cells from a spreadsheet</p>
        </div>
        <p class="promise row soft">
          <Icon name="lock" size={14} />
          Nothing is uploaded. Your data stays in this browser, on this machine.
        </p>
        <h3>No file at hand? Try a synthetic example</h3>
        <div class="examples">
          {examples.map((example) => (
            <button type="button" key={example.title} class="card" onClick={() => openExample(example)}>
              <strong>{example.title}</strong>
              <span class="soft small">{example.about}</span>
            </button>
          ))}
        </div>
      </div>
    </main>
  );
}
