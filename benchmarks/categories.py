"""The time and memory that columns of text take.

The trees have depth 3, and the times include reading the text.
"""

import tracemalloc
from collections.abc import Iterator
from time import process_time
from typing import Any

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor

from benchmarks.report import milliseconds, table
from gbm_pure import GBMClassifier, GBMRegressor

SIZES = [3, 5, 8, 12, 20, 30, 40, 50, 75, 100]
"""The number of categories in each column."""


def data(rows: int, classes: int = 1) -> tuple[Any, Any]:
    """Ten columns of text, and a target in which every other column has an effect."""
    rng = np.random.default_rng(0)
    codes = [rng.integers(0, size, rows) for size in SIZES]
    effects = [rng.normal(size=(c.max() + 1, classes))[c] for c in codes[::2]]
    y = sum(effects) + rng.normal(size=(rows, classes))
    names = np.array([f"level {k}" for k in range(max(SIZES))], object)
    X = pd.DataFrame({f"c{j}": names[c] for j, c in enumerate(codes)})
    return X, y[:, 0] if classes == 1 else y.argmax(axis=1)


def best_times(*fits: tuple[Any, Any, Any], repeats: int) -> list[float]:
    """Each (model, X, y) fit's best time. They take turns, so a busy spell slows them alike."""
    times = np.zeros((repeats, len(fits)))
    for row in times:
        for place, (model, X, y) in enumerate(fits):
            start = process_time()
            model.fit(X, y)
            row[place] = process_time() - start
    return list(times.min(axis=0))


def comparisons() -> Iterator[tuple[str, str, list[float]]]:
    X, y = data(20_000)
    peer = HistGradientBoostingRegressor(
        max_depth=3, min_samples_leaf=1, early_stopping=False, categorical_features=list(X)
    )
    times = best_times((GBMRegressor(), X, y), (peer, X, y), repeats=7)
    yield "20,000 × 10 text columns", "HistGradientBoosting", times
    for rows in 2_000, 20_000:
        X, y = data(rows, classes=16)
        numbers = np.random.default_rng(0).random(X.shape)
        model = GBMClassifier(n_estimators=20)
        times = best_times((model, X, y), (model, numbers, y), repeats=3)
        yield f"16 classes, {rows:,} × 10 text columns, 20 rounds", "Ours on numbers", times


def peak_memory() -> float:
    """The most that a fit allocates at once. Every round needs the same, so a few will do."""
    X, y = data(200_000, classes=20)
    tracemalloc.start()
    GBMClassifier(n_estimators=3).fit(X, y)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def run() -> Iterator[str]:
    yield "## Columns of text"
    rows = [
        [work, other, milliseconds(ours), milliseconds(theirs), f"{ours / theirs:.2f}"]
        for work, other, (ours, theirs) in comparisons()
    ]
    yield table(["Work", "Reference", "Fit, ms", "Reference, ms", "Ratio"], rows, labels=2)
    yield f"With 200,000 such rows and 20 classes, a fit needs {peak_memory() / 1e6:.0f} MB."
