"""One update rule, three things to update: a line, the bare predictions, and a sum of stumps."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gbm_pure import SquaredError, boost
from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Stepper, Table, lab, marks
from site_src.labs.parts.datasets import Floats

STEPS = 40
X = np.linspace(-1, 1, 9)
Y = np.array([1.0, 1, 1, 2, 5, 6, 7, 7, 6])
GRID = np.linspace(-1.15, 1.15, 185)


@dataclass(frozen=True)
class Descents:
    """Row m of each array is the state after m steps. Every descent starts from F = 0."""

    nu: float
    parameters: Floats  # The line's a and b
    F: dict[str, Floats]  # Each descent's predictions for the training rows
    staircase: Floats  # The boosted model on GRID

    def loss(self, name: str) -> Floats:
        return np.asarray(SquaredError().value(Y, self.F[name]).mean(axis=1))

    @property
    def behaviour(self) -> str:
        """Names the captions. Each step multiplies a free residual by 1 − ν."""
        if self.nu < 2:
            return "caption" if self.nu <= 1 else "overshoots"
        return "bounces" if self.nu == 2 else "diverges"


def descend_on_parameters(nu: float) -> Floats:
    a, b = 0.0, 0.0
    path = [(a, b)]
    for _ in range(STEPS):
        r = Y - (a + b * X)
        a, b = a + nu * np.mean(r), b + nu * np.mean(r * X)
        path.append((a, b))
    return np.array(path)


def descend_on_predictions(nu: float) -> Floats:
    path = [np.zeros(len(Y))]
    for _ in range(STEPS):
        path.append(path[-1] + nu * (Y - path[-1]))
    return np.array(path)


@lru_cache(maxsize=1)
def descend(nu: float) -> Descents:
    parameters, start = descend_on_parameters(nu), np.zeros(len(Y))
    stages = list(boost(X, Y, SquaredError(), nu=nu, rounds=STEPS, max_depth=1, F=start))
    F = {
        "line": parameters[:, :1] + parameters[:, 1:] * X,
        "free": descend_on_predictions(nu),
        "boosted": np.array([start, *(stage.F for stage in stages)]),
    }
    moves = [np.zeros(len(GRID)), *(nu * stage.step(GRID) for stage in stages)]
    return Descents(nu, parameters, F, np.cumsum(moves, axis=0))


@lab(learning_rate=Number(0.3, 0.05, 2.1, step=0.05), step=Stepper(3, 0, STEPS))
def run(learning_rate: float, step: int) -> Result:
    descents = descend(learning_rate)
    losses = {name: Num(descents.loss(name)[step], f"loss.{name}") for name in descents.F}
    return Result(
        Say("summary", m=step, **losses),
        [
            prediction_figure(descents, step),
            parameter_figure(descents, step),
            loss_figure(descents, step),
            new_point(descents, step),
        ],
    )


def parameter_figure(descents: Descents, m: int) -> Figure:
    a, b = np.linspace(-1, 9, 41), np.linspace(-1, 7, 33)
    loss = SquaredError().value(Y, a[None, :, None] + b[:, None, None] * X).mean(axis=2)
    best_b, best_a = np.polyfit(X, Y, 1)
    path = descents.parameters[: m + 1]
    return Figure(
        "parameters",
        Axis("intercept", (a[0], a[-1])),
        Axis("slope", (b[0], b[-1])),
        [
            marks.contours(a, b, loss, loss.min() + (0.5 * np.arange(1, 9)) ** 2, color="muted"),
            marks.line(*path.T, color="accent", label="path"),
            marks.dots(*path.T, color="accent", width=3),
            marks.dots(best_a, best_b, symbol="cross", width=5, label="best_line"),
        ],
        equal=True,  # So that each step is seen to leave its contour at a right angle.
        caption=f"parameters.{descents.behaviour}",
    )


def prediction_figure(descents: Descents, m: int) -> Figure:
    a, b = descents.parameters[m]
    free = descents.F["free"][m]
    heights = np.array([F[m] for F in descents.F.values()])  # An overshoot must stay in view.
    return Figure(
        "predictions",
        Axis("x", (GRID[0], GRID[-1])),
        Axis("y", (min(0, heights.min()) - 1, max(8, heights.max()) + 1)),
        [
            marks.dots(X, Y, label="data"),
            marks.line(GRID[[0, -1]], a + b * GRID[[0, -1]], color="accent", label="line"),
            marks.dots(X, free, color="residual", hollow=True, width=6, label="free"),
            marks.steps(GRID, descents.staircase[m], color="model", width=3, label="boosted"),
        ],
        caption=f"predictions.{descents.behaviour}",
    )


def loss_figure(descents: Descents, m: int) -> Figure:
    steps, floor = np.arange(STEPS + 1), 1e-3
    # A log axis cannot show a loss of 0, so such a curve leaves through the bottom edge.
    line, free, boosted = (np.maximum(descents.loss(name), floor / 10) for name in descents.F)
    return Figure(
        "losses",
        Axis("step", (0, STEPS), whole=True),
        Axis("log_scale", (floor, max(100, 2 * np.max([line, free, boosted]))), log=True),
        [
            marks.vline(m, color="muted", width=1),
            marks.line(steps, line, color="accent", label="line"),
            marks.line(steps, free, color="residual", dashed=True, label="free"),
            marks.line(steps, boosted, color="model", width=3.5, label="boosted"),
        ],
        caption=f"losses.{descents.behaviour}" if descents.nu >= 2 else None,
    )


def new_point(descents: Descents, m: int) -> Table:
    (a, b), x = descents.parameters[m], 0.3
    return Table(
        "unseen",
        ["descent", Say("at", x=x)],
        [
            ["line", Num(a + b * x, "unseen.line", digits=2)],
            ["free", "no_answer"],
            ["boosted", Num(np.interp(x, GRID, descents.staircase[m]), "unseen.boosted", digits=2)],
        ],
        half=True,
    )
