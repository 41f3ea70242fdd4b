"""Writes what a reference library gives as cases for tests/core/reference, which runs every file in `expected`.

    with Cases("scale") as case:
        case("standardises", table, {"step": "scale.standard"}, expected)

Tables are pandas frames. A file holds each input table once, and a table or a case on each line.
"""

import json
from pathlib import Path

import numpy as np
import pandas as pd


def column_type(series):
    kind = pd.api.types.infer_dtype(series)
    return {"boolean": "boolean", "string": "text", "categorical": "text"}.get(kind, "number")


def columns_of(frame, digits=17):
    def number(value):
        value = float(f"{value:.{digits}g}")
        return int(value) if value.is_integer() and abs(value) < 1e15 else value

    def column(name, series):
        kind = column_type(series)
        convert = {"boolean": bool, "text": str, "number": number}[kind]
        return {"name": str(name), "type": kind, "cells": [None if pd.isna(cell) else convert(cell) for cell in series]}

    return [column(name, series) for name, series in pd.DataFrame(frame).items()]


class Cases:
    def __init__(self, family):
        self.path = Path(__file__).parent / "expected" / f"{family}.json"
        self.tables = []
        self.cases = []

    def __call__(self, name, table, steps, expected, *, new=None, target=None, tolerance=1e-9, whole=False):
        """Fitting `steps` (one, or a list) on `table` gives the columns of `expected`, a frame or a dict.

        Given `new`, they are those of the saved and loaded recipe on that table. With `whole`, the result has no other
        columns, and has these in order. `tolerance` is relative above 1.
        """
        case = {"name": name, "table": self.index_of(table), "steps": steps if isinstance(steps, list) else [steps]}
        if new is not None:
            case["new"] = self.index_of(new)
        if target is not None:
            case["target"] = target
        digits = 3 - int(np.floor(np.log10(tolerance))) if tolerance > 0 else 17
        self.cases.append(case | {"tolerance": tolerance, "whole": whole, "expected": columns_of(expected, digits)})

    def index_of(self, frame):
        columns = columns_of(frame)
        if columns not in self.tables:
            self.tables.append(columns)
        return self.tables.index(columns)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            return

        def lines(items):
            return ",\n".join(json.dumps(i, separators=(",", ":"), ensure_ascii=False, allow_nan=False) for i in items)

        self.path.write_text(f'{{"tables":[\n{lines(self.tables)}\n],"cases":[\n{lines(self.cases)}\n]}}\n', "utf-8")
        print(f"{self.path.name}: {len(self.cases)} cases, {self.path.stat().st_size // 1000} kB")
