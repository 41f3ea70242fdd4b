import warnings

import numpy as np
import pandas as pd
from sklearn.experimental import enable_iterative_imputer  # noqa: F401
from sklearn.impute import IterativeImputer, KNNImputer, SimpleImputer
from sklearn.preprocessing import StandardScaler

from cases import Cases
from samples import awkward_numbers, new_numbers

warnings.filterwarnings("ignore", message=".*Early stopping.*")
random = np.random.default_rng(4)


def with_gaps(frame, share):
    return frame.mask(random.random(frame.shape) < share)


def correlated(rows):
    cells = random.normal(size=(rows, 4)) @ np.array([[2, 1, 0, 1], [0, 1, 2, -1], [1, 0, 1, 0], [0, 0.5, 0, 1]])
    return pd.DataFrame((cells * [1, 30, 0.2, 5] + [0, 500, -3, 40]).round(5), columns=list("abcd"))


def standardised(imputer, table, new=None):
    scaler = StandardScaler().fit(table)
    cells = imputer.fit_transform(scaler.transform(table))
    if new is not None:
        cells = imputer.transform(scaler.transform(new))
    return pd.DataFrame(scaler.inverse_transform(cells), columns=table.columns)


def simple(case):
    table = with_gaps(awkward_numbers, 0.2)
    new = with_gaps(new_numbers, 0.6)
    for method, strategy in [("mean", "mean"), ("median", "median"), ("mode", "most_frequent"), ("constant", "constant")]:
        step = {"step": f"impute.{method}"} | ({"value": -1.5} if method == "constant" else {})
        imputer = SimpleImputer(strategy=strategy, fill_value=-1.5).set_output(transform="pandas").fit(table)
        case(f"impute.{method}", table, step, imputer.transform(table), whole=True)
        case(f"impute.{method} on new rows", table, step, imputer.transform(new), new=new)


def grouped(case):
    rows = 40
    table = pd.DataFrame({"g": random.choice(list("pqr"), rows), "h": random.integers(0, 2, rows)})
    table["x"] = with_gaps(pd.Series(random.integers(0, 6, rows) * 1.5), 0.45)
    table["label"] = with_gaps(pd.Series(random.choice(["red", "blue", "green"], rows)), 0.4)
    table.loc[[3, 17], "g"] = None
    table.loc[[8, 9], ["g", "x", "label"]] = ["empty", None, None]
    table["time"] = random.permutation(rows) ** 2

    def mode(cells):
        return cells.mode().min() if cells.notna().any() else None

    for by in [["g"], ["g", "h"]]:
        for method, name, typical in [("mean", "x", pd.Series.mean), ("median", "x", pd.Series.median), ("mode", "label", mode)]:
            filled = table[name].fillna(table.groupby(by)[name].transform(typical)).fillna(typical(table[name]))
            case(f"impute.{method} by {by}", table, {"step": f"impute.{method}", "columns": [name], "by": by}, {name: filled})

    names = ["x", "label"]
    for direction, fill in [("forward", "ffill"), ("backward", "bfill")]:
        step = {"step": "impute.carry", "columns": names, "direction": direction}
        case(f"impute.carry {direction}", table, step, getattr(table[names], fill)())
        within = table[names].fillna(getattr(table.groupby("g")[names], fill)())
        case(f"impute.carry {direction} by group", table, step | {"by": ["g"]}, within)

    step = {"step": "impute.interpolate", "columns": ["x"]}
    case("impute.interpolate", table, step, {"x": table.x.interpolate()})
    within = table.x.fillna(table.groupby("g").x.transform(pd.Series.interpolate))
    case("impute.interpolate by group", table, step | {"by": ["g"]}, {"x": within})
    along = table.set_index("time").x.sort_index().interpolate("index")[table.time]
    case("impute.interpolate along a column", table, step | {"along": "time"}, {"x": along.to_numpy()})


def nan_euclidean(a, b, **_):
    """scikit-learn's own takes it from dot products, and puts equal rows 1e-8 apart, which distance weights show."""
    squares = (a - b)[~np.isnan(a - b)] ** 2
    return np.sqrt(len(a) * squares.mean()) if len(squares) else np.nan


def nearest(case):
    table = with_gaps(correlated(50), 0.2)
    table.loc[7] = np.nan
    table.loc[11] = table.dropna().iloc[0].mask(table.columns == "b")
    sparse = with_gaps(correlated(9), 0.55)
    new = with_gaps(correlated(8), 0.4)
    for weights in ["uniform", "distance"]:
        step = {"step": "impute.knn", "weights": weights}
        imputer = KNNImputer(weights=weights, metric=nan_euclidean)
        case(f"impute.knn, {weights}", table, step, standardised(imputer, table))
        case(f"impute.knn, {weights}, on new rows", table, step, standardised(imputer, table, new), new=new)
        case(f"impute.knn, {weights}, with fewer donors than k", sparse, step, standardised(imputer, sparse))
    unscaled = KNNImputer(n_neighbors=3).set_output(transform="pandas").fit_transform(table)
    case("impute.knn unscaled", table, {"step": "impute.knn", "k": 3, "scale": False}, unscaled)


def regression(case):
    table = with_gaps(correlated(60), 0.2)
    table.loc[5] = np.nan
    new = with_gaps(correlated(8), 0.4)
    seen = StandardScaler().fit_transform(table)
    for rounds in [1, 10]:
        step = {"step": "impute.regression", "rounds": rounds}
        imputer = IterativeImputer(max_iter=rounds, min_value=np.nanmin(seen, 0), max_value=np.nanmax(seen, 0))
        case(f"impute.regression in {rounds}", table, step, standardised(imputer, table))
        case(f"impute.regression in {rounds}, on new rows", table, step, standardised(imputer, table, new), new=new)


with Cases("impute") as case:
    for family in [simple, grouped, nearest, regression]:
        family(case)
