import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { root, run } from '../../../wasm/toolchain/process.mjs';

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder outside the checkout, which is removed after the file's tests. */
export function temporaryFolder() {
  folders.push(realpathSync(mkdtempSync(join(tmpdir(), 'tablewash-'))));
  return folders.at(-1);
}

/** The tarball that would be published, of the package as it is built now. */
export async function pack() {
  const folder = temporaryFolder();
  // From a copy without scripts, since npm would run `prepare` and rebuild the package under the other tests.
  const { scripts: _, ...manifest } = (await import('../../../package.json', { with: { type: 'json' } })).default;
  for (const path of [...manifest.files, 'LICENSE']) cpSync(join(root, path), join(folder, path), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  await run('npm', ['pack', '--silent'], { cwd: folder, capture: true });
  return join(folder, `${manifest.name}-${manifest.version}.tgz`);
}

/** A new project with the files of tests/installed/app, in which `npm install` has been given these arguments. */
export async function projectWith(...installed) {
  const folder = temporaryFolder();
  cpSync(join(root, 'tests/installed/app'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run('npm', ['install', '--no-audit', '--no-fund', ...installed], { cwd: folder, capture: true });
  return folder;
}
