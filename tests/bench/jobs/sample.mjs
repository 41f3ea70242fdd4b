// The balancers that search for neighbours, beside imbalanced-learn. The answer is the rows, and each column's mean.
import { clustered } from '../data.mjs';

const answer = (table) => [
  table.rowCount,
  ...table.columns.map(({ name }) => table.numbers(name).reduce((sum, value) => sum + value) / table.rowCount),
];

/** Scattered rows are in the minority too, so that the classes have a border. */
const job = (method, rows, sampler, { outliers = 0.01, tolerance } = {}) => ({
  name: `sample.${method}, ${rows.toLocaleString('en')} × 10`,
  data: clustered(rows, 10, { minority: 0.1, outliers }),
  steps: [{ step: `sample.${method}` }],
  fit: { target: 'label' },
  answer,
  tolerance,
  peers: [
    {
      name: 'imbalanced-learn',
      target: 2,
      python: {
        setup: `
import pandas as pd
from imblearn.over_sampling import ADASYN, SMOTE, BorderlineSMOTE
from imblearn.under_sampling import EditedNearestNeighbours, TomekLinks
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import StandardScaler
table = pd.read_csv(path)
labels = table.pop("label").to_numpy()
scaler = StandardScaler()
cells = scaler.fit_transform(table.to_numpy())
nearest = lambda k: NearestNeighbors(n_neighbors=k + 1, n_jobs=2)`,
        run: `rows, classes = ${sampler}.fit_resample(cells, labels)`,
        answer: '[len(rows), *scaler.inverse_transform(rows).mean(0), classes.mean()]',
      },
    },
  ],
});

// Made-up rows are random, and differ the more where few rows start them.
export default [
  job('smote', 200_000, 'SMOTE(k_neighbors=nearest(5))', { outliers: 0, tolerance: 0.02 }),
  job('borderlineSmote', 100_000, 'BorderlineSMOTE(k_neighbors=nearest(5), m_neighbors=nearest(10))', {
    tolerance: 0.05,
  }),
  job('adasyn', 100_000, 'ADASYN(n_neighbors=nearest(5))', { tolerance: 0.05 }),
  job('tomek', 50_000, 'TomekLinks(n_jobs=2)'),
  job('editedNeighbours', 50_000, 'EditedNearestNeighbours(n_jobs=2)'),
];
