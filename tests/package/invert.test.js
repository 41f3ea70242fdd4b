import { fit, fromColumns, loadRecipe } from 'tablewash';
import { expect, test } from 'vitest';
import { expectClose, namesOf } from './support/cases.js';

const data = { c: ['red', 'blue', null, 'red', 'green'], x: [1.5, 20, 300, null, 7], y: [3, 1, 4, 1, 5] };
const onX = (step) => ({ columns: ['x'], ...step });
const scaleX = onX({ step: 'scale.standard' });

async function fitted(steps, options) {
  const { table, recipe } = fit(await fromColumns(data), steps, options);
  return { table, recipe: await loadRecipe(JSON.stringify(recipe)) };
}

async function thereAndBack(steps) {
  const { table, recipe } = await fitted(steps);
  return recipe.invert(table);
}

test.each([
  ...['standard', 'minMax', 'robust', 'maxAbs'].map((name) => [{ step: `scale.${name}` }]),
  ...['log', 'log1p', 'sqrt', 'square', 'cube', 'reciprocal', 'exp'].map((name) => [
    { step: 'transform.function', name },
  ]),
  ...['yeo-johnson', 'box-cox'].map((method) => [{ step: 'transform.power', method }]),
  ...['uniform', 'normal'].map((distribution) => [{ step: 'transform.quantile', distribution }]),
  ...['oneHot', 'dummy', 'signed', 'ordinal'].map((name) => [{ step: `encode.${name}` }, { step: 'scale.standard' }]),
  [{ step: 'encode.oneHot', missing: 'column' }],
  [{ step: 'transform.polynomial' }, { step: 'scale.minMax', range: [-1, 1] }],
  [scaleX, { step: 'columns.rename', names: { x: 'y', y: 'x' } }, scaleX],
])('%j is undone', async (...steps) => {
  const back = await thereAndBack(steps);
  expect(namesOf(back)).toEqual(Object.keys(data));
  for (const [name, values] of Object.entries(data)) expectClose(back.values(name), values, 1e-9, name);
});

test('predictions of a transformed target come back in its units', async () => {
  const steps = [
    { step: 'transform.function', name: 'log', columns: ['x', 'y'] },
    { step: 'scale.minMax', columns: ['x', 'y'] },
    { step: 'encode.oneHot' },
    { step: 'impute.mean' },
    { step: 'reduce.pca', components: 1 },
  ];
  const { recipe } = await fitted(steps, { target: 'y' });
  expectClose(recipe.invert(await fromColumns({ y: [0, 0.5, 2] })).values('y'), [1, Math.sqrt(5), 25]);
});

test('probabilities give the likeliest category, the baseline included', async () => {
  const { recipe } = await fitted([{ step: 'encode.dummy' }]);
  const predicted = await fromColumns({ c_green: [0.2, 0.1], c_red: [0.7, 0.3] });
  expect(recipe.invert(predicted).values('c')).toEqual(['red', 'blue']);
});

test('filled and capped values are undone like any others', async () => {
  const back = await thereAndBack([
    scaleX,
    onX({ step: 'impute.median' }),
    onX({ step: 'outliers.iqr', action: 'cap' }),
  ]);
  expectClose(back.values('x'), [1.5, 20, 39.5, 13.5, 7]);
});

test.each([
  onX({ step: 'bin.equalWidth', output: 'index' }),
  onX({ step: 'bin.equalWidth' }),
  onX({ step: 'encode.frequency' }),
  { step: 'scale.unitNorm' },
  { step: 'columns.derive', name: 'x', formula: 'x * 2', replace: true },
])('a scaler behind %j is not undone wrongly', async (between) => {
  const rename = { step: 'columns.rename', names: { x: 'z' } };
  await expect(thereAndBack([scaleX, between, rename])).rejects.toThrow(
    /Step 1 .*"x", because step 2 .*cannot be undone/,
  );
});

test('a new column under an old name is not taken for the old one', async () => {
  const steps = [scaleX, onX({ step: 'columns.drop' }), { step: 'columns.derive', name: 'x', formula: 'y' }];
  await expect(thereAndBack(steps)).rejects.toThrow(/step 3 \(columns.derive\)/);
});

test('what cannot be undone stays, with a notice, and what came after it is undone', async () => {
  const back = await thereAndBack([{ step: 'encode.frequency' }, { step: 'scale.standard' }]);
  expectClose(back.values('c'), [2, 1, null, 2, 1]);
  expect(back.notices).toMatchObject([
    { code: 'not_undone', message: expect.stringMatching(/encode.frequency.* c\./) },
  ]);
});

test('some of the columns of a category stay as they are', async () => {
  const back = await thereAndBack([{ step: 'encode.oneHot' }, { step: 'columns.drop', columns: ['c_red'] }]);
  expect(namesOf(back)).toEqual(['c_blue', 'c_green', 'x', 'y']);
});

test('a square is not undone where it lost signs', async () => {
  await expect(thereAndBack([scaleX, onX({ step: 'transform.function', name: 'square' })])).rejects.toThrow(/signs/);
});

test('a value that the step never gives is an error', async () => {
  const { recipe } = await fitted([onX({ step: 'transform.function', name: 'sqrt' }), { step: 'encode.ordinal' }]);
  const [root, place] = await Promise.all([fromColumns({ x: [2, -1] }), fromColumns({ c: [1.2, 3] })]);
  expect(() => recipe.invert(root)).toThrow(/"x" has -1/);
  expect(() => recipe.invert(place)).toThrow(/"c" has 3/);
});
