import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../ui/icon.tsx';
import { closeLayer } from '../../ui/layer.tsx';
import { isTyping } from '../../ui/typing.ts';
import { source } from '../../workspace/source.ts';
import { openFile, openFiles } from './open.ts';

/** With a file open, a stray paste must not replace it. */
function onPaste(event: ClipboardEvent): void {
  if (source.peek() || isTyping(event)) return;
  // A spreadsheet copies its cells as text with tabs, and as a picture too.
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const file = /[\n\t]/.test(text) ? new File([text], 'pasted.csv') : event.clipboardData?.files[0];
  if (file) openFile(file);
}

/** Takes a file that is dropped anywhere on the page, or pasted. */
export function DropTarget(): VNode | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type !== 'drop' || !event.dataTransfer.files[0]) return;
      closeLayer();
      openFiles([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    document.addEventListener('paste', onPaste, listening);
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div class="drop-cover empty">
      <Icon name="upload" size={32} />
      <strong>Drop a table, or a saved recipe</strong>
    </div>
  );
}
