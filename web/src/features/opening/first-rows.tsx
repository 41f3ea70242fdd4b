import type { VNode } from 'preact';
import { Busy } from '../../ui/message.tsx';
import { GlimpseTable } from './glimpse.tsx';
import type { Opening } from './open.ts';

export function FirstRows({ name, glimpse }: Opening): VNode {
  return (
    <main class="first-rows stack">
      <Busy>
        Reading {name}…{glimpse && ' These are its first rows.'}
      </Busy>
      {glimpse && <GlimpseTable glimpse={glimpse} />}
    </main>
  );
}
