"""What the worked examples share: a few points on one feature, boosted round by round."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gbm_pure import Loss, Stage, boost
from site_src.labs.kit import Axis, Figure, Num, Steps, Sum, marks


@dataclass(frozen=True)
class Run:
    x: NDArray[np.float64]
    y: NDArray[np.float64]
    nu: float
    stages: list[Stage]
    F: NDArray[np.float64]  # F[m, i]: the score of row i after round m.


@lru_cache(maxsize=2)  # A page can hold two examples.
def fit(
    y: tuple[float, ...],
    loss: Loss,
    nu: float,
    rounds: int,
    *,
    x: tuple[float, ...] | None = None,
    F: tuple[float, ...] | None = None,
    max_depth: int | None = 1,
) -> Run:
    """By default x is the row's number, and the scores start from the best constant."""
    inputs = np.arange(1.0, len(y) + 1) if x is None else np.array(x)
    start = loss.initial(np.array(y)) if F is None else np.array(F)
    stages = list(boost(inputs, y, loss, F=start, nu=nu, rounds=rounds, max_depth=max_depth))
    return Run(inputs, np.array(y), nu, stages, np.array([start, *(stage.F for stage in stages)]))


def four_digits(value: float, key: str | None = None) -> Num:
    return Num(value, key, digits=4)


def first_guess(run: Run) -> Steps:
    mean = Sum(
        "worked.mean", lambda total, n: total / n, total=run.y.sum(), n=len(run.y), F=run.F[0, 0]
    )
    return Steps("guess", [("worked.guess", [mean])])


def updates(run: Run, m: int) -> list[Sum]:
    """Round m's sum for each row: F + ν × leaf."""
    rows = zip(run.F[m - 1], run.stages[m - 1].step(run.x), run.F[m], strict=True)
    return [
        update(m, i, Num(before), run.nu, Num(h), Num(after))
        for i, (before, h, after) in enumerate(rows, 1)
    ]


def update(m: int, i: int, before: Num, nu: float, h: Num, after: Num) -> Sum:
    # However small the step is, the new score has the digits to show it.
    places = max(after.decimals, replace(after, value=nu * h.value).decimals)
    return Sum(
        "worked.update",
        lambda before, nu, h: before + nu * h,
        m=m,
        i=i,
        before=before,
        nu=nu,
        h=h,
        after=replace(after, places=places),
    )


def padded(*values: ArrayLike) -> tuple[float, float]:
    """An axis range that holds all the values, with some room at each end."""
    flat = np.concatenate([np.ravel(part) for part in values])
    margin = np.ptp(flat) / 10 or 1
    return flat.min() - margin, flat.max() + margin


def stair_points(x: NDArray[np.float64]) -> NDArray[np.float64]:
    """Where to sample a model. Trees split halfway between x's, which is where `steps` jumps."""
    return np.unique(np.append(x, padded(x)))


def x_axis(x: NDArray[np.float64]) -> Axis:
    return Axis("x", whole=bool(np.all(x % 1 == 0)))


def before_and_after(
    x: NDArray[np.float64], heights: NDArray[np.float64], m: int, label: str
) -> list[marks.Mark]:
    """The model after round m and one round earlier, from its `heights[round, row]`."""
    grid, order = stair_points(x), np.argsort(x, kind="stable")
    # Past the outermost points a tree stays level, as `interp` does.
    before, now = (np.interp(grid, x[order], heights[k][order]) for k in (m - 1, m))
    earlier = marks.steps(grid, before, color="muted", dashed=True, label="worked.before")
    model = marks.steps(grid, now, color="model", width=3, label=label)
    return [earlier, model] if m else [model]


def fit_figure(run: Run, m: int) -> Figure:
    return Figure(
        "fit",
        x_axis(run.x),
        Axis("y", padded(run.F, run.y)),
        [
            *before_and_after(run.x, run.F, m, "model"),
            marks.dots(run.x, run.y, width=5, label="data"),
        ],
    )


def residual_figure(run: Run, m: int, domain: tuple[float, float] | None = None) -> Figure:
    """Round m's residuals and the tree fitted to them. Round 0 has the first residuals alone."""
    x, stage = run.x, run.stages[max(m - 1, 0)]
    grid = stair_points(x)
    tree = marks.steps(grid, stage.tree.predict(grid), color="tree", width=3, label="stump")
    return Figure(
        "residuals",
        x_axis(x),
        Axis("residual", domain),
        [
            marks.hline(0, color="muted", width=1),
            marks.segments(x, 0, x, stage.r, color="residual"),
            *([tree] if m else []),
            marks.dots(x, stage.r, color="residual", width=5, label="residual"),
        ],
        caption=None if m else "residuals.waiting",
    )
