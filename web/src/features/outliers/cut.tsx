import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Control, extend, reviewOutliers, type Step } from 'tablewash/worker';
import { counted, formatNumber, formatShare } from '../../ui/words.ts';
import { replaceStep } from '../../workspace/plan.ts';
import { useTask } from '../../workspace/use-task.ts';
import { Drawing } from '../plots/chart.tsx';
import { type Case, optionsOf, withOptions } from './case.ts';
import { moveCut } from './decisions.ts';
import { scoresFigure } from './scores.ts';
import { decide } from './turns.ts';

interface SliderProps {
  /** From the cut that flags the most rows to that which flags the fewest. */
  stops: number[];
  value: number;
  text: string;
  onMove(value: number): void;
  onRelease(value: number): void;
}

function Slider({ stops, value, text, onMove, onRelease }: SliderProps): VNode {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return (
    <div class="cut-slider row">
      <span class="soft small">More</span>
      <input
        class="grow"
        type="range"
        aria-label="The cut"
        aria-valuetext={text}
        max={stops.length - 1}
        value={distances.indexOf(Math.min(...distances))}
        onInput={(event) => onMove(stops[event.currentTarget.valueAsNumber])}
        onChange={(event) => onRelease(stops[event.currentTarget.valueAsNumber])}
      />
      <span class="soft small">Fewer</span>
      <output>{text}</output>
    </div>
  );
}

/** Numbers of rows to flag, from a fifth of them down to none, ever closer together. */
function countsFor(rowCount: number, flaggedCount: number): number[] {
  const most = Math.max(Math.ceil(rowCount / 5), flaggedCount);
  const steps = Math.min(200, most);
  return Array.from(
    { length: steps + 1 },
    (_, step) => step + Math.round((most - steps) * (step / steps) ** 3),
  ).reverse();
}

/** Where the hand holds the slider. The step's own cut counts again once the step has changed. */
function useHeld(opened: Case): [number | undefined, (value: number) => void] {
  const [held, setHeld] = useState<{ opened: Case; value: number }>();
  return [held?.opened === opened ? held.value : undefined, (value) => setHeld({ opened, value })];
}

const rowsText = (count: number, { review }: Case): string =>
  `${counted(count, 'row')} (${formatShare(count / review.rowCount)})`;

function DetectorCut({ opened }: { opened: Case }): VNode {
  const { review } = opened;
  const [held, setHeld] = useHeld(opened);
  const stops = useMemo(() => countsFor(review.rowCount, review.flaggedCount), [review]);
  const { value: tried } = useTask(
    (control) => (held === undefined ? undefined : review.flagged({ count: held, limit: 0, ...control })),
    [held],
  );
  const { threshold, count } = tried ?? { threshold: review.threshold, count: review.flaggedCount };
  const figure = useMemo(() => scoresFigure(review.histogram, threshold), [review, threshold]);
  const release = (wanted: number) =>
    decide(async () => moveCut(opened, (await review.flagged({ count: wanted, limit: 0 })).threshold));
  const text = rowsText(count, opened);
  return (
    <>
      <Drawing figure={figure} />
      <Slider stops={stops} value={held ?? count} text={text} onMove={setHeld} onRelease={release} />
    </>
  );
}

/** The option that is each rule's cut, and what it counts. */
const ruleCuts: Record<string, [option: string, unit: string]> = {
  'outliers.iqr': ['fold', 'IQRs out'],
  'outliers.zScore': ['threshold', 'deviations out'],
  'outliers.mad': ['threshold', 'deviations out'],
};
const ruleStops = Array.from({ length: 76 }, (_, step) => (5 + step) / 10);

/** Apart from the recipe's results, which would keep a table for each stop that the slider passes. */
async function flaggedBy(step: Step, { fits, earlier }: Case, control: Control): Promise<number> {
  const before = await fits.result(earlier, control);
  const after = await extend(before, [step], control);
  const review = await reviewOutliers(before, after, control).finally(() => after.dispose());
  review.dispose();
  return review.flaggedCount;
}

function RuleCut({ opened }: { opened: Case }): VNode {
  const { id, step, filled } = opened;
  const [option, unit] = ruleCuts[step.step];
  const [held, setHeld] = useHeld(opened);
  const value = held ?? (optionsOf(filled)[option] as number);
  const withCut = (cut: number) => withOptions(step, { [option]: cut });
  const { value: count = opened.review.flaggedCount } = useTask(
    (control) => (held === undefined ? undefined : flaggedBy(withCut(held), opened, control)),
    [held],
  );
  return (
    <Slider
      stops={ruleStops}
      value={value}
      text={`${formatNumber(value)} ${unit}: ${rowsText(count, opened)}`}
      onMove={setHeld}
      onRelease={(cut) => replaceStep(id, withCut(cut))}
    />
  );
}

export function Cut({ opened }: { opened: Case }): VNode | null {
  if (opened.review.kind === 'detector') return <DetectorCut opened={opened} />;
  return opened.step.step in ruleCuts ? <RuleCut opened={opened} /> : null;
}
