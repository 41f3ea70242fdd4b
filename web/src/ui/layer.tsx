import { signal } from '@preact/signals';
import type { VNode } from 'preact';

const opened = signal<VNode | undefined>(undefined);

/** Shows a dialog or a menu above the page, in the place of any other. */
export function openLayer(content: VNode): void {
  opened.value = content;
}

export function closeLayer(): void {
  opened.value = undefined;
}

export const hasLayer = (): boolean => opened.peek() !== undefined;

export const Layer = (): VNode | null => opened.value ?? null;
