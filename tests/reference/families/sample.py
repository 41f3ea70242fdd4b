import numpy as np
import pandas as pd
from imblearn.over_sampling import SMOTE, BorderlineSMOTE, RandomOverSampler
from imblearn.under_sampling import EditedNearestNeighbours, RandomUnderSampler, TomekLinks
from sklearn.preprocessing import StandardScaler

from cases import Cases

random = np.random.default_rng(5)
names = ["u", "v", "w"]


def overlapping(sizes):
    """Classes in order, so that a step that only adds or removes rows of each leaves one column of labels."""
    labels = np.repeat(np.arange(len(sizes)), sizes)
    cells = (random.normal(size=(len(labels), 3)) + labels[:, None]) * [1, 40, 0.1]
    return pd.DataFrame(cells.round(4), columns=names).assign(y=labels)


two = overlapping([60, 20])
four = overlapping([30, 12, 45, 20])

with Cases("sample") as case:
    for label, table in [("two classes", two), ("four classes", four)]:
        cleaners = [({"step": "sample.tomek"}, TomekLinks()), ({"step": "sample.editedNeighbours"}, EditedNearestNeighbours())]
        if table is two:
            step = {"step": "sample.editedNeighbours", "k": 5, "agree": "most"}
            cleaners.append((step, EditedNearestNeighbours(n_neighbors=5, kind_sel="mode")))
        for step, cleaner in cleaners:
            for scale in [True, False]:
                cleaner.fit_resample(StandardScaler().fit_transform(table[names]) if scale else table[names], table.y)
                kept = table.iloc[np.sort(cleaner.sample_indices_)]
                assert len(kept) < len(table) and kept.y.nunique() == table.y.nunique()
                case(f"{step} on {label}, scale {scale}", table, step | {"scale": scale}, kept[["u", "y"]], target="y")

        balancers = {"under": RandomUnderSampler, "over": RandomOverSampler, "smote": SMOTE, "borderlineSmote": BorderlineSMOTE}
        for name, balancer in balancers.items():
            for ratio in [1, 0.5] if table is two else [1]:
                _, y = balancer(sampling_strategy="auto" if ratio == 1 else ratio).fit_resample(table[names], table.y)
                step = {"step": f"sample.{name}", "ratio": ratio}
                case(f"sample.{name} to {ratio} on {label}", table, step, {"y": y}, target="y")
