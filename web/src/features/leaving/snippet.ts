import type { ReadOptions, SplitOptions, Step, WriteOptions } from 'tablewash/worker';

export interface Job {
  fileName: string;
  baseName: string;
  reading: ReadOptions;
  splitting?: SplitOptions;
  steps: Step[];
  settings: { target?: string; seed: number };
  writing: WriteOptions;
}

/** JSON is JavaScript, but for a key `__proto__`, which only makes a member when it is computed. */
const literal = (value: unknown): string =>
  JSON.stringify(value, null, 1)
    .replace(/^( *)"__proto__":/gm, '$1["__proto__"]:')
    .replace(/^( *)"(\w+)":/gm, (all, indent, key) => (/^\d/.test(key) ? all : `${indent}${key}:`))
    .replace(/\[\n */g, '[')
    .replace(/\n *\]/g, ']')
    .replace(/\n */g, ' ');

const optional = (options: object): string => (literal(options) === '{}' ? '' : literal(options));

/** A script for Node that writes the same bytes as the page. */
export function snippetOf({ fileName, baseName, reading, splitting, steps, settings, writing }: Job): string {
  const write = (ending: string, table: string) =>
    `await writeFile(${literal(`${baseName}-${ending}.csv`)}, ${table}.toCsvStream(${optional(writing)}));`;
  const input = [`await openAsBlob(${literal(fileName)})`, optional(reading)].filter(Boolean).join(', ');
  return [
    "import { openAsBlob } from 'node:fs';",
    "import { writeFile } from 'node:fs/promises';",
    `import { fit, readCsv${splitting ? ', split' : ''} } from 'tablewash';`,
    '',
    `const table = await readCsv(${input});`,
    ...(splitting ? [`const { train, test } = split(table, ${literal(splitting)});`] : []),
    'const steps = [',
    ...steps.map((step) => `  ${literal(step)},`),
    '];',
    `const result = fit(${splitting ? 'train' : 'table'}, steps, ${literal(settings)});`,
    ...(splitting
      ? [write('train', 'result.table'), write('test', 'result.recipe.apply(test).table')]
      : [write('clean', 'result.table')]),
    '',
  ].join('\n');
}
