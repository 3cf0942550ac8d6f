"""Boosting as a game of darts.

Three rows have three residuals, and under squared error they sum to zero, so they lie in a plane.
That plane is the board: the dart is the prediction F, and the bullseye is the target y.
"""

from functools import lru_cache

import numpy as np

from gbm_pure import SquaredError, boost
from site_src.labs.core.parts.dartboard import BULLSEYE, Dartboard
from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, Stepper, lab, marks
from site_src.labs.parts.datasets import Floats

THROWS = 100
FIRST_MISS = 15  # In centimetres, like the board.
PLANE = np.array([[1, 0, -1], [1, -2, 1]]) / np.sqrt([[2], [6]])  # Perpendicular unit vectors.


@lru_cache(maxsize=1)
def throw(nu: float, seed: int) -> Floats:
    """Where each dart lands, from the first guess to one past the last throw on show."""
    angle = 2 * np.pi * np.random.default_rng(seed).random()
    y = -FIRST_MISS * np.array([np.cos(angle), np.sin(angle)]) @ PLANE
    stages = boost([1, 2, 3], y, SquaredError(), nu=nu, rounds=THROWS + 1, max_depth=1)
    F = np.array([SquaredError().initial(y), *(stage.F for stage in stages)])
    return np.asarray((F - y) @ PLANE.T)


@lab(
    learning_rate=Number(0.1, 0.01, 1, step=0.01),
    seed=Seed(),
    round=Stepper(10, 0, THROWS),
)
def run(learning_rate: float, seed: int, round: int) -> Result:
    darts = throw(learning_rate, seed)
    misses = np.hypot(*darts[:-1].T)
    advice = (darts[round + 1] - darts[round]) / learning_rate
    summary = Say(
        "hit" if misses[round] <= BULLSEYE else "miss",
        m=round,
        miss=Num(misses[round], "miss", digits=2),
    )
    return Result(
        summary,
        [Dartboard("board", darts[: round + 1], advice), miss_figure(misses, round)],
    )


def miss_figure(misses: Floats, m: int) -> Figure:
    return Figure(
        "misses",
        Axis("corrections", (0, THROWS)),
        Axis("distance", (0, FIRST_MISS + 1)),
        [
            marks.hline(BULLSEYE, color="muted", dashed=True, width=1, label="bullseye"),
            marks.line(np.arange(m + 1), misses[: m + 1], color="model", width=3),
            marks.dots(m, misses[m], color="model", width=5),
        ],
        height=280,
    )
