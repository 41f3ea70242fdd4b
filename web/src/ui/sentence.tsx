import type { VNode } from 'preact';
import { abridged } from './words.ts';

/** A sentence of the engine's, with the names of `columns` set off, and abridged where they are sentences themselves. */
export function Sentence({ text, columns }: { text: string; columns: readonly string[] }): VNode {
  // A name of a letter or two is too often a word as well.
  const names = columns.filter((name) => name.length > 2 && text.includes(name)).sort((a, b) => b.length - a.length);
  if (names.length === 0) return <>{text}</>;
  const anyName = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  const parts = text.split(new RegExp(`(?<![\\p{L}\\p{N}_])(${anyName})(?![\\p{L}\\p{N}_])`, 'u'));
  return (
    <>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} class="column-name" title={part}>
            {abridged(part, 36)}
          </span>
        ),
      )}
    </>
  );
}
