// Every example in the README and the docs, run in a project that has installed the package and has customers.csv.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { root, run } from '../../wasm/toolchain/process.mjs';
import { pack, projectWith } from './support/project.js';

const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);

/** In a page, these come from a file input. */
const prelude = `import { openAsBlob as openExample } from 'node:fs';
globalThis.file = globalThis.nextFile = await openExample('customers.csv');\n`;

/** Commands that set the project up, or run until they are stopped. Other tests cover them. */
const untested = /^(npm|git|cd|node|spark-submit|npx tablewash serve|tablewash serve)\b.*$/gm;

function blocksOf(page) {
  const text = readFileSync(join(root, page), 'utf8');
  return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split('\n').length,
  }));
}

/** A script that imports nothing goes on from the one before it, in a scope of its own. */
function examplesOf(page) {
  const examples = [];
  for (const block of blocksOf(page)) {
    const isScript = ['js', 'ts'].includes(block.language);
    const earlier = examples.findLast(({ parts }) => parts);
    if (isScript && earlier && !/^import /m.test(block.code)) earlier.parts.push(block.code);
    else if (isScript) examples.push({ ...block, parts: [block.code] });
    else if (['sh', 'json'].includes(block.language)) examples.push(block);
  }
  return examples;
}

let project;
beforeAll(async () => {
  project = await projectWith(await pack(), join(root, 'node_modules/apache-arrow'));
});

async function runExample({ language, code, parts }) {
  const env = { PATH: [join(project, 'node_modules/.bin'), process.env.PATH].join(delimiter) };
  const options = { cwd: project, capture: true, env };
  if (language === 'json') return JSON.parse(code);
  if (language === 'sh') return run('bash', ['-euo', 'pipefail', '-c', code.replace(untested, '')], options);
  const program = prelude + parts.join('{\n') + '}'.repeat(parts.length - 1);
  writeFileSync(join(project, 'example.mjs'), transformSync(program, { loader: 'ts', target: 'node20' }).code);
  return run(process.execPath, ['example.mjs'], options);
}

describe.each(pages.filter((page) => examplesOf(page).length > 0))('%s', (page) => {
  beforeAll(() => cpSync(join(root, 'docs/customers.csv'), join(project, 'customers.csv')));

  // The step reference runs its own examples as it is generated.
  const examples = examplesOf(page).filter(({ language }) => language !== 'json' || page !== 'docs/steps.md');
  test.each(examples)('the $language on line $line', async (example) => {
    await expect(runExample(example)).resolves.toBeDefined();
  });
});
