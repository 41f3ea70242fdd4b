import type { VNode } from 'preact';
import { Button } from './button.tsx';
import { formatCount } from './words.ts';

interface PagerProps {
  noun: string;
  first: number;
  size: number;
  total: number;
  onChange(first: number): void;
}

export function Pager({ noun, first, size, total, onChange }: PagerProps): VNode | null {
  if (total <= size) return null;
  return (
    <div class="row">
      <span class="soft small">
        {formatCount(first + 1)}–{formatCount(Math.min(first + size, total))} of {formatCount(total)}
      </span>
      <Button small aria-label={`Previous ${noun}`} disabled={first === 0} onClick={() => onChange(first - size)}>
        Previous
      </Button>
      <Button small aria-label={`Next ${noun}`} disabled={first + size >= total} onClick={() => onChange(first + size)}>
        Next
      </Button>
    </div>
  );
}
