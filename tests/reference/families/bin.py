import pandas as pd
from sklearn.preprocessing import KBinsDiscretizer

from cases import Cases
from samples import awkward_numbers, new_numbers

spread = ["skewed", "signed"]
table = awkward_numbers[spread]
new = new_numbers[spread]

with Cases("bin") as case:
    for name, strategy in [("bin.equalWidth", "uniform"), ("bin.equalFrequency", "quantile")]:
        for bins in [2, 4, 7]:
            model = KBinsDiscretizer(bins, encode="ordinal", strategy=strategy, quantile_method="linear")
            indices = model.set_output(transform="pandas").fit_transform(table)
            step = {"step": name, "bins": bins, "output": "index"}
            case(f"{step}", table, step, indices, whole=True)
            case(f"{step} on new rows", table, step, model.transform(new), new=new)
        for output in ["mean", "median"]:
            typical = {column: table[column].groupby(indices[column]).transform(output) for column in spread}
            case(f"the {output} of {name}", table, step | {"output": output}, typical)

    gaps = awkward_numbers[["gaps"]]
    edges, labels = [0, 3, 6.5, 100], ["low", "mid", "high"]
    step = {"step": "bin.edges", "edges": edges, "labels": labels}
    case("named bins, with gaps", gaps, step, {"gaps": pd.cut(gaps.gaps, edges, right=False, labels=labels)})
