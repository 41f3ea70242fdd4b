import { batch, effect, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Finding, Step } from 'tablewash/worker';
import { Button, IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { openMenu } from '../../ui/menu.tsx';
import { Sentence } from '../../ui/sentence.tsx';
import { counted } from '../../ui/words.ts';
import { addSteps, draft, editStep, selectStep } from '../../workspace/shown.ts';
import { source } from '../../workspace/source.ts';
import { titleOf } from '../../workspace/steps.ts';
import { currentTab } from '../../workspace/tab.ts';

export const dismissed = signal<ReadonlySet<string>>(new Set());

effect(() => {
  if (source.value) dismissed.value = new Set();
});

export const keyOf = ({ code, columns }: Finding): string => JSON.stringify([code, columns]);

/** Advice is about the end of the recipe, whatever point is being looked at. */
function atTheEnd(act: () => void): void {
  batch(() => {
    selectStep(undefined);
    act();
  });
}

export const follow = (steps: readonly Step[]): void => atTheEnd(() => addSteps(steps));

const titlesOf = (steps: readonly Step[]): string => [...new Set(steps.map(titleOf))].join(', then ');

export function FindingCard({ finding, isStale }: { finding: Finding; isStale: boolean }): VNode {
  const { title, message, columns, steps, groundwork, alternatives } = finding;
  const key = keyOf(finding);
  const isPreviewed = draft.value?.finding === key;
  const preview = (tried: Step[]) =>
    atTheEnd(() => {
      draft.value = { steps: tried, finding: key };
      currentTab.value = 'table';
    });
  const adjust = () => atTheEnd(() => editStep(steps[groundwork], undefined, steps.slice(0, groundwork)));
  const ignore = () => {
    dismissed.value = new Set([...dismissed.value, key]);
  };
  // Where only the user can choose, the choices are the card's own buttons.
  const [choices, others] = steps.length > 0 ? [[], alternatives] : [alternatives, []];
  const openMore = (anchor: Element) =>
    openMenu(anchor, 'Other choices', [
      others.map((other) => ({ label: `Instead: ${other.title}`, icon: 'eye', run: () => preview(other.steps) })),
      [
        steps.length === groundwork + 1 && { label: 'Adjust it first…', icon: 'edit', run: adjust },
        { label: 'Ignore', icon: 'close', run: ignore },
      ],
    ]);
  const isSpellings = steps.at(-1)?.step === 'categories.merge' && steps.length === groundwork + 1;

  return (
    <article class={classes('finding card', isPreviewed && 'previewed')} aria-label={title}>
      <h3>
        <Sentence text={title} columns={columns} />
      </h3>
      <p class="soft">
        <Sentence text={message} columns={columns} />
      </p>
      <div class="row tight wrap">
        {steps.length > 0 && (
          <>
            <Button small look="tinted" title={titlesOf(steps)} disabled={isStale} onClick={() => follow(steps)}>
              Apply
            </Button>
            <Button small look="quiet" disabled={isStale} onClick={isSpellings ? adjust : () => preview(steps)}>
              {isSpellings ? 'Review' : 'Preview'}
            </Button>
          </>
        )}
        {choices.map((choice) => (
          <Button small look="tinted" key={choice.title} disabled={isStale} onClick={() => preview(choice.steps)}>
            <span class="clip">{choice.title}</span>
          </Button>
        ))}
        <span class="grow soft small clip groundwork" title={titlesOf(steps.slice(0, groundwork))}>
          {groundwork > 0 && `with ${counted(groundwork, 'step')} from above`}
        </span>
        <IconButton
          small
          icon="more"
          label="Other choices"
          aria-haspopup="menu"
          disabled={isStale}
          onClick={(event) => openMore(event.currentTarget)}
        />
      </div>
    </article>
  );
}
