import {
  type Control,
  extend,
  type FitResult,
  type SplitOptions,
  type Step,
  type StepReport,
  status,
  type Table,
} from 'tablewash/worker';
import { SharedWork } from './shared-work.ts';

/** Past this many bytes in the engine, the tables between steps are let go, and made again when they are wanted. */
const roomyBytes = 1.2e9;

const keyOf = (steps: readonly Step[]): string => JSON.stringify(steps);

/** The results of lists of steps on one table, so that a change reruns only the steps after it. */
export class Fits {
  readonly start: FitResult;
  /** The rows set aside, as they were read. */
  readonly test: Table | undefined;
  readonly splitting: SplitOptions | undefined;
  readonly #results = new Map<string, FitResult>();
  readonly #reports = new Map<string, StepReport>();
  readonly #underWay = new Map<string, SharedWork<FitResult>>();
  #isTight = false;

  constructor(start: FitResult, test?: Table, splitting?: SplitOptions) {
    this.start = start;
    this.test = test;
    this.splitting = splitting;
  }

  /** What the last of `steps` did, if they have run. It outlasts their table. */
  report(steps: readonly Step[]): StepReport | undefined {
    return this.#reports.get(keyOf(steps));
  }

  async result(steps: readonly Step[], control: Control): Promise<FitResult> {
    const key = keyOf(steps);
    const known = steps.length === 0 ? this.start : this.#results.get(key);
    if (known) return known;
    const begun = this.#underWay.get(key);
    if (begun && !begun.wasStopped) return begun.wait(control);
    const work = new SharedWork((shared) => this.#fit(steps, shared));
    const forget = () => this.#underWay.get(key) === work && this.#underWay.delete(key);
    this.#underWay.set(key, work);
    work.done.then(forget, forget);
    return work.wait(control);
  }

  async #fit(steps: readonly Step[], control: Control): Promise<FitResult> {
    // Where memory is short, the steps run in one go, and leave no tables between them.
    const earlier = this.#isTight
      ? (this.heldOnTheWayTo(steps).at(-1) as FitResult)
      : await this.result(steps.slice(0, -1), control);
    return this.adopt(steps, await extend(earlier, steps.slice(earlier.report.length), control));
  }

  /** Takes `made` as the result of `steps`, unless another caller has made that meanwhile. */
  adopt(steps: readonly Step[], made: FitResult): FitResult {
    const key = keyOf(steps);
    if (this.#results.has(key)) made.dispose();
    else this.#results.set(key, made);
    this.#reports.set(key, made.report[steps.length - 1]);
    return this.#results.get(key) as FitResult;
  }

  /** The results of the first few of `steps`, from none to all, but for those that were let go. */
  heldOnTheWayTo(steps: readonly Step[]): FitResult[] {
    return [this.start, ...steps.flatMap((_, index) => this.#results.get(keyOf(steps.slice(0, index + 1))) ?? [])];
  }

  /** Frees every result but those of `wanted()`, and those on the way to them while memory is plentiful. */
  async keepOnly(wanted: () => (readonly Step[])[]): Promise<void> {
    this.#isTight = (await status()).bytesInUse > roomyBytes;
    const kept = wanted().map(keyOf);
    const leadsToKept = (key: string) => kept.some((other) => other.startsWith(`${key.slice(0, -1)},`));
    for (const [key, result] of this.#results) {
      if (kept.includes(key) || (!this.#isTight && leadsToKept(key))) continue;
      result.dispose();
      this.#results.delete(key);
    }
  }

  dispose(): void {
    for (const part of [this.start, this.test, ...this.#results.values()]) part?.dispose();
    this.#results.clear();
  }
}
