import numpy as np
import pandas as pd
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, PowerTransformer, QuantileTransformer, StandardScaler

from cases import Cases
from samples import awkward_numbers, new_numbers

varying = awkward_numbers.drop(columns="constant")
positive = awkward_numbers[["skewed", "gaps", "ties"]]
functions = {
    "log": np.log,
    "log1p": np.log1p,
    "sqrt": np.sqrt,
    "square": np.square,
    "cube": lambda x: x**3,
    "reciprocal": lambda x: 1 / x,
    "exp": np.exp,
}
# Long enough for the search for lambda to work on a summary, with few distinct digits to keep the file small.
long = pd.DataFrame({"skewed": np.random.default_rng(2).lognormal(5, 1, 3000).round() + 1})
few = pd.DataFrame({"skewed": [1, 20, 150, 900, 30000]})


def compare(name, table, step, model, new, tolerance):
    model.set_output(transform="pandas").fit(table)
    if len(table) < 100:
        case(name, table, step, model.transform(table), tolerance=tolerance, whole=True)
    case(f"{name} on new rows", table, step, model.transform(new), new=new, tolerance=tolerance)


with Cases("transform") as case:
    for name, function in functions.items():
        case(name, positive[:8], {"step": "transform.function", "name": name}, function(positive[:8]), whole=True)

    for table, new in [(varying, new_numbers[list(varying)]), (long, few)]:
        model = make_pipeline(StandardScaler(), PowerTransformer())
        compare(f"Yeo-Johnson of {len(table)} rows", table, {"step": "transform.power"}, model, new, 1e-5)
    for table, new in [(positive, new_numbers[list(positive)]), (long, few)]:
        step = {"step": "transform.power", "method": "box-cox"}
        compare(f"Box-Cox of {len(table)} rows", table, step, PowerTransformer("box-cox"), new, 1e-5)

    for distribution in ["uniform", "normal"]:
        for quantiles in [5, 1000]:
            step = {"step": "transform.quantile", "distribution": distribution, "quantiles": quantiles}
            model = QuantileTransformer(n_quantiles=min(quantiles, len(varying)), output_distribution=distribution)
            compare(f"{quantiles} quantiles to {distribution}", awkward_numbers, step, model, new_numbers, 1e-9)

    table = awkward_numbers[["skewed", "signed", "ties"]][:6]
    for degree, only in [(2, False), (4, False), (3, True), (5, True)]:
        model = PolynomialFeatures(degree, interaction_only=only, include_bias=False).set_output(transform="pandas")
        products = model.fit_transform(table).rename(columns=lambda name: name.replace(" ", "*"))
        step = {"step": "transform.polynomial", "degree": degree, "interactionsOnly": only}
        case(f"{step}", table, step, products, whole=True)
