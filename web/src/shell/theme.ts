import { effect, signal } from '@preact/signals';

const systemDark = matchMedia('(prefers-color-scheme: dark)');

export const isDark = signal(systemDark.matches);

systemDark.addEventListener('change', ({ matches }) => {
  isDark.value = matches;
});

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});
