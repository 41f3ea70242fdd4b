// The edges of scaling, transforms, bins and reduction. tests/core/reference compares them with scikit-learn.
import { describe } from 'vitest';
import { csvOf, generatedCsv, testCases } from './support/cases.js';

const thirds = [-1.224745, 0, 1.224745];
const of = (x, step, wanted, more = {}) => ({ data: { x }, steps: [step], values: { x: wanted }, ...more });
const standard = { step: 'scale.standard' };

describe('scaling', () => {
  testCases({
    'a constant gives zeros': of([0.1, 0.1, 0.1], standard, [0, 0, 0], { notice: /x has no spread/ }),
    'tiny values still scale': of([1e-18, 2e-18, 3e-18], { step: 'scale.minMax' }, [0, 0.5, 1]),
    'a large offset keeps its variance': of([1700000001, 1700000002, 1700000003], standard, thirds),
    'values near the largest double scale': of([-1.7e308, 0, 1.7e308], standard, thirds),
    'so does a range wider than any double': of([-1.7e308, 0, 1.7e308], { step: 'scale.minMax' }, [0, 0.5, 1]),
    'permissible values set the range': of([40, 55], { step: 'scale.minMax', min: 0, max: 100 }, [0.4, 0.55]),
    'values past them are reported': of([40, 150], { step: 'scale.minMax', min: 0, max: 100 }, [0.4, 1.5], {
      notice: /past min or max/,
    }),
    'a range goes upwards': { data: { x: [1, 2] }, steps: [{ step: 'scale.minMax', range: [1, 0] }], error: /range/ },
    'the target is left out': {
      csv: 'x,y\n1,10\n3,20\n',
      steps: [standard],
      fit: { target: 'y' },
      values: { x: [-1, 1], y: [10, 20] },
    },
    'a row is normed over its known cells, at any size': {
      data: { a: [3e200, null, 0], b: [4e200, -2, 0] },
      steps: [{ step: 'scale.unitNorm' }],
      values: { a: [0.6, null, 0], b: [0.8, -1, 0] },
    },
  });
});

describe('an id', () => {
  const data = { order_id: [101, 102, 103], a: [1, 2, 3], b: [5, 1, 4] };
  const steps = ['scale.standard', 'scale.unitNorm', 'transform.quantile', 'bin.equalWidth', 'reduce.pca'];
  testCases({
    ...Object.fromEntries(
      steps.map((step) => [`passes through ${step}`, { data, steps: [{ step }], values: { order_id: data.order_id } }]),
    ),
    'does not push out a column that rises with it': {
      data,
      steps: [{ step: 'reduce.highCorrelation' }],
      names: ['order_id', 'a', 'b'],
    },
    'is scaled where it is named': {
      data,
      steps: [{ ...standard, columns: ['order_id'] }],
      values: { order_id: thirds },
    },
  });
});

describe('transforms', () => {
  const log = { step: 'transform.function', name: 'log' };
  testCases({
    'years do not collapse': of(
      [2001, 2002, 2003, 2004, 2006, 2030],
      { step: 'transform.power' },
      [-1.280304, -0.779283, -0.349266, 0.016013, 0.576557, 1.816282],
      { tolerance: 1e-5 },
    ),
    'a constant has no skew': of([7, 7, null], { step: 'transform.power', method: 'box-cox' }, [0, 0, null]),
    'the logarithm of zero is an error at fit': {
      csv: csvOf('income', [10, 0, 5]),
      steps: [log],
      error: /"income" has 0 on line 3.*log1p/,
    },
    'and missing in a new table': {
      csv: csvOf('x', [1, 2]),
      steps: [log],
      apply: csvOf('x', [1, 0, -3]),
      values: { x: [0, null, null] },
      notice: /2 values of x became missing/,
    },
    'Box-Cox names the other method': {
      data: { x: [1, -2, 3] },
      steps: [{ step: 'transform.power', method: 'box-cox' }],
      error: /-2.*yeo-johnson/,
    },
    'no function gives an infinity': {
      data: { x: [1, 1000] },
      steps: [{ step: 'transform.function', name: 'exp' }],
      error: /1000.*too large/,
    },
    'nor does a product': { data: { x: [1e200, null] }, steps: [{ step: 'transform.polynomial' }], error: /too large/ },
    'tiny values keep their ranks': of(
      [1e-9, 3e-9, 2e-9],
      { step: 'transform.quantile', distribution: 'normal' },
      [-5.199338, 5.199338, 0],
    ),
    'too many products are refused': {
      csv: generatedCsv(Array.from({ length: 300 }, (_, c) => `c${c}`).join(), 3, (i) => Array(300).fill(i)),
      steps: [{ step: 'transform.polynomial', degree: 5 }],
      error: /new columns.*lower the degree/,
      code: 'too_large',
    },
  });
});

