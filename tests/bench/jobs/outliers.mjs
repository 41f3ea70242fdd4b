// Each detector beside its reference. Both standardise, fit, and score every row, and ours must find the scattered
// rows as well as theirs does.
import { clustered } from '../data.mjs';
import { rocAuc } from '../roc-auc.mjs';

const scattered = (rows, columns) => clustered(rows, columns, { outliers: 0.01 });

/** `scores` is Python: an expression of the standardised matrix X. It runs once on a few rows, to warm compilers up. */
function detector(name, data, step, peer) {
  const python = (imports, scores) => ({
    setup: `
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.preprocessing import scale
${imports}
frame = pd.read_csv(path)
labels, cells = frame.pop("label"), frame.to_numpy()
score = lambda X: ${scores}
score(scale(cells[:1000]))`,
    run: 'scores = score(scale(cells))',
    answer: '[roc_auc_score(labels, scores)]',
  });
  return {
    name,
    data,
    steps: [{ step: `outliers.${step}` }],
    fit: { target: 'label' },
    answer: (result) => [rocAuc(result.numbers('outlier_score'), result.numbers('label'))],
    expect: ([auc]) => auc > 0.7,
    check: ([ours], [theirs]) => ours > theirs - 0.02,
    peers: peer ? [{ name: peer.name, target: 2, python: python(peer.imports, peer.scores) }] : [],
  };
}

const sklearn = (module, model, scores) => ({
  name: 'scikit-learn',
  imports: `from sklearn.${module} import ${model}`,
  scores: `${model}${scores}`,
});
const pyod = (model, options = '') => ({
  name: 'PyOD',
  imports: `from pyod.models.${model.toLowerCase()} import ${model}`,
  scores: `${model}(${options}).fit(X).decision_scores_`,
});

const forest = sklearn('ensemble', 'IsolationForest', '(n_jobs=2, random_state=0).fit(X).score_samples(X) * -1');
const lof = sklearn('neighbors', 'LocalOutlierFactor', '(n_jobs=2).fit(X).negative_outlier_factor_ * -1');
const svm = sklearn('svm', 'OneClassSVM', '(nu=0.03, gamma="auto").fit(X).decision_function(X) * -1');
const covariance = sklearn('covariance', 'MinCovDet', '(random_state=0).fit(X).dist_');

export default [
  detector('Isolation Forest', scattered(500_000, 10), 'isolationForest', forest),
  detector('LOF, 8 columns', scattered(50_000, 8), 'lof', lof),
  detector('LOF, 30 columns', scattered(20_000, 30), 'lof', lof),
  detector('One-Class SVM', scattered(20_000, 10), 'oneClassSvm', svm),
  detector('HBOS', scattered(1_000_000, 10), 'hbos', pyod('HBOS')),
  detector('Minimum covariance determinant', scattered(20_000, 10), 'mahalanobis', covariance),
  detector('ECOD', scattered(1_000_000, 10), 'ecod', pyod('ECOD')),
  detector('Neighbour distance', scattered(50_000, 8), 'knn', pyod('KNN', 'n_jobs=2')),
  detector('Outlier ensemble', scattered(1_000_000, 10), 'ensemble'),
  {
    name: 'Moving the outlier cut 100 times',
    data: scattered(1_000_000, 10),
    prepare: ({ api, table }) =>
      api.reviewOutliers(table, api.fit(table, [{ step: 'outliers.hbos' }], { target: 'label' })),
    run: ({ prepared }) =>
      Array.from({ length: 100 }, (_, at) => prepared.flagged({ threshold: at / 4, limit: 50 }).count),
    answer: (counts) => [counts[0], counts.at(-1)],
    expect: ([first, last]) => first === 1_000_000 && last < 10_000,
  },
];
