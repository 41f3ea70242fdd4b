import type { ComponentProps, VNode } from 'preact';
import { classes } from './classes.ts';
import { Icon, type IconName } from './icon.tsx';

export type ButtonProps = Omit<ComponentProps<'button'>, 'class' | 'icon'> & {
  look?: 'primary' | 'tinted' | 'quiet';
  icon?: IconName;
  small?: boolean;
};

export function Button({ look, icon, small, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={classes('button', look, small && 'small', !children && 'square')} {...rest}>
      {icon && <Icon name={icon} size={small ? 14 : 16} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): VNode {
  return <Button look="quiet" aria-label={label} title={label} {...rest} />;
}
