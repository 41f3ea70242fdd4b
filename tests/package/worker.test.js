import { openAsBlob, readFileSync } from 'node:fs';
import * as direct from 'tablewash';
import * as worker from 'tablewash/worker';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { generatedCsv } from './support/cases.js';
import { failure } from './support/failure.js';

const small = 'x,c\n1,a\n,b\n3,a\n';
const steps = [{ step: 'impute.mean', columns: ['x'] }, { step: 'encode.oneHot' }];
const cleaned = 'x,c_a,c_b\n1,1,0\n2,0,1\n3,1,0\n';

/** Far more work than any test waits for. */
const endless = Array(20_000).fill({ step: 'scale.standard' });
const large = () => worker.fromColumns({ x: Float64Array.from({ length: 300_000 }, (_, i) => Math.sin(i)) });

const threads = [];
process.on('worker', (thread) => threads.push(thread));
const killWorker = () => Promise.all(threads.map((thread) => thread.terminate()));
afterEach(() => vi.unstubAllGlobals());

/** Starts the endless work, and settles once the worker is busy with it. */
async function whileBusy(table) {
  const controller = new AbortController();
  let work;
  await new Promise((onProgress) => {
    work = worker.fit(table, endless, { signal: controller.signal, onProgress }).catch((error) => error);
  });
  return { work, abort: () => controller.abort() };
}

async function* chunksOf(text) {
  for (const line of text.split(/(?<=\n)/)) yield new TextEncoder().encode(line);
}

test('has every function of the package', () => {
  const functionsOf = (entry) => Object.keys(entry).filter((name) => /^[a-z]/.test(name));
  expect(functionsOf(worker)).toEqual(functionsOf(direct));
});

test('gives what the direct entry gives, with the facts of a table at hand', async () => {
  const source = await worker.readCsv(new Blob([small]));
  const { table, recipe, report } = await worker.fit(source, steps);
  const local = direct.fit(await direct.readCsv(small), steps);
  expect([table.rowCount, table.columns, table.source, recipe.steps]).toEqual([
    3,
    local.table.columns,
    local.table.source,
    local.recipe.steps,
  ]);
  expect(report).toEqual(local.report);
  expect(await table.toCsv()).toBe(cleaned);
  expect(await table.numbers('x')).toEqual(new Float64Array([1, 2, 3]));
  expect(await recipe.toJSON()).toEqual(local.recipe.toJSON());
  expect((await worker.fromArrow(await table.toArrow())).columns).toEqual(table.columns);
});

test('carries streams both ways, even from itself to itself', async () => {
  const table = await worker.readCsv(chunksOf(cleaned));
  const copy = await worker.readCsv(await table.toCsvStream());
  expect(await new Response(await copy.toCsvStream()).text()).toBe(cleaned);
});

test('reads a Blob that stands for a file', async () => {
  const path = new URL('../../docs/customers.csv', import.meta.url);
  expect(await (await worker.readCsv(await openAsBlob(path))).toCsv()).toBe(
    (await direct.readCsv(readFileSync(path))).toCsv(),
  );
});

test('fails as the direct entry does, and goes on', async () => {
  const table = await worker.readCsv(small);
  await expect(table.values('X')).rejects.toBeInstanceOf(worker.TablewashError);
  await expect(table.values('X')).rejects.toEqual(failure('unknown_column', /"X".*"x"/));
  await expect(worker.fromRows([{ a: () => 1 }])).rejects.toEqual(failure('bad_input'));
  await expect(worker.fit(await direct.readCsv(small), [])).rejects.toEqual(failure('bad_input', /from this entry/));
  expect(await table.values('x')).toEqual([1, null, 3]);
});

test('does not let JSON.stringify save a recipe as an empty object', async () => {
  const { recipe } = await worker.fit(await worker.readCsv(small), steps);
  expect(() => JSON.stringify(recipe)).toThrow(failure('bad_input', /await recipe.toJSON/));
});

test('takes data under the names of its own options', async () => {
  expect(await (await worker.fromColumns({ signal: [1], onProgress: [2] })).toRows()).toEqual([
    { signal: 1, onProgress: 2 },
  ]);
});

test('frees what is disposed of, but not before the calls that were already made', async () => {
  // The threads take their stacks when they are first needed.
  (await worker.fit(await large(), [{ step: 'scale.standard' }])).dispose();
  const before = (await worker.status()).bytesInUse;
  const table = await large();
  const pending = worker.fit(table, [{ step: 'scale.standard' }]);
  table.dispose();
  const fitted = await pending;
  expect((await worker.status()).bytesInUse).toBeGreaterThan(before + 2e6);
  fitted.dispose();
  expect((await worker.status()).bytesInUse).toBeLessThan(before + 1e5);
  await expect(table.values('x')).rejects.toEqual(failure('disposed'));
});

describe('cancelling', () => {
  test('through shared memory keeps the worker', async () => {
    const table = await large();
    const { work, abort } = await whileBusy(table);
    const before = threads.length;
    abort();
    expect(await work).toEqual(failure('cancelled'));
    expect(await table.numbers('x')).toHaveLength(300_000);
    expect(threads).toHaveLength(before);
  });

  test('works by returning false from onProgress, and with a signal that is already aborted', async () => {
    const table = await large();
    await expect(worker.fit(table, endless, { onProgress: () => false })).rejects.toEqual(failure('cancelled'));
    await expect(worker.fit(table, endless, { signal: AbortSignal.abort() })).rejects.toEqual(failure('cancelled'));
    expect(await table.numbers('x')).toHaveLength(300_000);
  });

  test('without shared memory restarts the worker, and rebuilds from the bytes and steps as they were given', async () => {
    const [bytes, given] = [new TextEncoder().encode(small), structuredClone(steps)];
    const source = await worker.readCsv(bytes);
    const { table, recipe } = await worker.fit(source, given);
    source.dispose();
    bytes.fill(0);
    given.pop();

    vi.stubGlobal('SharedArrayBuffer', undefined);
    // A table from a stream, left by an earlier test, would forbid the restart.
    await killWorker();
    const { work, abort } = await whileBusy(await large());
    const waiting = table.toCsv();
    const before = threads.length;
    abort();
    expect(await work).toEqual(failure('cancelled'));
    expect(await waiting).toBe(cleaned);
    expect(threads).toHaveLength(before + 1);
    expect(await recipe.applyRow({ x: null, c: 'b' })).toEqual({ x: 2, c_a: 0, c_b: 1 });
  });

  test('without shared memory lets the work finish, where a restart would lose a table', async () => {
    vi.stubGlobal('SharedArrayBuffer', undefined);
    const streamed = await worker.readCsv(chunksOf(small));
    const table = await large();
    await expect(worker.fit(table, endless.slice(0, 300), { onProgress: () => false })).rejects.toEqual(
      failure('cancelled'),
    );
    expect(await streamed.toCsv()).toBe(small);
  });
});

test('a worker that dies rejects its calls, and the next call recovers what can be', async () => {
  const [table, streamed] = [await worker.readCsv(small), await worker.readCsv(chunksOf(small))];
  const stream = await (await worker.readCsv(generatedCsv('n', 10, String))).toCsvStream();
  const { work } = await whileBusy(await large());
  await killWorker();
  expect(await work).toEqual(failure('worker_failed'));
  await expect(new Response(stream).text()).rejects.toEqual(failure('worker_failed'));
  expect(await table.toCsv()).toBe(small);
  await expect(streamed.toCsv()).rejects.toEqual(failure('worker_failed', /Read it again/));
});
