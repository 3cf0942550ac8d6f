"""Exact splits, beside scikit-learn, LightGBM and XGBoost.

HistGradientBoosting and LightGBM have no exact search, so their rows use bins.
"""

from collections.abc import Iterator

from benchmarks.peers import EXACT, comparison, versions
from benchmarks.work import Work

WORKS = [
    Work(10_000, 10, 3),
    Work(10_000, 10, 3, classes=True),
    Work(1_000, 10, 3, repeats=5),
    Work(300, 2, 4, repeats=9),
]


def run() -> Iterator[str]:
    yield "## Exact splits"
    yield versions()
    yield comparison(WORKS, EXACT)
