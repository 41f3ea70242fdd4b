import { execFileSync } from 'node:child_process';
import { extend, fit, fromRows, loadRecipe, manifest, readCsv, status } from 'tablewash';
import { describe, expect, test } from 'vitest';
import { generatedCsv } from './support/cases.js';
import { failure } from './support/failure.js';

const csv =
  'age,city,joined,left\n20,Oslo,2021-04-03,0\n,Rome,2020-01-01,1\n40,Oslo,2019-12-31,0\n60,Rome,2022-06-30,0\n';
const steps = [
  { step: 'impute.median', columns: ['age'] },
  { step: 'outliers.iqr', columns: ['age'], action: 'drop' },
  { step: 'encode.oneHot', columns: ['city'] },
  { step: 'scale.minMax', columns: ['age'] },
];

describe('fit', () => {
  test('can be continued, with the result of fitting all at once', async () => {
    const table = await readCsv(csv);
    const all = [...steps, { step: 'sample.over' }];
    const options = { target: 'left', seed: 7 };
    const [whole, start] = [fit(table, all, options), fit(table, all.slice(0, 2), options)];
    const continued = extend(start, all.slice(2));
    expect(start.recipe.steps).toHaveLength(2);
    start.dispose();
    expect(continued.table.toCsv()).toBe(whole.table.toCsv());
    expect(continued.recipe.toJSON()).toEqual(whole.recipe.toJSON());
    expect(continued.report).toEqual(whole.report);
  });

  test('tells where each row came from', async () => {
    const { table } = fit(
      await readCsv('x,y\n1,a\n1,a\n2,a\n3,a\n5,b\n9,b\n'),
      [{ step: 'rows.dedupe' }, { step: 'sample.smote' }],
      { target: 'y' },
    );
    expect(table.sourceRows()).toEqual([0, 2, 3, 4, 5, null]);
  });

  test('reports progress up to 1', async () => {
    const shares = [];
    fit(await readCsv(csv), steps, { onProgress: (share) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares).toEqual(expect.arrayContaining([0, 0.5, 1]));
  });

  test('stops when onProgress returns false or throws, and the table still works', async () => {
    const table = await readCsv(csv);
    const own = new Error('mine');
    expect(() => fit(table, steps, { onProgress: (share) => share < 0.5 })).toThrow(failure('cancelled'));
    expect(() =>
      fit(table, steps, {
        onProgress: () => {
          throw own;
        },
      }),
    ).toThrow(own);
    expect(() => fit(table, steps, { onProgress: () => table.values('age') })).toThrow(failure('busy'));
    expect(table.values('age')).toEqual([20, null, 40, 60]);
  });

  test('refuses what JSON would silently change, and a table that was not awaited', async () => {
    const table = await readCsv(csv);
    expect(() => fit(table, [{ step: 'outliers.iqr', fold: Number.NaN }])).toThrow(
      failure('bad_option', /"fold" is NaN/),
    );
    expect(() => fit(readCsv(csv), steps)).toThrow(failure('bad_input', /await/));
    expect(() => fit(table, steps, { taget: 'left' })).toThrow(failure('unknown_option', /"taget".*"target"/));
  });

  test("borrows Unicode's cases and normal forms from JavaScript", async () => {
    const { table } = fit(await fromRows([{ name: 'E\u0301COLE ΣΟΦΙΑ' }]), [{ step: 'text.tidy', case: 'lower' }]);
    expect(table.values('name')).toEqual(['école σοφια']);
  });
});

describe('applyRow', () => {
  test('gives the row that apply gives, in the same order', async () => {
    const { recipe } = fit(await readCsv(csv), steps);
    const row = recipe.applyRow({ id: 'k1', age: null, city: 'Rome', joined: new Date('2021-04-03') });
    expect(Object.entries(row)).toEqual(
      Object.entries({ id: 'k1', age: 0.5, city_Oslo: 0, city_Rome: 1, joined: '2021-04-03' }),
    );
  });

  test('passes every kind of value through', async () => {
    const { recipe } = fit(await readCsv(csv), []);
    const row = { größe: 'é😀', empty: '', nul: 'a\0b', flag: false, gap: null, tiny: -1e-300 };
    expect(recipe.applyRow({ ...row, id: 2n ** 60n, none: Number.NaN })).toEqual({
      ...row,
      id: '1152921504606846976',
      none: null,
    });
    expect(() => recipe.applyRow({ x: -1 / 0 })).toThrow(failure('bad_input', /"x" holds an infinity/));
  });

  test('takes numbers as a form gives them, and never drops the row', async () => {
    const { recipe } = fit(await readCsv(csv), steps);
    expect(recipe.applyRow({ age: '420', city: undefined })).toEqual({ age: 10, city_Oslo: 0, city_Rome: 0 });
  });

  test('names a column that is absent or cannot be read', async () => {
    const { recipe } = fit(await readCsv(csv), steps);
    expect(() => recipe.applyRow({ city: 'Oslo' })).toThrow(failure('unknown_column', /"age"/));
    expect(() => recipe.applyRow({ age: 'old', city: 'Oslo' })).toThrow(failure('wrong_type', /"age".*"old"/));
  });
});

test('a recipe loads from text and from an object', async () => {
  const table = await readCsv(csv);
  const fitted = fit(table, steps, { target: 'left', seed: 3 });
  for (const saved of [JSON.stringify(fitted.recipe), fitted.recipe.toJSON()]) {
    const recipe = await loadRecipe(saved);
    expect([recipe.target, recipe.seed, recipe.steps]).toEqual(['left', 3, fitted.recipe.steps]);
    expect(recipe.apply(table).table.toCsv()).toBe(fitted.table.toCsv());
  }
  await expect(loadRecipe(undefined)).rejects.toEqual(failure('bad_recipe'));
});

test('the manifest describes each option', async () => {
  const { options } = (await manifest()).find(({ name }) => name === 'outliers.iqr');
  expect(options).toContainEqual(expect.objectContaining({ name: 'fold', kind: 'number', default: 1.5 }));
});

describe('memory', () => {
  test('stays flat over ten thousand rounds of read, fit, apply and dispose', async () => {
    const text = generatedCsv('age,city', 20, (i) => `${i % 5 ? i : ''},city ${i % 3}`);
    async function afterRounds(rounds) {
      for (let round = 0; round < rounds; round++) {
        const table = await readCsv(text);
        const fitted = fit(table, steps);
        for (const part of [fitted.recipe.apply(table), fitted, table]) part.dispose();
      }
      return status();
    }
    const [early, late] = [await afterRounds(100), await afterRounds(10_000)];
    // One block lost in each round would be 160 kB.
    expect(late.bytesInUse - early.bytesInUse).toBeLessThan(10_000);
    expect(late.bytesReserved).toBe(early.bytesReserved);
  });

  test('that is forgotten is freed after garbage collection', () => {
    const script = `import { fromColumns, status } from 'tablewash';
      const inUse = async () => (await status()).bytesInUse;
      let table = await fromColumns({ x: Float64Array.from({ length: 1e6 }, Math.random) });
      const held = await inUse();
      table = null;
      for (let tries = 0; tries < 100 && held - (await inUse()) < 1e6; tries++) await new Promise((next) => setTimeout(next, 10, gc()));
      process.stdout.write(String(held - (await inUse())));`;
    expect(
      Number(execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script])),
    ).toBeGreaterThan(8e6);
  });
});

test.each([[[]], [[{ step: 'columns.cleanNames' }]]])(
  'apply refuses a column that was read with another decimal mark than at fit, after %j',
  async (first) => {
    const { recipe } = fit(await readCsv('Net Price;n\n1.250,5;1\n2,5;2\n'), [...first, { step: 'scale.maxAbs' }]);
    const next = 'Net Price;n\n1.250;1\n';
    const misread = await readCsv(next);
    expect(() => recipe.apply(misread)).toThrow(failure('bad_data', /"Net Price" can be read either way/));
    expect(recipe.apply(await recipe.readCsv(next)).table.toMatrix().data[0]).toBeCloseTo(1250 / 1250.5, 9);
  },
);
