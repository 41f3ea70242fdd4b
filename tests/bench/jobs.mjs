// Each file in jobs/ exports a list of jobs:
//
//   name, data      `data` comes from data.mjs
//   threads         for tablewash and its peers; by default, 2
//   steps, fit      what is timed is `fit(table, steps, fit)`, and the result is its table; or else
//   run             `({ api, table, bytes, path, prepared }) => result` is timed
//   prepare         `(the same) => prepared` is not timed
//   reads           the job reads the file itself, so no `table` is made for it
//   streams         the job takes the file from `path`, so no `bytes` are read for it
//   cold            the time runs from before the import, and the job runs once
//   peakKiB         `(result) =>` the peak memory, for work that is done in another process
//   answer          `(result, { api, table }) =>` numbers, in a list or by name, that show the work was done
//   check           `(ours, theirs) =>` whether the answers agree; by default, to within `tolerance` (1e-6)
//   expect          `(ours) =>` whether the answer is right, for a job with no peer
//   peers           [{ name, target, python or duckdb }], where `target` is how many times faster we aim to be
//
// `python` is `{ setup, run, answer }`: two blocks of statements and an expression, which know the file as `path`.
// `duckdb` is `{ prepare, run, answer }`: functions of `{ query, db }`, which know the file as 'data.csv'.
import { readdirSync } from 'node:fs';

export async function allJobs() {
  const folder = new URL('jobs/', import.meta.url);
  const lists = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder))));
  return lists.flatMap((list) => list.default).map((job) => ({ threads: 2, peers: [], ...job }));
}
