// The imputers, beside scikit-learn. The answer is each column's mean and deviation once it is filled.
import { clustered } from '../data.mjs';

const answer = (table) =>
  table.columns.flatMap(({ name }) => {
    const values = table.numbers(name);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return [mean, Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length)];
  });

/** The peer works on standardised columns, as the steps do, and is not timed on standardising them. */
const peer = (imputer) => ({
  name: 'scikit-learn',
  target: 2,
  python: {
    setup: `
import warnings
import numpy as np, pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.experimental import enable_iterative_imputer
from sklearn.impute import IterativeImputer, KNNImputer, SimpleImputer
from sklearn.preprocessing import StandardScaler
warnings.simplefilter("ignore")
scaler = StandardScaler()
cells = scaler.fit_transform(pd.read_csv(path).to_numpy())`,
    run: `filled = ${imputer}.fit_transform(cells)`,
    answer: 'np.ravel([(column.mean(), column.std()) for column in scaler.inverse_transform(filled).T])',
  },
});

const job = (method, rows, { imputer, tolerance } = {}) => ({
  name: `impute.${method}, ${rows.toLocaleString('en')} × 10`,
  data: clustered(rows, 10, { missing: 0.1 }),
  steps: [{ step: `impute.${method}` }],
  answer,
  tolerance,
  ...(imputer ? { peers: [peer(imputer)] } : { expect: (moments) => moments.every(Number.isFinite) }),
});

export default [
  job('median', 500_000, { imputer: 'SimpleImputer(strategy="median")' }),
  job('knn', 12_000, { imputer: 'KNNImputer()' }),
  job('regression', 100_000, { imputer: 'IterativeImputer()', tolerance: 1e-4 }),
  job('forest', 2000, {
    imputer: 'IterativeImputer(RandomForestRegressor(50, n_jobs=2), max_iter=4)',
    tolerance: 0.01,
  }),
  // scikit-learn takes minutes on these.
  job('knn', 100_000),
  job('forest', 100_000),
];
