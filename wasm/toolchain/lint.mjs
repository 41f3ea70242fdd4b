import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { configure } from './cmake.mjs';
import { cacheFolder } from './conda.mjs';
import { Failure, root, run, runInstalled } from './process.mjs';
import { toolchain } from './toolchain.mjs';

const isCpp = (file) => /\.[ch]pp$/.test(file);
const isScript = (file) => /\.(m?[jt]sx?|json|css)$/.test(file);
const read = (file) => readFileSync(join(root, file), 'utf8');

/** The project's files under these paths, or those that differ from `main` for `--changed`. */
async function listFiles(args) {
  const git = async (...words) => (await run('git', words, { capture: true })).split('\n');
  const paths = args.filter((arg) => arg !== '--changed');
  const known = args.includes('--changed') ? ['diff', '--name-only', '--merge-base', 'main'] : ['ls-files'];
  const files = [
    ...(await git(...known, '--', ...paths)),
    ...(await git('ls-files', '-o', '--exclude-standard', ...paths)),
  ];
  return files.filter((file) => file && existsSync(join(root, file)));
}

/** A source file and the project's headers that it includes, at any depth. */
function withHeaders(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, name] of read(file).matchAll(/^#include "(.+)"/gm)) {
    const places = [dirname(file), 'core', 'tests/core'].map((folder) => join(folder, name));
    const header = places.find((place) => existsSync(join(root, place)));
    if (header) withHeaders(header, found);
  }
  return found;
}

/** The compiler's flags for a source file, with the headers of Emscripten's own system for the bindings. */
async function tidyFlags(env) {
  const native = await configure('native', ['-DTESTS=']);
  const cache = (await run('em-config', ['CACHE'], { env, capture: true })).trim();
  const [{ command }] = JSON.parse(readFileSync(join(native, 'compile_commands.json'), 'utf8'));
  const shared = [
    '-std=c++20',
    '-Wall',
    '-Wextra',
    '-Icore',
    `-isystem${native}/libraries`,
    ...command.match(/-D\S+/g),
  ];
  const wasm = ['--target=wasm32-unknown-emscripten', `--sysroot=${cache}/sysroot`, '-msimd128', '-pthread'];
  return (file) =>
    file.startsWith('wasm/')
      ? ['--', ...shared, ...wasm, '-fwasm-exceptions', '-Xclang', '-iwithsysroot/include/compat']
      : ['-p', native];
}

/** Runs clang-tidy on the sources that it has not already passed with the same content and headers. */
async function tidy(sources, env) {
  const passed = join(cacheFolder, 'tidy');
  mkdirSync(passed, { recursive: true });
  const mark = (file) => {
    const content = [env.CMAKE_PREFIX_PATH, ...['.clang-tidy', ...withHeaders(file)].map(read)].join('\0');
    return join(passed, createHash('sha256').update(content).digest('hex'));
  };
  const queue = sources.map((file) => [file, mark(file)]).filter(([, path]) => !existsSync(path));
  if (queue.length === 0) return;

  const flags = await tidyFlags(env);
  const findings = [];
  const drain = async () => {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [file, path] = next;
      await run('clang-tidy', ['--quiet', file, ...flags(file)], { env, capture: true }).then(
        () => writeFileSync(path, ''),
        (error) => findings.push(error.message),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  if (findings.length > 0) throw new Failure(findings.join('\n'));
}

/** Checks the format, the lint rules and the types of these paths, or of the whole project. Reports every finding. */
export async function lint(args) {
  const env = await toolchain();
  const files = await listFiles(args.map((arg) => (arg.startsWith('-') ? arg : relative(root, arg) || '.')));
  const [cpp, scripts] = [files.filter(isCpp), files.filter(isScript)];
  const checks = [
    () => cpp.length > 0 && run('clang-format', ['--dry-run', '--Werror', ...cpp], { env }),
    () =>
      scripts.length > 0 &&
      runInstalled('biome', ['check', '--error-on-warnings', '--no-errors-on-unmatched', ...scripts]),
    () => scripts.some((file) => /^(wasm|web)\/.*\.tsx?$/.test(file)) && runInstalled('tsc', ['-p', '.']),
    () =>
      tidy(
        cpp.filter((file) => file.endsWith('.cpp')),
        env,
      ),
  ];
  const failures = [];
  for (const check of checks) await Promise.resolve(check()).catch((error) => failures.push(error.message));
  if (failures.length > 0) throw new Failure(failures.join('\n'));
}

/** Rewrites these paths, or the whole project, in the project's format. */
export async function format(args) {
  const files = await listFiles(args);
  const [cpp, scripts] = [files.filter(isCpp), files.filter(isScript)];
  if (cpp.length > 0) await run('clang-format', ['-i', ...cpp], { env: await toolchain() });
  if (scripts.length > 0) {
    await runInstalled('biome', ['check', '--write', '--linter-enabled=false', '--no-errors-on-unmatched', ...scripts]);
  }
}
