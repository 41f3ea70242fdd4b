"""Small seeded tables that several families use."""

import numpy as np
import pandas as pd

random = np.random.default_rng(0)
rows = 33

awkward_numbers = pd.DataFrame(
    {
        "skewed": random.lognormal(2, 1, rows).round(3),
        "signed": random.normal(-3, 10, rows).round(2),
        "gaps": np.where(np.arange(rows) % 5 == 2, np.nan, random.gamma(2, 3, rows).round(2)),
        "ties": random.integers(1, 5, rows),
        "mostly_zero": np.where(np.arange(rows) % 9 == 4, random.integers(1, 90, rows), 0),
        "constant": 0.5,
    }
)

new_numbers = pd.DataFrame(
    [[0.01, -80, None, 2, 0, 0.5], [900, 0, 4.2, 2.5, 7, 3], [7.5, 55, 0.3, 9, 1000, -1]], columns=list(awkward_numbers)
).astype(float)
