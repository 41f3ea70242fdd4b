import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../wasm/toolchain/process.mjs';

function gzipped(folder, pattern) {
  const files = readdirSync(join(root, folder), { recursive: true }).filter((file) => pattern.test(file));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(root, folder, file))).length, 0);
  return `${Math.round(bytes / 1000).toLocaleString('en')} kB`;
}

/** What a page fetches to run one build. */
export const downloadSizes = () =>
  [
    'Download, gzipped, against a target of 750 kB:',
    `${gzipped('dist', /^(index|parts.(chunk|single)-\w+)\.js$/)} on one thread,`,
    `${gzipped('dist', /^(worker|parts.(chunk|threads|worker)-\w+)\.js$/)} in a worker with threads;`,
    `DuckDB-Wasm is ${gzipped('node_modules/@duckdb/duckdb-wasm/dist', /^duckdb-(eh\.wasm|browser\.mjs|browser-eh\.worker\.js)$/)}.`,
  ].join(' ');
