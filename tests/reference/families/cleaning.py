import numpy as np
import pandas as pd

from cases import Cases

random = np.random.default_rng(0)
size = 24
days = pd.Series(pd.Timestamp("2019-12-28") + pd.to_timedelta(random.integers(0, 9000, size), unit="h"))
table = pd.DataFrame(
    {
        "city": random.choice(["Oslo", "lima", "Évora", None], size),
        "level": random.choice([1, 2, 3, np.nan], size),
        "amount": np.where(random.random(size) < 0.3, np.nan, random.normal(0, 50, size).round(2)),
    }
)

with Cases("cleaning") as case:
    for how in ["any", "all"]:
        step = {"step": "rows.dropMissing", "columns": ["city", "level"], "how": how}
        case(f"{how} missing", table, step, table.dropna(subset=["city", "level"], how=how), whole=True)
    case("over half missing", table, {"step": "rows.dropMissing", "share": 0.5}, table.dropna(thresh=2), whole=True)

    for descending in [False, True]:
        step = {"step": "rows.sort", "columns": ["city", "level"], "descending": descending}
        expected = table.sort_values(["city", "level"], ascending=not descending, kind="stable")
        case(f"sorted, descending {descending}", table, step, expected, whole=True)

    step = {"step": "values.replace", "map": {"1": 2, "2": 1, "Oslo": "Bergen"}}
    case("replaced at once", table, step, table.replace({1: 2, 2: 1, "Oslo": "Bergen"}), whole=True)

    step = {"step": "columns.derive", "name": "y", "formula": "amount % level - sqrt(abs(amount)) ^ level / 3"}
    expected = table.amount % table.level - np.sqrt(table.amount.abs()) ** table.level / 3
    case("a formula", table, step, {"y": expected})

    parts = {
        "year": days.dt.year,
        "quarter": days.dt.quarter,
        "month": days.dt.month,
        "week": days.dt.isocalendar().week,
        "day": days.dt.day,
        "dayOfYear": days.dt.dayofyear,
        "weekday": days.dt.dayofweek + 1,
        "hour": days.dt.hour,
    }
    steps = [
        {"step": "columns.cast", "columns": ["at"], "to": "date", "format": "%d %b %y, %I.%M %p"},
        {"step": "columns.dateParts", "parts": list(parts)},
    ]
    written = pd.DataFrame({"at": days.dt.strftime(steps[0]["format"])})
    case("date parts", written, steps, {f"at_{name}": part for name, part in parts.items()})
