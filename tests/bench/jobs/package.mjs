// What an app and a script pay: one row before a prediction, a stream, and the command line from start to exit.
import { execFileSync } from 'node:child_process';
import { createReadStream, statSync, writeFileSync } from 'node:fs';
import { mixed } from '../data.mjs';
import { steps as wholeJob } from '../peers/whole-job.mjs';

/** Duplicates cannot be found a row or a batch at a time. */
const steps = wholeJob.filter(({ step }) => step !== 'rows.dedupe');
const calls = 10_000;

/** Node has no call for a child's peak memory, so the child prints its own as it exits. */
const printPeak = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

const onTheCommandLine = (rows) => ({
  name: `whole job on the command line, ${rows.toLocaleString('en')} rows`,
  data: mixed(rows),
  reads: true,
  streams: true,
  prepare: () => writeFileSync('build/bench/steps.json', JSON.stringify(wholeJob)),
  run({ path }) {
    const args = ['clean', path, '--steps', 'build/bench/steps.json', '-q', '-o', 'build/bench/clean.csv'];
    return execFileSync(process.execPath, ['--import', printPeak, 'dist/cli.js', ...args], { encoding: 'utf8' });
  },
  peakKiB: (printed) => Number(printed.trim().split('\n').at(-1)),
  answer: (_, { path }) => statSync('build/bench/clean.csv').size / statSync(path).size,
  expect: (growth) => growth > 1,
});

export default [
  ...[1000, 1_000_000].map(onTheCommandLine),
  {
    // Under 1 s is under 0.1 ms a row.
    name: 'applyRow, 10,000 calls',
    data: mixed(calls),
    threads: 1,
    prepare: ({ api, table }) => ({ ...api.fit(table, steps), rows: table.toRows() }),
    run: ({ prepared: { recipe, rows, table } }) => ({ table, applied: rows.map((row) => recipe.applyRow(row)) }),
    answer: ({ table, applied }) => [
      applied.length,
      Number(JSON.stringify(applied) === JSON.stringify(table.toRows())),
    ],
    expect: ([rows, isSame]) => rows === calls && isSame === 1,
  },
  {
    name: 'applyStream',
    data: mixed(1_000_000),
    reads: true,
    streams: true,
    prepare: async ({ api, path }) =>
      api.fit(await api.readCsv(createReadStream(path), { maxRows: 50_000 }), steps).recipe,
    async run({ prepared: recipe, path }) {
      let rows;
      const onReport = ({ rowsWritten }) => {
        rows = rowsWritten;
      };
      await recipe
        .applyStream(createReadStream(path, { highWaterMark: 1 << 20 }), { onReport })
        .pipeTo(new WritableStream());
      return rows;
    },
    answer: (rows) => rows,
    expect: (rows) => rows === 1_000_000,
  },
];
