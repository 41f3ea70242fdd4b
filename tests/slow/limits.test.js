// The limits that it takes gigabytes to reach.
import { expect, test } from 'vitest';
import { underCap } from '../installed/support/capped.js';
import { exhaust } from '../installed/support/exhaustion.js';

test('with all 4 GB full, the engine refuses and recovers', async () => {
  const outcome = await underCap({ megabytes: 4096, seconds: 600, argument: 2e7 }, exhaust);
  expect(outcome).toMatchObject({ endings: ['out_of_memory'], isAsBefore: true });
  expect(outcome.bytesReserved).toBeGreaterThan(4.2e9);
});

test('a file with no end is refused at the limit on rows', async () => {
  const message = await underCap({ megabytes: 2048, seconds: 600 }, ({ readCsv }) => {
    async function* endless() {
      for (const chunk = Buffer.alloc(1 << 20, '1\n'); ; ) yield chunk;
    }
    return readCsv(endless()).catch((error) => error.message);
  });
  expect(message).toMatch(/more than 200,000,000 rows/);
});

test('toCsv refuses more text than a string can hold, and names the way out', async () => {
  const message = await underCap({ megabytes: 2048, seconds: 600 }, async ({ fit, fromColumns }) => {
    const one = await fromColumns({ text: ['x'.repeat(1e5)] });
    const { table } = fit(one, [{ step: 'sample.random', count: 6000, replace: true }]);
    return (async () => table.toCsv())().catch((error) => error.message);
  });
  expect(message).toMatch(/toCsvStream/);
});
