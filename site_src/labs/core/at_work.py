"""The home page's picture: small trees add up to a curve."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from site_src.labs.kit import Axis, Figure, Num, Result, Say, Stepper, lab, marks
from site_src.labs.parts.one_feature import GRID, Staircases, staircases, y_axis

NU, ROUNDS, DEPTH = 0.15, 50, 2
LAYERS = (0, 2, 4, 7, 11, 16, 24, ROUNDS)  # The rounds at which a new shade begins.

rng = np.random.default_rng(0)
X = (np.arange(120) + rng.random(120)) / 120
Y = (0.7 + 0.5 * X) * np.sin(4 * np.pi * X) + 0.13 * rng.normal(size=120)


@cache
def fit() -> Staircases:
    return staircases(X, Y, nu=NU, rounds=ROUNDS, max_depth=DEPTH)


@lab(round=Stepper(None, 0, ROUNDS))
def run(round: int) -> Result:
    fitted = fit()
    F = fitted.on_grid
    layers = [
        marks.band(
            GRID,
            F[first],
            F[min(last, round)],
            color="model",
            opacity=0.1 + 0.06 * depth,
            animate=True,
        )
        for depth, (first, last) in enumerate(pairwise(LAYERS))
        if first < round
    ]
    model = Figure(
        "sum",
        Axis("x", (0, 1), bare=True),
        replace(y_axis(Y), bare=True),
        [
            *layers,
            marks.hline(F[0, 0], color="muted", width=1, dashed=True, label="guess"),
            marks.segments(
                X,
                fitted.on_rows[round],
                X,
                Y,
                color="residual",
                width=1.3,
                animate=True,
                label="error",
            ),
            marks.steps(GRID, F[round], color="model", width=3, animate=True, label="model"),
            marks.dots(X, Y, width=2.3, opacity=0.85, label="data"),
        ],
        half=False,
        height=370,
    )
    left = Num(fitted.mse(round) / fitted.mse(0), "left", digits=1, percent=True)
    return Result(Say("summary", m=round, left=left), [model])
