// What the scripts of package.json do: node wasm/toolchain/tasks.mjs TASK [ARGUMENT…]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumPath } from './browser.mjs';
import { compile, configure } from './cmake.mjs';
import { format, lint } from './lint.mjs';
import { fuzz, testCore, testRaces } from './native.mjs';
import { installPackages } from './packages.mjs';
import { main, run, runInstalled } from './process.mjs';
import { referencePath, stepReference } from './step-reference.mjs';

/** Builds the package into `dist`. The `dev` mode skips the optimiser, which takes most of the time. */
async function buildPackage(mode) {
  const folder = await configure('wasm');
  await compile(folder, mode);
  // Imported late, since it needs the npm packages.
  const { bundle } = await import('./bundle.mjs');
  await bundle(join(folder, mode), { minify: mode === 'release' });
}

async function build() {
  await buildPackage('release');
  await runInstalled('vite', ['build', 'web']);
  await runInstalled('vite', ['build', 'web', '--mode', 'one-file']);
}

const withBrowser = async () => ({ env: { CHROMIUM: await chromiumPath() } });
const testPackage = async (args) => runInstalled('vitest', ['run', ...args], await withBrowser());
const testWeb = async (args) => runInstalled('playwright', ['test', '-c', 'tests/web', ...args], await withBrowser());

const tasks = {
  build,
  'build:dev': () => buildPackage('dev'),
  'build:package': () => buildPackage('release'),
  start: async (args) => {
    await buildPackage('release');
    await runInstalled('vite', ['web', ...args]);
  },
  test: async () => {
    await testCore([]);
    await build();
    await testPackage([]);
    await testWeb([]);
  },
  'test:core': testCore,
  'test:races': testRaces,
  fuzz,
  'test:package': testPackage,
  'test:web': testWeb,
  'test:slow': (args) => testPackage(['-c', 'tests/slow/vitest.config.mjs', ...args]),
  bench: async (args) => {
    await build();
    await run(process.execPath, ['tests/bench/run.mjs', ...args]);
  },
  docs: async () => {
    await buildPackage('dev');
    writeFileSync(referencePath, await stepReference(await import('tablewash')));
  },
  lint,
  format,
};

await main(async () => {
  const [task, ...args] = process.argv.slice(2);
  await installPackages();
  await tasks[task](args);
});
