import { openPalette } from '../features/steps/palette.tsx';
import { hasLayer } from '../ui/layer.tsx';
import { isTyping } from '../ui/typing.ts';
import { redo, undo } from '../workspace/plan.ts';
import { discardDraft, shown } from '../workspace/shown.ts';

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key?.toLowerCase();
  if (key === 'escape') return discardDraft;
  if (!event.ctrlKey && !event.metaKey) return undefined;
  if (key === 'k') return () => openPalette();
  // A box has its own undo.
  if (isTyping(event)) return undefined;
  return key === 'y' ? redo : key === 'z' ? (event.shiftKey ? redo : undo) : undefined;
}

export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    const action = shown.peek() && !hasLayer() && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
