// Encoding, scaling, transforms, bins and reduction, each beside its reference; and the experiments.
import { clustered, dataset } from '../data.mjs';

const long = clustered(1_000_000, 5);
const wide = clustered(20_000, 300);

const amounts = dataset('amounts', 300_000, (draw) => ({
  header: ['a', 'b', 'c', 'd', 'e'],
  line: () => [1, 2, 3, 4, 5].map((skew) => Math.exp(4 + (skew * draw.normal()) / 5).toFixed(4)),
}));

const categories = dataset('categories', 500_000, (draw) => ({
  header: ['few', 'some', 'many', 'y'],
  line() {
    const codes = [3, 8, 20].map((count) => draw.below(count));
    return [...codes.map((code) => `kind ${code}`), (codes[2] + draw.normal()).toFixed(3)];
  },
}));

const notes = dataset('notes', 200_000, (draw) => ({
  header: ['note'],
  line: () => [Array.from({ length: 12 }, () => `w${draw.below(5000).toString(36)}`).join(' ')],
}));

/** The number of columns made, and the mean size of their cells. */
function answer(result) {
  const names = result.columns.map(({ name }) => name).filter((name) => name !== 'y');
  const sizes = names.reduce((sum, name) => result.numbers(name).reduce((own, value) => own + Math.abs(value), sum), 0);
  return [names.length, sizes / names.length / result.rowCount];
}

/** `made` is Python: the reference's result, from the frame or the matrix `X` and the target `y`. */
function beside(data, step, made, { name = step.step, peer = 'scikit-learn', tolerance } = {}) {
  const setup = `
import category_encoders, numpy as np, pandas as pd
from sklearn.decomposition import PCA
from sklearn.feature_extraction import FeatureHasher
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.feature_selection import VarianceThreshold
from sklearn.preprocessing import *
frame = pd.read_csv(path)
y = frame.pop("y") if "y" in frame else None
X = frame.to_numpy()`;
  const python = { setup, run: `made = np.asarray(${made})`, answer: '[made.shape[1], np.mean(np.abs(made))]' };
  const fit = data === categories ? { target: 'y' } : {};
  return { name, data, steps: [step], fit, answer, tolerance, peers: [{ name: peer, target: 2, python }] };
}

const fitted = (model) => `${model}.fit_transform(X)`;
const bins = (options) => fitted(`KBinsDiscretizer(encode="ordinal", ${options})`);
const uncorrelated = 'X[:, ~np.triu(np.abs(np.corrcoef(X.T)) > 0.99, 1).any(axis=0)]';
// Where the reference learns from a sample, or deals its own folds.
const roughly = { tolerance: 0.02 };

export default [
  beside(categories, { step: 'encode.oneHot' }, fitted('OneHotEncoder(sparse_output=False, dtype=np.int8)')),
  beside(
    categories,
    { step: 'encode.dummy' },
    fitted('OneHotEncoder(drop="first", sparse_output=False, dtype=np.int8)'),
  ),
  beside(
    categories,
    { step: 'encode.signed' },
    `2 * ${fitted('OneHotEncoder(sparse_output=False, dtype=np.int8)')} - 1`,
  ),
  beside(categories, { step: 'encode.ordinal' }, fitted('OrdinalEncoder()')),
  beside(categories, { step: 'encode.frequency' }, 'category_encoders.CountEncoder().fit_transform(frame)', {
    peer: 'category_encoders',
  }),
  beside(categories, { step: 'encode.target' }, 'TargetEncoder().fit_transform(X, y)', roughly),
  beside(
    categories,
    { step: 'encode.hash', buckets: 8 },
    'np.hstack([FeatureHasher(8, input_type="string").transform(X[:, [c]]).toarray() for c in range(3)])',
  ),
  beside(
    notes,
    { step: 'encode.hash', words: true },
    'HashingVectorizer(n_features=32, norm=None).transform(frame.note).toarray()',
    {
      name: 'encode.hash, words',
    },
  ),

  beside(long, { step: 'scale.standard' }, fitted('StandardScaler()')),
  beside(long, { step: 'scale.minMax' }, fitted('MinMaxScaler()')),
  beside(long, { step: 'scale.robust' }, fitted('RobustScaler()')),
  beside(long, { step: 'scale.maxAbs' }, fitted('MaxAbsScaler()')),
  beside(long, { step: 'scale.unitNorm' }, fitted('Normalizer()')),

  beside(amounts, { step: 'transform.function', name: 'log' }, 'np.log(X)', { peer: 'numpy' }),
  beside(clustered(300_000, 5), { step: 'transform.power' }, 'PowerTransformer().fit_transform(scale(X))', {
    name: 'transform.power, Yeo-Johnson',
  }),
  beside(amounts, { step: 'transform.power', method: 'box-cox' }, fitted('PowerTransformer("box-cox")'), {
    name: 'transform.power, Box-Cox',
  }),
  beside(long, { step: 'transform.quantile' }, fitted('QuantileTransformer()'), roughly),
  beside(long, { step: 'transform.polynomial' }, fitted('PolynomialFeatures(include_bias=False)')),

  beside(long, { step: 'bin.equalWidth', output: 'index' }, bins('strategy="uniform", subsample=None')),
  beside(long, { step: 'bin.equalFrequency', output: 'index' }, bins('quantile_method="linear"'), roughly),
  beside(long, { step: 'bin.edges', edges: [-99, -2, 0, 2, 99], output: 'index' }, 'np.digitize(X, [-2, 0, 2])', {
    peer: 'numpy',
  }),

  beside(long, { step: 'reduce.missingRatio' }, 'frame.loc[:, frame.isna().mean() <= 0.4]', { peer: 'pandas' }),
  beside(long, { step: 'reduce.lowVariance' }, fitted('VarianceThreshold()')),
  beside(wide, { step: 'reduce.highCorrelation', threshold: 0.99 }, uncorrelated, { peer: 'numpy' }),
  beside(long, { step: 'reduce.pca', components: 3 }, 'PCA(3).fit_transform(scale(X))'),
  beside(wide, { step: 'reduce.pca', components: 10 }, 'PCA(10).fit_transform(scale(X))', {
    name: 'reduce.pca, 300 columns',
  }),

  {
    name: 'compareTransforms',
    data: long,
    run: ({ api, table }) => api.compareTransforms(table, { target: 'x0' }),
    answer: ({ columns }) => [columns.length],
    expect: ([compared]) => compared === 4,
  },
  {
    name: 'judgeRecipe',
    data: categories,
    run: ({ api, table }) => api.judgeRecipe(table, [{ step: 'encode.oneHot' }], { target: 'y' }),
    answer: ({ score }) => [score],
    expect: ([r2]) => r2 > 0.95,
  },
];
