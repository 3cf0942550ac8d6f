"""Training and validation error round by round, and the figure that shows them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Unpack

import numpy as np

from gbm_pure import SquaredError, TreeOptions, boost
from site_src.labs.kit import Axis, Figure, marks
from site_src.labs.parts.datasets import Dataset, Floats

PATIENCE = 10  # In ν × rounds, because small steps need more rounds to show a gain.
LEAST_PATIENCE, MOST_ROUNDS = 50, 5000
MIN_IMPROVEMENT = (
    0.001  # Deep trees go on gaining in the last decimals long after they have finished.
)


class LossCurves(NamedTuple):
    """Entry m of each curve is the loss after m rounds; entry 0 is F_0's."""

    training: Floats
    validation: Floats

    @property
    def best_round(self) -> int:
        return int(np.argmin(self.validation))

    @property
    def best_loss(self) -> float:
        return float(self.validation.min())


def mse_curves(
    data: Dataset, *, nu: float, rounds: int, **tree_options: Unpack[TreeOptions]
) -> LossCurves:
    """Boost with squared error, and record the mean of (y − F)² on both sets of rows."""
    return LossCurves(*np.array(list(_errors(data, nu, rounds, tree_options))).T)


def mse_curves_past_best(
    data: Dataset, *, nu: float, **tree_options: Unpack[TreeOptions]
) -> LossCurves:
    """The same, for as long as validation error improves, so that no model is cut off early."""
    patience = max(LEAST_PATIENCE, PATIENCE / nu)
    errors, best, best_round = [], np.inf, 0
    for m, (training, validation) in enumerate(_errors(data, nu, MOST_ROUNDS, tree_options)):
        errors.append((training, validation))
        if validation < (1 - MIN_IMPROVEMENT) * best:
            best, best_round = float(validation), m
        if m - best_round >= patience:
            break
    return LossCurves(*np.array(errors).T)


def _errors(
    data: Dataset, nu: float, rounds: int, tree_options: TreeOptions
) -> Iterator[tuple[np.floating, np.floating]]:
    F_0 = data.y.mean()
    F_val = np.full_like(data.y_val, F_0)
    yield np.mean((data.y - F_0) ** 2), np.mean((data.y_val - F_val) ** 2)
    for stage in boost(data.X, data.y, SquaredError(), nu=nu, rounds=rounds, **tree_options):
        F_val += nu * stage.step(data.X_val)
        yield np.mean((data.y - stage.F) ** 2), np.mean((data.y_val - F_val) ** 2)


def loss_figure(
    key: str,
    curves: LossCurves,
    *,
    y: Axis | None = None,
    ceiling: float | None = None,
    extra: Sequence[marks.Mark] = (),
    half: bool = True,
    best: int | None = None,
    label: str = "validation",
) -> Figure:
    """Both curves, with a dot at the `best` round. By default `y` is the MSE, from zero.

    A `ceiling` cuts off the steep first rounds, which would flatten the rest of the picture.
    `label` names the second curve.
    """
    m = np.arange(len(curves.training))
    best = curves.best_round if best is None else best
    top = ceiling or 1.05 * np.max(curves)
    across = (-0.02 * m[-1], 1.02 * m[-1]) if ceiling else None
    return Figure(
        key,
        Axis("round", across, whole=True),
        y or Axis("mse", (0, top)),
        [
            *extra,
            marks.line(m, curves.training, color="model", dashed=True, label="training"),
            marks.line(m, curves.validation, color="residual", label=label),
            marks.dots(best, curves.validation[best], color="accent", width=5, label="best_round"),
        ],
        half=half,
    )
