// Reading, profiling and writing, and the whole job, beside DuckDB-Wasm and native polars.
import { openAsBlob } from 'node:fs';
import { exported, mixed, shapes } from '../data.mjs';
import * as duckdb from '../peers/duckdb.mjs';
import * as polars from '../peers/polars.mjs';
import { steps } from '../peers/whole-job.mjs';

const data = mixed(1e6);

const sum = (numbers) => numbers.reduce((total, value) => total + (value || 0), 0);
const shapeOf = (table) => [table.rowCount, table.columns.length];
const cellsOf = (table) => [...shapeOf(table), sum(table.columns.map(({ missing }) => missing))];
const load = ({ api, bytes }) => api.readCsv(bytes);
const write = ({ table }) => table.toCsvBytes();

/** The shape of what was written, and the sum of the magnitudes in one of its columns. */
async function readBack(bytes, { api }) {
  const table = await api.readCsv(bytes);
  return [...shapeOf(table), sum(table.numbers('income').map(Math.abs))];
}

async function wholeJob({ api, bytes }) {
  const table = await api.readCsv(bytes);
  const fitted = api.fit(table, steps);
  const written = fitted.table.toCsvBytes();
  for (const each of [table, fitted]) each.dispose();
  return written;
}

async function streamedJob({ api, path }) {
  const { table } = api.fit(await api.readCsv(await openAsBlob(path)), steps);
  let size = 0;
  for await (const part of table.toCsvStream()) size += part.length;
  return [table.rowCount, size];
}

const beside = (onDuckDb, onPolars, duckDbTarget, polarsTarget) => [
  { name: 'DuckDB-Wasm', duckdb: onDuckDb, target: duckDbTarget },
  { name: 'polars', python: onPolars, target: polarsTarget },
];

const headline = [
  {
    name: 'load',
    reads: true,
    run: load,
    answer: (table) => [...shapeOf(table), sum(table.numbers('income'))],
    peers: beside(duckdb.load, polars.load, 4),
  },
  {
    name: 'profile',
    run: ({ table }) => table.profile(),
    answer: (profile) => [profile.length, profile.find(({ name }) => name === 'income').mean],
    peers: beside(duckdb.profile, polars.profile, 5),
  },
  { name: 'write', run: write, answer: readBack, peers: beside(duckdb.write, polars.write, 4) },
  {
    name: 'whole job',
    reads: true,
    run: wholeJob,
    answer: readBack,
    tolerance: 1e-5,
    peers: beside(duckdb.wholeJob, polars.wholeJob, 6, 1.25),
  },
];

const onTwoThreads = (job) => ({
  ...job,
  name: `${job.name}, two threads`,
  data,
  peers: [{ name: 'one thread', job: job.name, target: job.name === 'whole job' ? 1.6 : undefined }],
});

const onShape = ([name, shape]) => {
  const separator = name.includes('commas') ? ';' : ',';
  const common = { data: shape, threads: 1 };
  return [
    {
      ...common,
      name: `load ${name}`,
      reads: true,
      run: load,
      answer: cellsOf,
      peers: [{ name: 'polars', python: polars.loadShape(separator) }],
    },
    {
      ...common,
      name: `write ${name}`,
      run: write,
      answer: async (bytes, { api }) => cellsOf(await api.readCsv(bytes)),
      peers: [{ name: 'polars', python: polars.writeShape(separator) }],
    },
  ];
};

const atSize = (rows) => ({
  name: `whole job, ${rows.toLocaleString('en')} rows`,
  data: mixed(rows),
  threads: 1,
  reads: true,
  run: wholeJob,
  answer: readBack,
  tolerance: 1e-5,
  peers: beside(duckdb.wholeJob, polars.wholeJob),
});

export default [
  ...headline.map((job) => ({ ...job, data, threads: 1 })),
  ...headline.map(onTwoThreads),
  ...headline.map((job) => ({ ...job, name: `${job.name}, exported`, data: exported(1e6), threads: 1 })),
  ...[1000, 100_000].map(atSize),
  {
    ...headline[0],
    name: 'import to first result',
    data: mixed(1000),
    threads: 1,
    cold: true,
    peers: beside(duckdb.load, polars.load, 20).slice(0, 1),
  },
  {
    name: 'whole job on 1 GB, streamed',
    data: mixed(10_700_000),
    reads: true,
    streams: true,
    cold: true,
    run: streamedJob,
    answer: (result) => result,
    expect: ([rows, size]) => Math.abs(rows / 10_700_000 - 0.98) < 0.001 && size > 1e9,
  },
  ...Object.entries(shapes).flatMap(onShape),
];
