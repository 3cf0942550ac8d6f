"""The solver in Chromium: from a changed cell to the painted answer, beside the same in CPython.

Each problem gets `CHANGES` random tables, after `WARM_UP` others. The last two search for the cause
of a book's answer, and so solve the problem again in up to a dozen ways.
"""

from collections.abc import Iterator
from functools import partial
from statistics import median

import numpy as np

from benchmarks.playground import UNTIL_PAINTED, seconds, wake
from benchmarks.report import milliseconds, table
from benchmarks.visits import PLAIN, built_site
from site_src.apps.solver.entry import answer
from site_src.build.records import load_strings
from site_src.labs.kit.writer import Writer
from tests.harness import chromium

WARM_UP, CHANGES = 5, 9  # At first the browser is still saving and optimising Python.
# Rows, features, classes (0 for a number), and the settings.
PROBLEMS: dict[str, tuple[int, int, int, dict[str, str]]] = {
    "Gradient boosting, 2 trees of 3 leaves": (6, 3, 0, {"max_leaves": "3"}),
    "Gradient boosting, 3 classes": (8, 2, 3, {}),
    "XGBoost, 2 rounds": (6, 3, 2, {"method": "xgboost", "rounds": "2"}),
    "AdaBoost, 3 rounds": (10, 2, 2, {"method": "adaboost"}),
    "One tree": (14, 4, 2, {"method": "tree"}),
    "Gradient boosting, 10 rounds of depth 6": (30, 8, 0, {"rounds": "10", "max_depth": "6"}),
    "The same, with 5 classes and 4 rounds": (30, 8, 5, {"rounds": "4", "max_depth": "6"}),
    "XGBoost, 10 rounds of depth 6": (
        30,
        8,
        2,
        {"method": "xgboost", "rounds": "10", "max_depth": "6", "convention": "xgboost"}
        | {"reg_lambda": "0", "min_cover": "0"},
    ),
    "AdaBoost, 10 rounds": (30, 8, 2, {"method": "adaboost", "rounds": "10"}),
    "One tree, to its last leaf": (30, 8, 0, {"method": "tree"}),
    "A book's answer that nothing gives": (6, 3, 0, {"max_leaves": "3", "claim": "-1.234"}),
    "The same, 10 rounds of depth 6": (30, 8, 0, {"rounds": "10", "max_depth": "6", "claim": "-1"}),
}

SET_TABLE = f"""text => {{
  const lab = document.querySelector('[data-lab="solver"]');
  const field = lab.querySelector('[name="table"]');
  return ({UNTIL_PAINTED})(lab, () => {{
    field.value = text;
    field.dispatchEvent(new Event("input", {{ bubbles: true }}));
  }});
}}"""


def random_table(rows: int, features: int, classes: int, seed: int) -> str:
    """Nearly every value differs, which gives the most candidates."""
    rng = np.random.default_rng(seed)
    X = (rng.integers(0, 1000, (rows, features)) / 10).tolist()
    y = rng.integers(10, 100, rows).tolist()
    if classes:
        y = ["abcde"[k % classes] for k in rng.permutation(rows)]
    names = [*(f"x{j}" for j in range(features)), "y"]
    cells = [names, *([*row, target] for row, target in zip(X, y, strict=True))]
    return "\n".join(",".join(map(str, row)) for row in cells)


def run() -> Iterator[str]:
    rows = []
    with chromium() as browser, PLAIN.visit(browser, {"/course/": built_site()}) as (page, _):
        for name, (n, features, classes, settings) in PROBLEMS.items():
            page.goto("solve/?" + "&".join(f"solver.{k}={v}" for k, v in settings.items()))
            page.locator('[name="table"]').fill(random_table(n, features, classes, 0))
            wake(page, "solver")
            times = []
            for seed in range(1, WARM_UP + CHANGES + 1):
                text, writer = (
                    random_table(n, features, classes, seed),
                    Writer(load_strings("en"), "solver"),
                )
                native = seconds(partial(answer, {"table": text, **settings}, {}, writer))
                times.append((page.evaluate(SET_TABLE, text), native))
            times = times[WARM_UP:]
            ours, native = (median(each) for each in zip(*times, strict=True))
            slowest = milliseconds(max(times)[0])
            rows.append(
                [name, f"{n} × {features}", milliseconds(ours), slowest, f"{ours / native:.1f}×"]
            )
    yield table(["Problem", "Table", "Median", "Slowest", "Beside CPython"], rows)
