import numpy as np
import pandas as pd
from pyod.models.ecod import ECOD
from pyod.models.hbos import HBOS
from pyod.models.knn import KNN
from scipy import stats
from sklearn.covariance import MinCovDet
from sklearn.ensemble import IsolationForest
from sklearn.neighbors import LocalOutlierFactor
from sklearn.preprocessing import StandardScaler
from sklearn.svm import OneClassSVM

from cases import Cases

random = np.random.default_rng(5)


def cloud(rows, strays):
    points = random.normal(size=(rows, 3)) @ [[1, 0.8, 0], [0, 0.6, 0.5], [0, 0, 1]]
    points[:strays] = random.uniform(-7, 7, (strays, 3))
    return pd.DataFrame(points * [1, 50, 0.1] + [0, 1000, 5], columns=["a", "b", "c"]).round(4)


table, new = cloud(150, 8), cloud(12, 4)
scaler = StandardScaler().fit(table)
points, new_points = scaler.transform(table), scaler.transform(new)


def rules(case):
    q1, q3, median = table.quantile(0.25), table.quantile(0.75), table.median()
    mad = stats.median_abs_deviation(table) / 0.67449
    fences = {
        "iqr": (q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1)),
        "zScore": (table.mean() - 3 * table.std(ddof=0), table.mean() + 3 * table.std(ddof=0)),
        "mad": (median - 3.29 * mad, median + 3.29 * mad),
        "quantile": (table.quantile(0.05), table.quantile(0.95)),
    }
    for rule, (low, high) in fences.items():
        step = {"step": f"outliers.{rule}", "action": "cap"}
        case(f"{rule} caps new rows", table, step, new.clip(low, high, axis=1), new=new, whole=True)


def detector(case, name, options, fitted, later, tolerance=1e-9):
    step = {"step": f"outliers.{name}"} | options
    case(f"{name} {options}", table, step, {"outlier_score": fitted}, tolerance=tolerance)
    if later is not None:
        case(f"{name} {options} on new rows", table, step, {"outlier_score": later}, new=new, tolerance=tolerance)


with Cases("outliers") as case:
    rules(case)

    for options, (old, later) in [({"k": 20}, (points, new_points)), ({"k": 4, "scale": False}, (table.values, new.values))]:
        lof = LocalOutlierFactor(options["k"], novelty=True).fit(old)
        detector(case, "lof", options, -lof.negative_outlier_factor_, -lof.score_samples(later))
    flags = LocalOutlierFactor(contamination=0.07).fit_predict(points) == -1
    case("a share of the rows", table, {"step": "outliers.lof", "contamination": 0.07}, {"outlier": flags})

    knn = KNN().fit(points)
    detector(case, "knn", {}, knn.decision_scores_, knn.decision_function(new_points))

    ecod = ECOD().fit(points)
    each_alone = [ecod.decision_function(row[None])[0] for row in new_points]
    detector(case, "ecod", {}, ECOD().fit(points).decision_scores_, each_alone)

    # Without its constant, PyOD's score is the paper's in bits, less that of the tallest bins.
    hbos = HBOS(n_bins=8, alpha=1e-14).fit(points)
    detector(case, "hbos", {"bins": 8}, (hbos.decision_scores_ + np.log2(hbos.hist_.max(axis=0)).sum()) * np.log(2), None)

    for options in [{"nu": 0.03}, {"nu": 0.5}, {"nu": 0.2, "gamma": 2}]:
        svm = OneClassSVM(**{"gamma": 1 / 3, "tol": 1e-7} | options).fit(points)
        detector(case, "oneClassSvm", options, -svm.decision_function(points), -svm.decision_function(new_points), 2e-3)

    # Both are random. With many trees, and with the same tightest half, they come close.
    forest = IsolationForest(n_estimators=3000, random_state=0).fit(points)
    detector(case, "isolationForest", {"trees": 3000}, -forest.score_samples(points), -forest.score_samples(new_points), 0.02)

    mcd = MinCovDet(random_state=0).fit(points)
    detector(case, "mahalanobis", {}, np.sqrt(mcd.dist_), np.sqrt(mcd.mahalanobis(new_points)), 0.05)
