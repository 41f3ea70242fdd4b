import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.feature_selection import VarianceThreshold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from cases import Cases
from samples import awkward_numbers

random = np.random.default_rng(3)


def correlated(rows, columns):
    cells = random.normal(size=(rows, columns)) @ random.normal(size=(columns, columns)) * np.arange(1, columns + 1)
    return pd.DataFrame((cells + 100).round(2)).add_prefix("x").assign(constant=7)


def named(scores):
    return pd.DataFrame(scores).rename(columns=lambda index: f"pc{index + 1}")


with Cases("reduce") as case:
    for threshold in [0, 2, 50]:
        model = VarianceThreshold(threshold).set_output(transform="pandas")
        step = {"step": "reduce.lowVariance", "threshold": threshold}
        case(f"{step}", awkward_numbers, step, model.fit_transform(awkward_numbers), whole=True)

    for shape, table in {"long": correlated(25, 5), "wide": correlated(6, 14)}.items():
        new = table[:3] * 1.5
        for scale in [True, False]:
            for option, amount in [("components", 3), ("variance", 0.9)]:
                model = make_pipeline(StandardScaler(with_std=scale), PCA(amount, svd_solver="full"))
                step = {"step": "reduce.pca", option: amount, "scale": scale}
                case(f"{step} of a {shape} table", table, step, named(model.fit_transform(table)), whole=True)
                case(f"{step} on new {shape} rows", table, step, named(model.transform(new)), new=new, whole=True)
