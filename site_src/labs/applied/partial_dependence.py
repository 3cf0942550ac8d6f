"""Give every client the same value in one column, and average what the model says."""

from functools import lru_cache

import numpy as np

from gbm_pure import GBMClassifier
from site_src.labs.kit import Axis, Choice, Figure, Num, Result, Say, Seed, lab, marks
from site_src.labs.parts.bank import FEATURES, bank, split
from site_src.labs.parts.quick_booster import quick_booster

GRIDS = {
    "age": np.arange(20.0, 81, 2),
    "campaign": np.arange(1.0, 16),
    "duration": np.arange(0.0, 1201, 40),
}
ROWS, CLIENTS, DRAWN = 2500, 300, 12


@lab(column=Choice("age", tuple(GRIDS)), seed=Seed())
def run(column: str, seed: int) -> Result:
    names = (*FEATURES, column) if column not in FEATURES else FEATURES
    grid, clients = GRIDS[column], split(seed, ROWS, CLIENTS)[1]
    copies = np.tile(bank().matrix(names)[clients], (len(grid), 1))
    copies[:, names.index(column)] = np.repeat(grid, CLIENTS)
    p = fit(names, seed).predict_proba(copies)[:, 1].reshape(len(grid), CLIENTS)
    average = p.mean(axis=1)
    each = [marks.line(grid, p[:, k], color="muted", width=1, opacity=0.5) for k in range(1, DRAWN)]
    figure = Figure(
        "dependence",
        Axis(f"axis.{column}", (grid[0], grid[-1])),
        Axis("probability", (0, 1.05 * max(p[:, :DRAWN].max(), average.max()))),
        [
            marks.line(grid, p[:, 0], color="muted", width=1, opacity=0.5, label="one_client"),
            *each,
            marks.line(grid, average, color="model", width=4, label="average"),
        ],
        half=False,
        height=280,
        caption=f"caption.{column}",
    )
    summary = Say(
        "summary",
        start=Num(grid[0], "start"),
        first=Num(average[0], "first", digits=0, percent=True),
        end=Num(grid[-1], "end"),
        last=Num(average[-1], "last", digits=0, percent=True),
    )
    return Result(summary, [figure], {"lowest": average.min()})


@lru_cache(8)
def fit(names: tuple[str, ...], seed: int) -> GBMClassifier:
    train = split(seed, ROWS)[0]
    return quick_booster().fit(bank().matrix(names)[train], bank().y[train])