describe('bins', () => {
  const prices = [21, 4, 34, 8, 25, 15, 28, 21, 24];
  const byCount = (bins, output) => ({ step: 'bin.equalFrequency', bins, output });
  testCases({
    'smooth by their means': of(prices, byCount(3, 'mean'), [22, 9, 29, 9, 29, 9, 29, 22, 22]),
    'or by their boundaries': of(prices, byCount(3, 'boundary'), [21, 4, 34, 4, 25, 15, 25, 21, 24]),
    'a value halfway goes to the lower boundary': of([1, 2, 3], byCount(1, 'boundary'), [1, 1, 3]),
    'a common value has a bin to itself': of([0, 0, 0, 0, 0, 0, 5, 9], byCount(4, 'index'), [0, 0, 0, 0, 0, 0, 1, 2], {
      notice: /3 bins and not 4/,
    }),
    'labels are intervals': of([0, null, 10, 4], { step: 'bin.equalWidth', bins: 3 }, [
      '[0, 3.333)',
      null,
      '[6.667, 10]',
      '[3.333, 6.667)',
    ]),
    'a value on a round edge starts its bin': of(
      [0, 0.3, 0.7, 1],
      { step: 'bin.equalWidth', bins: 10, output: 'index' },
      [0, 3, 7, 9],
    ),
    'new values join the outer bins': {
      csv: csvOf('x', [0, 5, 10]),
      steps: [{ step: 'bin.equalWidth', bins: 2, output: 'index' }],
      apply: csvOf('x', [-3, 10, 99]),
      values: { x: [0, 1, 1] },
      notice: /2 values of x lay outside 0 to 10/,
    },
    'a label holds every value at fit': of([5, 18, 130], { step: 'bin.edges', edges: [0, 18, 120] }, [
      '[0, 18)',
      '[18, 130]',
      '[18, 130]',
    ]),
    'edges ascend': { data: { x: [1] }, steps: [{ step: 'bin.edges', edges: [5, 1] }], error: /ascending/ },
  });
});

describe('reduction', () => {
  const correlation = [{ step: 'reduce.highCorrelation' }];
  testCases({
    'three filters leave the column that tells something': {
      csv: 'F1,F2,F3,F4\n3,5,3,6\n,5,4,8\n,5,6,13\n1,5,6,10\n,6,5,10\n,5,2,4\n,5,2,3\n',
      steps: [{ step: 'reduce.missingRatio' }, { step: 'reduce.lowVariance', threshold: 0.2 }, ...correlation],
      names: ['F3'],
      summary: /F4 \(it has a correlation of 0.9\d* with F3\)/,
    },
    'a column is dominated by its known cells, of any type': {
      data: {
        a: [1, 1, 1, 2, null],
        b: ['x', 'y', 'x', 'x', null],
        c: [1, 1, 2, null, null],
        d: ['x', null, 'x', null, 'x'],
      },
      steps: [{ step: 'reduce.lowVariance', dominance: 0.75 }],
      names: ['c'],
      summary: /a \(it is 75% one value\).*d \(it is constant\)/,
    },
    'a share at the threshold stays': {
      data: { a: [1, 2, 3, null, null], b: [1, 2, null, null, null] },
      steps: [{ step: 'reduce.missingRatio' }],
      names: ['a'],
    },
    'dominance finds nearly constant text': {
      data: { a: [...'xxxxy'], b: [...'xxxyy'] },
      steps: [{ step: 'reduce.lowVariance', dominance: 0.8 }],
      names: ['b'],
    },
    'no filter empties a table': { csv: 'a,b\n1,2\n', steps: [{ step: 'reduce.lowVariance' }], error: /every column/ },
    'negative correlation counts': {
      csv: 'a,b,c\n1,-2,5\n2,-4,1\n3,-6,4\n4,-8,2\n',
      steps: correlation,
      names: ['a', 'c'],
    },
    'two shared rows prove nothing': { csv: 'a,b\n1,\n2,5\n3,9\n,1\n', steps: correlation, names: ['a', 'b'] },
    'a new table may lack what was dropped': {
      csv: 'a,b\n1,2\n2,4\n3,6\n',
      steps: correlation,
      apply: csvOf('a', [7]),
      names: ['a'],
    },
    'PCA says what to put before it': {
      csv: 'a,b\n1,2\n2,\n3,1\n',
      steps: [{ step: 'reduce.pca' }],
      error: /"b".*line 3.*impute/,
    },
    'a new row with a gap gets no components': {
      csv: 'a,b\n1,2\n3,6\n',
      steps: [{ step: 'reduce.pca' }],
      apply: 'a,b\n3,6\n1,\n',
      names: ['pc1'],
      values: { pc1: [Math.SQRT2, null] },
      notice: /1 row got missing components/,
    },
  });
});
