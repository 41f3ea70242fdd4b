import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { root } from '../../../wasm/toolchain/process.mjs';

/**
 * What `work(tablewash, argument)` returns in a process of its own, whose engine and JavaScript heap may each take
 * `megabytes`. It is sent as text, so it can use nothing around it. Past `seconds` the process is ended.
 */
export function underCap({ megabytes, seconds = 60, threads = 2, argument }, work) {
  const script = `const tablewash = await import('tablewash');
    tablewash.configure({ threads: ${threads} });
    console.log(JSON.stringify(await (${work})(tablewash, ${JSON.stringify(argument)})));`;
  const caps = [`--wasm-max-mem-pages=${megabytes * 16}`, `--max-old-space-size=${megabytes}`];
  return promisify(execFile)(process.execPath, [...caps, '--input-type=module', '-e', script], {
    cwd: root,
    timeout: seconds * 1000,
  }).then(({ stdout }) => JSON.parse(stdout));
}
