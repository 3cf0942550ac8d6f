"""Stumps, added one at a time, beat the best single tree on the same data."""

from functools import lru_cache

import numpy as np

from site_src.labs.core.one_tree import draw_data, errors_by_depth
from site_src.labs.kit import Axis, Figure, Num, Result, Say, Seed, Stepper, apart, lab, marks
from site_src.labs.parts.loss_curves import LossCurves, loss_figure, mse_curves
from site_src.labs.parts.one_feature import GRID, Staircases, staircases, wave_marks, y_axis

NU, ROUNDS = 0.3, 60


@lru_cache(maxsize=1)
def fit(seed: int) -> tuple[Staircases, LossCurves]:
    data = draw_data(seed)
    return (
        staircases(data.X, data.y, nu=NU, rounds=ROUNDS, max_depth=1),
        mse_curves(data, nu=NU, rounds=ROUNDS, max_depth=1),
    )


@lab(seed=Seed(), round=Stepper(5, 0, ROUNDS))
def run(seed: int, round: int) -> Result:
    fitted, curves = fit(seed)
    single = errors_by_depth(seed)[1].min()
    boosted, alone = apart(Num(curves.validation[round], "validation"), Num(single, "single"))
    summary = Say("summary", m=round, validation=boosted, single=alone)
    model = Figure(
        "sum",
        Axis("x", (0, 1)),
        y_axis(fitted.y),
        [
            *wave_marks(draw_data(seed)),
            marks.steps(GRID, fitted.on_grid[round], color="model", width=3, label="model"),
        ],
        height=210,
    )
    guides = [
        marks.vline(round, color="muted", width=1),
        marks.hline(single, color="tree", width=1.5, label="single"),
    ]
    errors = loss_figure("errors", curves, ceiling=2 * single, extra=guides, half=False)
    blocks = [model, newest_stump(fitted, round), errors]
    return Result(summary, blocks, {"nu": NU, "rounds": ROUNDS})


def newest_stump(fitted: Staircases, m: int) -> Figure:
    """The residuals that round m began with, and its stump. Round 0 has the residuals alone."""
    limit = 1.1 * np.abs(fitted.y - fitted.y.mean()).max()
    stage = fitted.stages[max(m - 1, 0)]
    tree = marks.steps(GRID, stage.tree.predict(GRID), color="tree", width=3, label="newest")
    return Figure(
        "newest",
        Axis("x", (0, 1)),
        Axis("residual", (-limit, limit)),
        [
            marks.segments(fitted.x, 0, fitted.x, stage.r, color="residual", width=1, opacity=0.5),
            marks.dots(fitted.x, stage.r, color="residual", width=2.5, label="residual"),
            *([tree] if m else []),
        ],
        height=210,
        caption=None if m else "newest.waiting",
    )
