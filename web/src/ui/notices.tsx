import type { VNode } from 'preact';
import type { Notice } from 'tablewash/worker';
import { Icon } from './icon.tsx';
import { counted } from './words.ts';

const mostListed = 200;

function List({ notices }: { notices: readonly Notice[] }): VNode {
  return (
    <ul class="notices">
      {notices.map(({ message }, index) => (
        <li key={index}>
          <Icon name="info" size={13} />
          <span class="grow">{message}</span>
        </li>
      ))}
    </ul>
  );
}

/** The first few, and the rest on request. */
export function Notices({ notices, few = 1 }: { notices: readonly Notice[]; few?: number }): VNode | null {
  if (notices.length === 0) return null;
  return (
    <div class="small">
      <List notices={notices.slice(0, few)} />
      {notices.length > few && (
        <details>
          <summary>{counted(notices.length - few, few > 0 ? 'more note' : 'note')}</summary>
          <List notices={notices.slice(few, mostListed)} />
        </details>
      )}
    </div>
  );
}
