import type { ComponentChildren, VNode } from 'preact';
import { classes } from './classes.ts';
import { Icon, type IconName } from './icon.tsx';

export function Message({
  tone,
  children,
}: {
  tone?: 'accent' | 'warning' | 'danger';
  children: ComponentChildren;
}): VNode {
  return (
    <div class={classes('message', tone)} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon name={tone === 'warning' || tone === 'danger' ? 'warning' : 'info'} />
      <div class="grow">{children}</div>
    </div>
  );
}

export function Empty({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="empty">
      <Icon name={icon} size={24} />
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

export function Busy({ children }: { children: ComponentChildren }): VNode {
  return (
    <span class="row soft" role="status">
      <span class="spinner" />
      {children}
    </span>
  );
}
