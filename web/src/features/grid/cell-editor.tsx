import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface EditorProps {
  label: string;
  text: string;
  style: Record<string, string>;
  /** With the new text, or with nothing where the cell stays as it was. */
  onDone(text?: string): void;
}

export function CellEditor({ label, text, style, onDone }: EditorProps): VNode {
  // An input would drop the line breaks that a cell can hold.
  const element = useRef<HTMLTextAreaElement>(null);
  const isDone = useRef(false);
  useLayoutEffect(() => {
    element.current?.focus({ preventScroll: true });
    element.current?.select();
  }, []);
  const finish = (keep: boolean) => {
    const { value } = element.current ?? {};
    if (isDone.current) return;
    isDone.current = true;
    onDone(keep && value !== text.replace(/\r\n?/g, '\n') ? value : undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.isComposing || event.shiftKey || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    finish(event.key === 'Enter');
  };
  return (
    <textarea
      ref={element}
      class="cell-editor"
      aria-label={label}
      defaultValue={text}
      style={style}
      onKeyDown={onKeyDown}
      onBlur={() => finish(true)}
    />
  );
}
