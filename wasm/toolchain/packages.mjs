import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './process.mjs';

function isInstalled([path, { version, optional }]) {
  const manifest = join(root, path, 'package.json');
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version === version : optional;
}

/** Installs the npm packages, unless those of the lock file are there already. */
export async function installPackages() {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  if (Object.entries(packages).every(isInstalled)) return;
  // Without scripts, since `prepare` would start a second build.
  await run('npm', ['ci', '--ignore-scripts', '--include=dev']);
}
