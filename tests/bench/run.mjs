// Times tablewash beside its peers, and prints a Markdown table. jobs.mjs says how to add a job.
//
//   npm run bench -- [pattern] [--no-peers] [--runs 3] [--threads N] [--cpu] [--list] [--only PATTERN]
//
// The pattern chooses among the jobs and the tables "download size", "every step", "every shape" and "the page".
// `--only` chooses the steps and calls of "every step" and "every shape".
// `--cpu` counts processor time, which is steadier on a busy machine; use it with `--threads 1`.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Failure, main, run } from '../../wasm/toolchain/process.mjs';
import { referencePython } from '../reference/python.mjs';
import { allJobs } from './jobs.mjs';
import { timePage } from './page.mjs';
import { downloadSizes } from './sizes.mjs';
import { sweepShapes, sweepSizes } from './sweep/tables.mjs';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'no-peers': { type: 'boolean', default: false },
    runs: { type: 'string', default: '3' },
    threads: { type: 'string' },
    cpu: { type: 'boolean', default: false },
    only: { type: 'string' },
    list: { type: 'boolean', default: false },
  },
});

async function outcomeOf(program, script, task, env) {
  const printed = await run(program, [`tests/bench/${script}`, JSON.stringify(task)], { capture: true, env });
  return JSON.parse(printed.split('\n').findLast((line) => line.startsWith('{"seconds"')));
}

async function measure(job, peer) {
  const task = { runs: Number(flags.runs), threads: Number(flags.threads ?? job.threads), cpu: flags.cpu };
  if (!peer?.python) return outcomeOf(process.execPath, 'measure.mjs', { ...task, name: job.name, peer: peer?.name });
  const limits = ['OMP_NUM_THREADS', 'OPENBLAS_NUM_THREADS', 'NUMBA_NUM_THREADS', 'POLARS_MAX_THREADS'];
  const env = Object.fromEntries(limits.map((name) => [name, `${task.threads}`]));
  // These would hold OpenBLAS to slower kernels.
  Object.assign(env, { OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined });
  return outcomeOf(await referencePython(), 'measure.py', { ...task, ...peer.python, path: job.data.path() }, env);
}

function agree(ours, theirs, tolerance) {
  if (typeof ours === 'number') return Math.abs(ours - theirs) <= tolerance * Math.max(1, Math.abs(theirs));
  if (!ours || !theirs || Object.keys(ours).length !== Object.keys(theirs).length) return false;
  return Object.keys(ours).every((key) => agree(ours[key], theirs[key], tolerance));
}

function requireRight(isRight, job, ...outcomes) {
  const answers = outcomes.map(({ answer }) => JSON.stringify(answer)).join(' against ');
  if (!isRight) throw new Failure(`${job.name}: the answer is wrong: ${answers}`);
}

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const figures = ({ seconds, peakMiB }) => [seconds.toPrecision(3), Math.round(peakMiB)];

function ratioCells(ours, theirs, target) {
  const ratio = theirs.seconds / ours.seconds;
  return [`${ratio.toFixed(2)}×`, target ? `${target}×${ratio < target ? ' missed' : ''}` : ''];
}

/** A peer with `job` is another of our own jobs. */
async function report(job, measured) {
  job.data.path();
  const ours = await measure(job);
  measured.set(job.name, ours);
  requireRight(job.expect?.(ours.answer) ?? true, job, ours);
  const own = [job.name, job.data.rows.toLocaleString('en'), flags.threads ?? job.threads, ...figures(ours)];
  const peers = job.peers.filter((peer) => (peer.job ? measured.has(peer.job) : !flags['no-peers']));
  if (peers.length === 0) row(...own, '', '', '', '', '');
  for (const peer of peers) {
    const theirs = measured.get(peer.job) ?? (await measure(job, peer));
    requireRight((job.check ?? agree)(ours.answer, theirs.answer, job.tolerance ?? 1e-6), job, ours, theirs);
    row(...own, peer.name, ...figures(theirs), ...ratioCells(ours, theirs, peer.target));
  }
}

await main(async () => {
  const pattern = new RegExp(positionals[0] ?? '', 'i');
  const jobs = (await allJobs()).filter(({ name }) => pattern.test(name));
  if (flags.list) return console.log(jobs.map(({ name }) => name).join('\n'));
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}. The best of ${flags.runs} runs.\n`,
  );
  const titles = ['Job', 'Rows', 'Threads', 'Seconds', 'Peak MiB', 'Peer', 'Its seconds', 'Its MiB', 'Ratio', 'Target'];
  if (jobs.length > 0) for (const cells of [titles, titles.map(() => '---')]) row(...cells);
  const measured = new Map();
  for (const job of jobs) await main(() => report(job, measured));
  if (pattern.test('download size')) console.log(`\n${downloadSizes()}`);
  const settings = { printRow: row, only: flags.only, threads: Number(flags.threads ?? 2) };
  const tables = {
    'every step': () => sweepSizes(settings),
    'every shape': () => sweepShapes(settings),
    'the page': () => timePage(row),
  };
  for (const [name, print] of Object.entries(tables)) {
    if (!pattern.test(name)) continue;
    console.log();
    await main(print);
  }
});
