// Times one job for tablewash or for DuckDB-Wasm, in a process of its own, and prints the outcome as JSON.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { allJobs } from './jobs.mjs';

const { name, peer, runs, threads, cpu } = JSON.parse(process.argv[2]);
const job = (await allJobs()).find((each) => each.name === name);
const path = job.data.path();
const bytes = job.streams && !peer ? undefined : readFileSync(path);

function now() {
  const { user, system } = process.cpuUsage();
  return cpu ? (user + system) / 1e6 : performance.now() / 1e3;
}

async function startTablewash() {
  const api = await import('tablewash');
  api.configure({ threads });
  await api.status();
  const context = { api, bytes, path, table: job.reads ? undefined : await api.readCsv(bytes) };
  context.prepared = await job.prepare?.(context);
  return {
    run: () => (job.run ? job.run(context) : api.fit(context.table, job.steps, job.fit).table),
    answer: (result) => job.answer?.(result, context),
    clear: (result) => result?.dispose?.(),
  };
}

async function startDuckDb() {
  const require = createRequire(import.meta.url);
  const duckdb = require('@duckdb/duckdb-wasm/dist/duckdb-node-blocking.cjs');
  const bundle = (build) => ({ mainModule: require.resolve(`@duckdb/duckdb-wasm/dist/duckdb-${build}.wasm`) });
  const db = await duckdb.createDuckDB(
    { mvp: bundle('mvp'), eh: bundle('eh') },
    new duckdb.VoidLogger(),
    duckdb.NODE_RUNTIME,
  );
  await db.instantiate();
  const connection = db.connect();
  const context = { db, query: (sql) => connection.query(sql).toArray() };

  context.query('SET autoinstall_known_extensions = false');
  db.registerFileBuffer('data.csv', bytes);
  const { prepare, run, answer } = job.peers.find((each) => each.name === peer).duckdb;
  prepare?.(context);
  return {
    run: () => run(context),
    answer: (result) => answer?.(result, context),
    clear: () => context.query('DROP TABLE IF EXISTS made'),
  };
}

const launched = now();
const work = await (peer ? startDuckDb() : startTablewash());
const outcome = { seconds: Number.POSITIVE_INFINITY };
for (let round = 0; round < (job.cold ? 1 : runs); round++) {
  const start = job.cold ? launched : now();
  const result = await work.run();
  outcome.seconds = Math.min(outcome.seconds, now() - start);
  outcome.peakMiB ??= (job.peakKiB?.(result) ?? process.resourceUsage().maxRSS) / 1024;
  outcome.answer ??= await work.answer(result);
  work.clear(result);
}
console.log(JSON.stringify(outcome, (_, value) => (typeof value === 'bigint' ? Number(value) : value)));
