import numpy as np
import pandas as pd
from category_encoders import CountEncoder
from sklearn.feature_extraction import FeatureHasher
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, TargetEncoder

from cases import Cases

random = np.random.default_rng(1)
rows = 40
shops = pd.DataFrame(
    {
        "city": [*random.choice(["Oslo", "Lima", "Åre", "oslo", "Accra"], rows - 1), "Zug"],
        "floors": random.choice([1, 2, 10], rows),
        "chain": "one",
    }
)
named = list(shops)
new = pd.DataFrame({"city": ["Zug", "Bern", "Lima"], "floors": [10, 1, 3], "chain": ["two", "one", "one"]})
gappy = shops.assign(city=shops.city.mask(shops.index % 7 == 3))
targets = {
    "numbers": random.normal(1000, 5, rows).round(2) + 9 * (shops.city == "Lima"),
    "two classes": random.choice(["no", "yes"], rows, p=[0.7, 0.3]),
    "booleans": random.random(rows) < 0.4,
    "many classes, one of them alone": ["e", *random.choice(list("abcd"), rows - 1)],
}


def fitted(encoder, *data):
    return encoder.set_output(transform="pandas").fit(*data)


def one_hot(table, **options):
    return fitted(OneHotEncoder(sparse_output=False, **options), table)


with Cases("encode") as case:
    step = {"step": "encode.oneHot", "columns": named}
    encoder = one_hot(shops, handle_unknown="ignore")
    case("one-hot", shops, step, encoder.transform(shops), whole=True)
    case("one-hot of unseen categories", shops, step, encoder.transform(new), new=new, whole=True)
    case("one-hot of one row", shops[:1], step, one_hot(shops[:1]).transform(shops[:1]), whole=True)

    city = gappy[["city"]]
    marked = one_hot(city).transform(city).rename(columns={"city_nan": "city_missing"})
    case("one-hot of gaps", city, {"step": "encode.oneHot"}, marked.drop(columns="city_missing"), whole=True)
    case("a column for gaps", city, {"step": "encode.oneHot", "missing": "column"}, marked, whole=True)
    signs = (2 * marked.drop(columns="city_missing") - 1).mul(city.city.notna(), axis=0)
    case("signed", city, {"step": "encode.signed"}, signs, whole=True)

    city = shops[["city"]]
    for most in [2, 4]:
        lumped = one_hot(city, max_categories=most).transform(city)
        lumped = lumped.rename(columns={"city_infrequent_sklearn": "city_other"})
        case(f"at most {most} categories", city, {"step": "encode.oneHot", "maxCategories": most}, lumped, whole=True)

    pair = shops[["city", "floors"]]
    step = {"step": "encode.dummy", "columns": list(pair)}
    case("dummy", pair, step, one_hot(pair, drop="first").transform(pair), whole=True)
    step = {"step": "encode.dummy", "baseline": "Oslo"}
    case("a chosen baseline", city, step, one_hot(city, drop=["Oslo"]).transform(city), whole=True)

    step = {"step": "encode.ordinal", "columns": named}
    encoder = fitted(OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=np.nan), gappy)
    case("ordinal", gappy, step, encoder.transform(gappy), whole=True)
    case("ordinal of unseen categories", gappy, step, encoder.transform(new), new=new)

    for output in ["count", "share"]:
        step = {"step": "encode.frequency", "columns": named, "output": output}
        encoder = CountEncoder(cols=named, normalize=output == "share", handle_unknown=0)
        case(f"frequency as a {output}", gappy, step, encoder.fit_transform(gappy).mask(gappy.isna()), whole=True)
        case(f"the {output} of unseen categories", gappy, step, encoder.transform(new), new=new)

    for kind, target in targets.items():
        for smooth in [None, 4]:
            step = {"step": "encode.target", "columns": named} | ({"smooth": smooth} if smooth else {})
            encoder = fitted(TargetEncoder(smooth=smooth or "auto"), shops, target)
            name = f"a target of {kind}, smoothed by {smooth or 'estimate'}"
            case(name, shops.assign(y=target), step, encoder.transform(new), new=new, target="y", whole=True)

    # With a fold for each row, no random choice is left.
    step = {"step": "encode.target", "columns": named, "folds": rows}
    encoder = TargetEncoder(cv=rows).set_output(transform="pandas")
    target = targets["numbers"]
    case("cross-fitting", shops.assign(y=target), step, encoder.fit_transform(shops, target), target="y")

    notes = pd.DataFrame({"note": ["The cat, the HAT & a bat", "x", "naïve café_2 it's 42", "ab abc abcd abcde", "é"]})
    for words, hashed in [
        (False, FeatureHasher(7, input_type="string").transform(notes.to_numpy())),
        (True, HashingVectorizer(n_features=7, norm=None).transform(notes.note)),
    ]:
        step = {"step": "encode.hash", "buckets": 7, "words": words}
        case(f"{step}", notes, step, pd.DataFrame(hashed.toarray()).add_prefix("note_"), whole=True)
