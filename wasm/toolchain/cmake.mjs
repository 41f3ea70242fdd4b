import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root, run } from './process.mjs';
import { toolchain } from './toolchain.mjs';

/** Configures `build/wasm`, or a native build under any other name, unless it is already configured in this way. Returns the folder. */
export async function configure(platform, definitions = []) {
  const env = await toolchain();
  const folder = join(root, 'build', platform);
  const stamp = join(folder, 'configured.json');
  const wanted = { toolchain: env.CMAKE_PREFIX_PATH, definitions };
  const present = existsSync(stamp) ? JSON.parse(readFileSync(stamp, 'utf8')) : undefined;
  if (JSON.stringify(present) === JSON.stringify(wanted)) return folder;

  if (present?.toolchain !== wanted.toolchain) rmSync(folder, { recursive: true, force: true });
  const command = [...(platform === 'wasm' ? ['emcmake'] : []), 'cmake', '-G', 'Ninja', '-B', folder, ...definitions];
  await run(command[0], command.slice(1), { env, capture: true });
  writeFileSync(stamp, JSON.stringify(wanted));
  return folder;
}

/** Builds what has changed of a target. */
export async function compile(folder, target) {
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  const quiet = process.stdout.isTTY ? [] : ['--quiet'];
  await run('ninja', ['-C', folder, '-j', jobs, '-k', '3', ...quiet, target], { env: await toolchain() });
}
