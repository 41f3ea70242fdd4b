from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, Normalizer, RobustScaler, StandardScaler

from cases import Cases
from samples import awkward_numbers, new_numbers

scalers = [
    ({"step": "scale.standard"}, StandardScaler()),
    ({"step": "scale.minMax"}, MinMaxScaler()),
    ({"step": "scale.minMax", "range": [-1, 3]}, MinMaxScaler((-1, 3))),
    ({"step": "scale.robust"}, RobustScaler()),
    ({"step": "scale.robust", "lower": 0.1, "upper": 0.8}, RobustScaler(quantile_range=(10, 80))),
    ({"step": "scale.maxAbs"}, MaxAbsScaler()),
]

with Cases("scale") as case:
    for step, scaler in scalers:
        scaler.set_output(transform="pandas")
        case(f"{step}", awkward_numbers, step, scaler.fit_transform(awkward_numbers), whole=True)
        case(f"{step} on new rows", awkward_numbers, step, scaler.transform(new_numbers), new=new_numbers)
        case(f"{step} on one row", awkward_numbers[:1], step, scaler.fit_transform(awkward_numbers[:1]))

    full = awkward_numbers[["signed", "ties", "mostly_zero"]].mul(awkward_numbers.index != 3, axis=0)
    for norm in ["l2", "l1", "max"]:
        expected = Normalizer(norm).set_output(transform="pandas").fit_transform(full)
        case(f"rows to an {norm} norm of 1", full, {"step": "scale.unitNorm", "norm": norm}, expected, whole=True)
