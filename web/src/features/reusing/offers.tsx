import type { Recipe } from 'tablewash/worker';
import { openLayer } from '../../ui/layer.tsx';
import { type Source, source } from '../../workspace/source.ts';
import { FittedDialog } from './fitted-dialog.tsx';
import { StepsDialog, type StepsProps } from './steps-dialog.tsx';

export function offerSteps({
  opened = source.peek(),
  ...offer
}: Omit<StepsProps, 'opened'> & { opened?: Source }): void {
  if (opened) openLayer(<StepsDialog key={Symbol()} opened={opened} {...offer} />);
}

export function offerFitted(name: string, recipe: Recipe, opened: Source, onRefit: () => void): void {
  openLayer(<FittedDialog key={Symbol()} {...{ name, recipe, opened, onRefit }} />);
}
