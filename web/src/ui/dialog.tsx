import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { Floaters } from './floaters.tsx';
import './layers.css';

interface ModalProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back afterwards. */
export function Modal({ title, onClose, look, children }: ModalProps & { look?: string }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={classes('dialog', look)}
      aria-label={title}
      onCancel={onClose}
      onPointerDown={({ target }) => target === element.current && onClose()}
    >
      {children}
    </dialog>
  );
}

export function Dialog({
  footer,
  wide,
  children,
  ...modal
}: ModalProps & { footer?: ComponentChildren; wide?: boolean }): VNode {
  return (
    <Modal {...modal} look={wide ? 'wide' : undefined}>
      <div class="dialog-head row">
        <h2 class="grow clip">{modal.title}</h2>
        <IconButton icon="close" label="Close" onClick={modal.onClose} />
      </div>
      <div class="dialog-body stack scrolls">{children}</div>
      {footer && <div class="dialog-foot row">{footer}</div>}
      <Floaters />
    </Modal>
  );
}
