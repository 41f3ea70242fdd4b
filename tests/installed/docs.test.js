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

/** An import, which may stand only at the top of a module, as a statement that may stand anywhere. */
const importedLate = (code) =>
  code.replace(/^import (.+?) from ('.+?');/gms, (_, names, from) => {
    const pattern = names.startsWith('* as ')
      ? names.slice(5)
      : names.replace(/^\w+$/, '{ default: $& }').replaceAll(' as ', ': ');
    return `const ${pattern.replace(/\btype \w+,?/g, '')} = await import(${from});`;
  });

/** A page's scripts are one program, in which each goes on from those before it, in a scope of its own. */
function examplesOf(page) {
  const blocks = blocksOf(page);
  const scripts = blocks.filter(({ language }) => ['js', 'ts'].includes(language));
  const code = scripts.map((script) => `{\n${importedLate(script.code)}`).join('') + '}'.repeat(scripts.length);
  const others = blocks.filter(({ language }) => ['sh', 'json'].includes(language));
  return scripts.length > 0 ? [...others, { language: 'scripts', code, line: scripts[0].line }] : others;
}

let project;
beforeAll(async () => {
  project = await projectWith(await pack(), join(root, 'node_modules/apache-arrow'));
});

async function runExample({ language, code }) {
  const env = { PATH: [join(project, 'node_modules/.bin'), process.env.PATH].join(delimiter) };
  const options = { cwd: project, capture: true, env };
  if (language === 'json') return JSON.parse(code);
  if (language === 'sh') return run('bash', ['-euo', 'pipefail', '-c', code.replace(untested, '')], options);
  writeFileSync(join(project, 'example.mjs'), transformSync(prelude + code, { loader: 'ts', target: 'node20' }).code);
  return run(process.execPath, ['example.mjs'], options);
}

describe.each(pages.filter((page) => examplesOf(page).length > 0))('%s', (page) => {
  beforeAll(() => cpSync(join(root, 'docs/customers.csv'), join(project, 'customers.csv')));

  // The step reference runs its own examples as it is generated.
  const examples = examplesOf(page).filter(({ language }) => language !== 'json' || page !== 'docs/steps.md');
  test.each(examples)('$language from line $line', async (example) => {
    await expect(runExample(example)).resolves.toBeDefined();
  });
});
