import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../wasm/toolchain/process.mjs';

function gzipped(files) {
  const bytes = [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  return `${Math.round(bytes / 1000).toLocaleString('en')} kB`;
}

const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder))
    .filter((file) => pattern.test(file))
    .map((file) => join(root, folder, file));

function withImports(file) {
  const imports = readFileSync(file, 'utf8').matchAll(/(?:from|^import) "(\.[^"]+)"/gm);
  return [file, ...[...imports].flatMap(([, path]) => withImports(join(dirname(file), path)))];
}

/** An entry, what it imports, and the parts that it loads on first use. */
const fetched = (entry, parts) => [...withImports(join(root, 'dist', entry)), ...filesIn('dist/parts', parts)];

const duckDb = /^duckdb-(eh\.wasm|browser\.mjs|browser-eh\.worker\.js)$/;

/** What a page fetches to run one build. */
export const downloadSizes = () =>
  [
    'Download, gzipped, against a target of 750 kB:',
    `${gzipped(fetched('index.js', /^single-/))} on one thread,`,
    `${gzipped(fetched('worker.js', /^(threads|worker)-/))} in a worker with threads;`,
    `DuckDB-Wasm is ${gzipped(filesIn('node_modules/@duckdb/duckdb-wasm/dist', duckDb))}.`,
  ].join(' ');
