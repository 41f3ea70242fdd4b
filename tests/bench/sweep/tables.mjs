// Times every step in the manifest, with its own example, and the calls beside the steps: at three sizes, and on tables
// of several shapes. A table lists the rows that take 0.1 s or more somewhere or, with `only`, all that match it.
import { Failure, run } from '../../../wasm/toolchain/process.mjs';
import { calls } from './calls.mjs';
import { customers, shapes } from './customers.mjs';

const sizes = [1000, 100_000, 1_000_000];
const slowMs = 100;

async function namesMatching(only) {
  const { manifest } = await import('tablewash');
  const names = [...(await manifest()).map(({ name }) => name), ...Object.keys(calls)];
  return names.filter((name) => new RegExp(only ?? '').test(name));
}

async function measure(names, data, threads) {
  const task = JSON.stringify({ names, path: data.path(), threads });
  return JSON.parse(await run(process.execPath, ['tests/bench/sweep/measure.mjs', task], { capture: true }));
}

const whole = (number) => Math.ceil(number).toLocaleString('en');
const timeCell = ({ ms, refusal }) => (refusal ? '–' : whole(ms));

/** `rows` are `{ name, outcomes }`, and `cellsOf(outcomes)` fills the columns under `titles`. */
function printTable({ printRow, only }, titles, rows, cellsOf) {
  const shown = rows.filter(({ outcomes }) => only !== undefined || outcomes.some(({ ms }) => ms >= slowMs));
  printRow('Step or call', ...titles);
  printRow('---', ...titles.map(() => '---'));
  for (const { name, outcomes } of shown) printRow(`\`${name}\``, ...cellsOf(outcomes));
  if (shown.length < rows.length) console.log(`\nThe other ${rows.length - shown.length} never take ${slowMs} ms.`);
}

/** Each figure is the first run in a new process. */
export async function sweepSizes(settings) {
  const rows = [];
  for (const name of await namesMatching(settings.only)) {
    const outcomes = [];
    for (const size of sizes) outcomes.push(...(await measure([name], customers(size), settings.threads)));
    const refused = outcomes.find(({ refusal }) => refusal);
    if (refused) throw new Failure(`${name}: ${refused.refusal}`);
    rows.push({ name, outcomes });
  }
  const titles = [...sizes.map((size) => `${whole(size)} rows, ms`), 'Peak MiB'];
  printTable(settings, titles, rows, (outcomes) => [...outcomes.map(timeCell), whole(outcomes.at(-1).peakMiB)]);
}

/** Each shape has a process, in which the steps and calls run one after another. */
export async function sweepShapes(settings) {
  const names = await namesMatching(settings.only);
  const byShape = [];
  for (const data of Object.values(shapes)) byShape.push(await measure(names, data, settings.threads));
  const rows = names.map((name, index) => ({ name, outcomes: byShape.map((outcomes) => outcomes[index]) }));
  const titles = Object.keys(shapes).map((shape) => shape[0].toUpperCase() + shape.slice(1));
  printTable(settings, titles, rows, (outcomes) => outcomes.map(timeCell));
  console.log('\nIn ms. A dash is a refusal, such as that of text by a step that needs numbers.');
}
