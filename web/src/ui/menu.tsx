import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';
import { closeLayer, openLayer } from './layer.tsx';
import './layers.css';

export interface MenuItem {
  label: string;
  icon?: IconName;
  disabled?: boolean;
  run(): void;
}

const margin = 8;

/** A small panel beside `anchor`, which Escape or a click elsewhere closes. */
export function Popup({
  anchor,
  label,
  children,
}: {
  anchor: Element;
  label: string;
  children: ComponentChildren;
}): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const popup = element.current as HTMLDialogElement;
    const { left, bottom } = anchor.getBoundingClientRect();
    const place = () => {
      popup.style.left = `${Math.max(margin, Math.min(left, innerWidth - popup.offsetWidth - margin))}px`;
      popup.style.top = `${Math.max(margin, Math.min(bottom + 4, innerHeight - popup.offsetHeight - margin))}px`;
    };
    const sizes = new ResizeObserver(place);
    popup.showModal();
    sizes.observe(popup);
    return () => {
      sizes.disconnect();
      popup.close();
    };
  }, [anchor]);
  return (
    <dialog
      ref={element}
      class="popup"
      aria-label={label}
      onCancel={closeLayer}
      onPointerDown={({ target }) => target === element.current && closeLayer()}
    >
      {children}
    </dialog>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button:enabled')];
  const at = items.indexOf(event.target as HTMLElement);
  const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}

function Item({ label, icon, disabled, run }: MenuItem): VNode {
  const choose = () => {
    closeLayer();
    run();
  };
  return (
    <button type="button" role="menuitem" class="row" disabled={disabled} onClick={choose}>
      <span class="menu-icon soft">{icon && <Icon name={icon} />}</span>
      <span class="clip">{label}</span>
    </button>
  );
}

/** Shows groups of items below `anchor`, with a line between groups. */
export function openMenu(anchor: Element, label: string, groups: (MenuItem | false)[][]): void {
  const filled = groups.map((group) => group.filter((item) => item !== false)).filter((group) => group.length > 0);
  openLayer(
    <Popup anchor={anchor} label={label}>
      <div class="menu" role="menu" aria-label={label} onKeyDown={moveFocus}>
        {filled.map((group, index) => [
          index > 0 && <hr key={index} />,
          ...group.map((item) => <Item key={item.label} {...item} />),
        ])}
      </div>
    </Popup>,
  );
}
