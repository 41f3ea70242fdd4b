// Times every step in the manifest, with its own example, and the calls beside the steps, at three sizes. Each figure
// is the first run in a new process.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { run } from '../../wasm/toolchain/process.mjs';
import { dataset } from './data.mjs';

const sizes = [1000, 100_000, 1_000_000];
const target = 'churned';
const numbers = ['age', 'income', 'visits', 'spend'];

/** The columns of docs/customers.csv, which the examples name. */
const customers = (rows) =>
  dataset('customers', rows, (draw) => ({
    header: 'id,name,age,income,visits,spend,city,plan,member,joined,fee,churned'.split(','),
    line(index) {
      const [age, visits] = [19 + draw.below(54), 1 + draw.below(24)];
      return [
        index + 1,
        `Customer ${index}`,
        draw.gap(0.1, age),
        draw.gap(0.08, Math.round(Math.exp(10.2 + 0.3 * draw.normal()) + 350 * age)),
        visits,
        (visits * (9 + 20 * draw.uniform())).toFixed(2),
        draw.gap(0.05, draw.pick(['Oslo', 'Lima', 'Pune', 'Accra', 'Perth'])),
        draw.pick(['basic', 'plus', 'pro']),
        draw.pick(['true', 'false']),
        new Date(1.6e12 + draw.below(1200) * 864e5).toISOString().slice(0, 10),
        `$${draw.pick([5, 12, 30])}.00`,
        draw.uniform() < (visits < 9 ? 0.5 : 0.1) ? 'yes' : 'no',
      ];
    },
  }));

const calls = {
  profile: (_, table) => table.profile(),
  advise: (api, table) => api.advise(table, { target }),
  split: (api, table) => api.split(table, { test: 0.2, stratify: target }),
  compareImputers: (api, table) => api.compareImputers(table, { column: 'income', target }),
  compareTransforms: (api, table) => api.compareTransforms(table, { target: 'spend' }),
  correlations: (api, table) => api.correlations(table, { columns: numbers }),
  missingMap: (api, table) => api.missingMap(table, { columns: numbers }),
  scatter: (api, table) => api.scatter(table, { x: 'visits', y: 'spend' }),
};

async function timeOne(name, path) {
  const api = await import('tablewash');
  const example = (await api.manifest()).find((step) => step.name === name)?.example;
  const table = await api.readCsv(readFileSync(path));
  const start = performance.now();
  if (example) api.fit(table, [{ step: name, ...JSON.parse(example) }], { target });
  else calls[name](api, table);
  console.log(JSON.stringify([performance.now() - start, process.resourceUsage().maxRSS / 1024]));
}

export async function sweep(printRow) {
  const { manifest } = await import('tablewash');
  const titles = ['Step or call', ...sizes.map((rows) => `${rows.toLocaleString('en')} rows, ms`), 'Peak MiB'];
  printRow(...titles);
  printRow(...titles.map(() => '---'));
  for (const name of [...(await manifest()).map((step) => step.name), ...Object.keys(calls)]) {
    const outcomes = [];
    for (const rows of sizes) {
      const args = [fileURLToPath(import.meta.url), name, customers(rows).path()];
      outcomes.push(JSON.parse(await run(process.execPath, args, { capture: true })));
    }
    printRow(
      `\`${name}\``,
      ...outcomes.map(([ms]) => Math.ceil(ms).toLocaleString('en')),
      Math.round(outcomes.at(-1)[1]),
    );
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await timeOne(...process.argv.slice(2));
