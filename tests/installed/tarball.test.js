// The packed package, installed into an empty project, with no configuration.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { run, runInstalled } from '../../wasm/toolchain/process.mjs';
import { toolchain } from '../../wasm/toolchain/toolchain.mjs';
import { isolation, outcomeAt, serveFolder } from './support/browser.js';
import { expected } from './support/expected.js';
import { pack, projectWith } from './support/project.js';

let tarball;
let project;
beforeAll(async () => {
  tarball = await pack();
  project = await projectWith(tarball);
});

const inProject = (options) => ({ cwd: project, capture: true, ...options });

describe('under Node, exiting by itself', () => {
  const outcomeOf = async (node, script, env) => JSON.parse(await run(node, [script], inProject({ env })));

  test.each(['import.mjs', 'require.cjs'])('%s', async (script) => {
    expect(await outcomeOf(process.execPath, script)).toEqual(expected(2, 2));
  });

  // Emscripten brings conda-forge's newest Node with it.
  test.each(['import.mjs', 'require.cjs'])("%s on the toolchain's Node", async (script) => {
    expect(await outcomeOf('node', script, await toolchain())).toEqual(expected(2, 2));
  });

  test('bundled for a server', async () => {
    await esbuild.build({
      absWorkingDir: project,
      entryPoints: ['require.cjs'],
      bundle: true,
      platform: 'node',
      outfile: 'server.cjs',
    });
    expect(await outcomeOf(process.execPath, 'server.cjs')).toEqual(expected(2, 2));
  });

  test('the command is installed', async () => {
    expect(await run('npx', ['--no', '--', 'tablewash', '--help'], inProject())).toMatch(/^Usage: tablewash/);
  });

  test('toArrow says what to install', async () => {
    const script =
      "require('tablewash').fromRows([{ a: 1 }]).then((t) => t.toArrow()).catch((e) => console.log(e.message))";
    expect(await run(process.execPath, ['-e', script], inProject())).toMatch(/npm install apache-arrow/);
  });
});

describe('in a browser', () => {
  async function expectToRun(folder, page) {
    expect(await outcomeAt((await serveFolder(folder)) + page)).toEqual(expected(1, 1));
    expect(await outcomeAt((await serveFolder(folder, isolation)) + page)).toEqual(expected(1, 2));
  }
  const bundleByEsbuild = () =>
    esbuild.build({ absWorkingDir: project, entryPoints: ['both.mjs'], bundle: true, outfile: 'main.js' });

  test('as a plain module', () => expectToRun(project, 'plain.html'));

  test("from Vite's development server", async () => {
    const server = await vite.createServer({ root: project, logLevel: 'warn', server: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    await server.listen();
    expect(await outcomeAt(server.resolvedUrls.local[0])).toEqual(expected(1, 1));
  });

  test('built by Vite', async () => {
    await vite.build({ root: project, logLevel: 'error' });
    await expectToRun(join(project, 'dist'), 'index.html');
  });

  test('built by webpack', async () => {
    const stats = await promisify(webpack)({
      mode: 'production',
      context: project,
      entry: './both.mjs',
      output: { path: project },
    });
    const { errors, warnings } = stats.toJson();
    const isAboutSize = /size limit|performance recommendations/;
    expect(
      [...errors, ...warnings].map(({ message }) => message).filter((message) => !isAboutSize.test(message)),
    ).toEqual([]);
    await expectToRun(project, 'bundled.html');
  });

  test('built by esbuild', async () => {
    expect((await bundleByEsbuild()).warnings).toEqual([]);
    await expectToRun(project, 'bundled.html');
  });

  test('opened from a file', async () => {
    await bundleByEsbuild();
    expect(await outcomeAt(pathToFileURL(join(project, 'bundled.html')).href)).toEqual(expected(1, 1));
  });

  describe('under a policy that forbids blob: workers', () => {
    const headers = {
      ...isolation,
      'Content-Security-Policy': "default-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'",
    };
    async function outcomeWith(settings) {
      const script = `import * as worker from './node_modules/tablewash/dist/worker.js';
        import { job } from './job.mjs';
        worker.configure(${JSON.stringify(settings)});
        globalThis.outcome = job(worker).catch((error) => error.message);`;
      writeFileSync(join(project, 'strict.mjs'), script);
      writeFileSync(join(project, 'strict.html'), '<script type="module" src="strict.mjs"></script>');
      return outcomeAt(`${await serveFolder(project, headers)}strict.html`);
    }

    test('the error names the way out', async () => {
      expect(await outcomeWith({})).toMatch(/worker-src blob:.*workerUrl/);
    });

    test('the worker and the wasm can be hosted as files', async () => {
      const [workerUrl, wasmUrl] = ['worker.js', 'threads.wasm'].map(
        (file) => `node_modules/tablewash/dist/tablewash-${file}`,
      );
      expect(await outcomeWith({ threads: 2, workerUrl, wasmUrl })).toEqual(expected(1, 2).worker);
    });
  });
});

describe('its types', () => {
  test.each(['nodenext', 'preserve'])('refuse a wrong step or option, with module %s', async (module) => {
    copyFileSync(new URL('typed.ts', import.meta.url), join(project, 'typed.ts'));
    const flags = ['--noEmit', '--strict', '--module', module, '--target', 'es2022', '--lib', 'es2022,dom'];
    expect(await runInstalled('tsc', [...flags, 'typed.ts'], inProject())).toBe('');
  });

  test("carry each option's help", () => {
    const declarations = readFileSync(join(project, 'node_modules/tablewash/dist/types/generated/steps.d.ts'), 'utf8');
    expect(declarations).toMatch(/\/\*\* .+ By default, `1\.5`\. \*\/\s+fold\?: number;/);
  });

  test('pass @arethetypeswrong/cli', async () => {
    expect(await runInstalled('attw', [tarball], inProject())).toMatch(/No problems found/);
  });
});

test('publint finds nothing', async () => {
  expect(await runInstalled('publint', ['run', tarball, '--strict'], inProject())).toMatch(/All good/);
});
