// Each limit of docs/limits.md, in a process with too little memory and time to do the work that it refuses.
import { truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { underCap } from './support/capped.js';
import { folderWith } from './support/command.js';
import { exhaust } from './support/exhaustion.js';

/** Runs a case, and then a small job. Its `table` is the rows and columns to make, and `steps` are fitted on that. */
async function outcome(tablewash, { work, table: [rowCount, columnCount] = [4, 2], steps }) {
  const cell = (row, column) => (row === column ? null : Math.sin(row * 7 + column * column * row + column));
  const columns = Array.from({ length: columnCount }, (_, column) => [
    `c${column}`,
    Array.from({ length: rowCount }, (_, row) => cell(row, column)),
  ]);
  const y = Array.from({ length: rowCount }, (_, row) => (row % 4 ? 'no' : 'yes'));
  const table = await tablewash.fromColumns({ ...Object.fromEntries(columns), y });
  const attempt = work ? new Function(`return ${work}`)() : () => tablewash.fit(table, steps, { target: 'y' });
  const { code, message } = await (async () => attempt(tablewash, table))().catch((error) => error);
  return { code, message: message?.replaceAll(',', ''), stillWorks: table.values('y').length === rowCount };
}

const withK = (step, most) => ({
  steps: [{ step, k: most + 1 }],
  code: 'bad_option',
  message: `at most ${most}`,
});

const pastALimit = {
  'memory for one piece of work': {
    table: [100_000, 2],
    steps: [{ step: 'outliers.lof', k: 10_000 }],
    message: 'limit is 3 GB',
  },
  'rows that a step makes': {
    steps: [{ step: 'sample.random', count: 200_000_001, replace: true }],
    message: '200,000,000',
  },
  'rows of a column': { work: ({ fromColumns }) => fromColumns({ x: new Array(200_000_001) }), message: '200,000,000' },
  'columns of a file': { work: ({ readCsv }) => readCsv(`${'a,'.repeat(2e7)}a\n`), message: '100,000 columns' },
  'columns of objects': {
    work: ({ fromRows }) => fromRows([Object.fromEntries(Array.from({ length: 100_001 }, (_, index) => [index, 1]))]),
    message: '100,000',
  },
  'objects that share no key': {
    work: ({ fromRows }) => fromRows(Array.from({ length: 90_000 }, (_, index) => ({ [`key${index}`]: 1 }))),
    message: 'limit of 3 GB',
  },
  'new columns': { table: [9, 300], steps: [{ step: 'transform.polynomial', degree: 5 }], message: '10,000' },
  'a cell that never ends': {
    megabytes: 1200,
    work: ({ readCsv }) =>
      readCsv(
        (async function* () {
          yield Buffer.from(`a,b\n${'1,2\n'.repeat(50)}3,`);
          for (const chunk = Buffer.alloc(1 << 20, 'x'); ; ) yield chunk;
        })(),
      ),
    message: '100 MB',
  },
  'a cell of a column': { work: ({ fromColumns }) => fromColumns({ x: ['x'.repeat(100_000_001)] }), message: '100 MB' },
  "a formula's length": {
    work: ({ fit }, table) => fit(table, [{ step: 'rows.filter', formula: `${'c0 + '.repeat(1e6)}1 > 0` }]),
    code: 'bad_formula',
    message: '1 MB',
  },
  "a formula's depth": {
    steps: [{ step: 'rows.filter', formula: `${'('.repeat(201)}true${')'.repeat(201)}` }],
    code: 'bad_formula',
    message: '200 deep',
  },
  "a recipe's size": { work: ({ loadRecipe }) => loadRecipe(' '.repeat(500_000_001)), message: '500 MB' },
  "a recipe's depth": {
    work: ({ loadRecipe }) => loadRecipe('['.repeat(1e7)),
    code: 'bad_recipe',
    message: '64 levels',
  },
  'features of impute.regression': { table: [30, 2001], steps: [{ step: 'impute.regression' }], message: '2,000' },
  'features of judgeRecipe': {
    table: [30, 2001],
    work: ({ judgeRecipe }, table) => judgeRecipe(table, [], { target: 'y' }),
    message: '2,000',
  },
  'features of outliers.mahalanobis': { table: [900, 401], steps: [{ step: 'outliers.mahalanobis' }], message: '400' },
  'the size of reduce.pca': { table: [2001, 2001], steps: [{ step: 'reduce.pca', components: 2 }], message: '2,000' },
  'k of impute.knn': withK('impute.knn', 1000),
  'k of outliers.lof': withK('outliers.lof', 10_000),
  'k of outliers.knn': withK('outliers.knn', 10_000),
  'k of sample.smote': withK('sample.smote', 100),
  'k of sample.editedNeighbours': withK('sample.editedNeighbours', 100),
};

describe('past a limit, the refusal names it and the engine lives on', () => {
  test.each(Object.entries(pastALimit))('%s', async (_, { megabytes = 600, code = 'too_large', message, ...given }) => {
    const argument = { ...given, work: given.work?.toString() };
    expect(await underCap({ megabytes, argument }, outcome)).toEqual({
      code,
      message: expect.stringContaining(message.replaceAll(',', '')),
      stillWorks: true,
    });
  });

  test.each([
    ['clean large', 2_000_000_001, /at most 2 GB.*--sample/],
    ['apply large data.csv', 500_000_001, /500 MB/],
  ])('tablewash %s', (line, bytes, message) => {
    const folder = folderWith({ large: '', 'data.csv': 'a\n1\n' });
    truncateSync(folder.path('large'), bytes);
    const { status, stderr } = folder.run(line, { timeout: 60_000 });
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  });
});

test.each([1, 3])('with its memory really full, the engine refuses and recovers, on %i threads', async (threads) => {
  const { bytesLost, ...rest } = await underCap({ megabytes: 100, threads, argument: 700_000 }, exhaust);
  expect(rest).toMatchObject({ endings: ['out_of_memory'], isAsBefore: true });
  expect(bytesLost).toBeLessThan(10_000);
});
