// The native builds of the core, which exist to be run under sanitizers.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { compile, configure } from './cmake.mjs';
import { Failure, root, run } from './process.mjs';

const env = { UBSAN_OPTIONS: 'print_stacktrace=1', TSAN_OPTIONS: 'halt_on_error=1' };

/** The leading words choose tests by their path under tests/core; from the first other one on, they are Catch2's. */
async function runTests(build, definitions, args) {
  const first = args.findIndex((arg) => !/^\w[\w/.]*$/.test(arg));
  const paths = first === -1 ? args : args.slice(0, first);
  const folder = await configure(build, [`-DTESTS=${paths.join(';')}`, ...definitions]);
  await compile(folder, 'core_tests');
  await run(join(folder, 'core_tests'), args.slice(paths.length), { env });
}

export const testCore = (args) => runTests('native', [], args);

export const testRaces = (args) => runTests('races', ['-DSANITIZE=thread'], args);

/** Fuzzes one parser of tests/fuzz. Its corpus and its findings stay in build/fuzz. */
export async function fuzz([name, seconds = '1200']) {
  if (!existsSync(join(root, `tests/fuzz/${name}.cpp`))) {
    throw new Failure('Usage: npm run fuzz -- csv|formula|recipe [SECONDS]');
  }
  const folder = await configure('fuzz', ['-DSANITIZE=address,undefined,fuzzer-no-link']);
  await compile(folder, `fuzz_${name}`);
  const corpus = join(folder, `corpus-${name}`);
  mkdirSync(corpus, { recursive: true });
  const words = `tests/fuzz/${name}.dict`;
  const limits = [`-max_total_time=${seconds}`, '-timeout=20', '-max_len=1000', '-len_control=0'];
  const dictionary = existsSync(join(root, words)) ? [`-dict=${words}`] : [];
  await run(join(folder, `fuzz_${name}`), [corpus, `-artifact_prefix=${corpus}-`, ...limits, ...dictionary], { env });
}
