// The rules on includes that docs/architecture.md states.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../wasm/toolchain/process.mjs';

const read = (path) => readFileSync(join(root, path), 'utf8');

/** Each `{ file, header }` of the C++ under `folder`. The header is as written, with its quotes or brackets. */
const includesUnder = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => /\.[ch]pp$/.test(name))
    .map((name) => `${folder}/${name.replaceAll(sep, '/')}`)
    .flatMap((file) => [...read(file).matchAll(/^#include (\S+)/gm)].map(([, header]) => ({ file, header })));

const layers = [...read('docs/architecture.md').matchAll(/^\| `core\/(\w+)`/gm)].map(([, name]) => name);

test('a folder of the core includes only folders that the manual lists above it', () => {
  expect(layers.toSorted()).toEqual(readdirSync(join(root, 'core')).sort());
  const goesAgainstOrder = ({ file, header }) =>
    header.startsWith('"') &&
    !layers.slice(0, layers.indexOf(file.split('/')[1]) + 1).some((layer) => header.startsWith(`"${layer}/`));
  expect(includesUnder('core').filter(goesAgainstOrder)).toEqual([]);
});

test('the core knows nothing of Emscripten', () => {
  expect(includesUnder('core').filter(({ header }) => header.includes('emscripten'))).toEqual([]);
});

test("nlohmann's header is reached only through the one that makes it safe without memory", () => {
  const direct = ['core', 'wasm/bindings', 'tests']
    .flatMap(includesUnder)
    .filter(({ header }) => header === '<nlohmann/json.hpp>');
  expect(direct.map(({ file }) => file)).toEqual(['core/base/json_value.hpp']);
});
