// Computes the expected values again: npm run reference [FAMILY…]
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Failure, main, root, run } from '../../wasm/toolchain/process.mjs';
import { referencePython } from './python.mjs';

const folder = join(root, 'tests/reference');
const families = readdirSync(join(folder, 'families')).map((file) => parse(file).name);

await main(async () => {
  const asked = process.argv.slice(2);
  const unknown = asked.find((family) => !families.includes(family));
  if (unknown) throw new Failure(`There is no family ${unknown}. There are: ${families.join(', ')}.`);
  const python = await referencePython();
  for (const family of asked.length > 0 ? asked : families) {
    await run(python, ['-B', '-m', `families.${family}`], { cwd: folder });
  }
});
