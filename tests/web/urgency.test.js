import { expect, test } from '@playwright/test';
import { inTurn } from '../../web/src/workspace/urgency.ts';

/** Starts work that notes what happens to it in `events`, and ends when `finish` is called or it is stopped. */
function start(urgency, events) {
  const job = {};
  const work = (signal) =>
    new Promise((resolve, reject) => {
      events.push(`${urgency} starts`);
      job.finish = () => resolve(urgency);
      signal.onabort = () => {
        events.push(`${urgency} stops`);
        reject(signal.reason);
      };
    });
  job.done = inTurn(urgency, work, new AbortController().signal);
  return job;
}

test.afterEach(() => delete globalThis.crossOriginIsolated);

for (const [name, hasSharedMemory, expected] of [
  [
    'advice stops for what the user asks, and starts again after it',
    true,
    ['advice starts', 'advice stops', 'asked starts', 'advice starts'],
  ],
  ['without shared memory, advice that has started goes on', false, ['advice starts', 'asked starts']],
]) {
  test(name, async () => {
    globalThis.crossOriginIsolated = hasSharedMemory;
    const events = [];
    const advice = start('advice', events);
    await expect.poll(() => events).toEqual(['advice starts']);
    start('asked', events).finish();
    await expect.poll(() => events).toEqual(expected);
    advice.finish();
    expect(await advice.done).toBe('advice');
  });
}
