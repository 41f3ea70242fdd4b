// Times steps and calls on one file, once each, and prints their outcomes as JSON.
import { readFileSync } from 'node:fs';
import * as api from 'tablewash';
import { callOfStep, calls } from './calls.mjs';
import { copiesOf } from './customers.mjs';

const { names, path, threads } = JSON.parse(process.argv[2]);
api.configure({ threads });
const steps = await api.manifest();
const bytes = readFileSync(path);
// Reading is timed in a process that has read nothing yet.
const table = names.join() === 'readCsv' ? undefined : await api.readCsv(bytes);
const present = new Set(table?.columns.map(({ name }) => name));
const all = (columns) => columns.flatMap(copiesOf).filter((name) => present.has(name));

async function outcomeOf(call) {
  try {
    const work = await call({ api, table, bytes, all });
    const start = performance.now();
    const result = await work();
    const outcome = { ms: performance.now() - start, peakMiB: process.resourceUsage().maxRSS / 1024 };
    result?.dispose?.();
    return outcome;
  } catch (error) {
    if (!(error instanceof api.TablewashError)) throw error;
    return { refusal: error.message };
  }
}

const outcomes = [];
for (const name of names)
  outcomes.push(await outcomeOf(calls[name] ?? callOfStep(steps.find((step) => step.name === name))));
console.log(JSON.stringify(outcomes));
