export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches('input:not([type=checkbox]), textarea');
