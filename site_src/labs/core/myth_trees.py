"""Myth 2: training error falls for ever, and validation error does not."""

import numpy as np

from gbm_pure import GBMRegressor
from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, apart, lab, marks
from site_src.labs.parts.datasets import Dataset, noisy_curve
from site_src.labs.parts.loss_curves import LossCurves, loss_figure
from site_src.labs.parts.one_feature import GRID, wave_marks
from site_src.labs.parts.outcome import Outcome

SAME_RATIO = 1.05  # Errors closer than this ratio count as level.


@lab(rounds=Number(200, 5, 500), noise=Number(0.5, 0, 1, step=0.05), seed=Seed())
def run(rounds: int, noise: float, seed: int) -> Result:
    data = noisy_curve(seed, noise=noise)
    model = GBMRegressor(n_estimators=rounds, learning_rate=0.1, max_depth=2)
    model.fit(data.X, data.y, X_val=data.X_val, y_val=data.y_val)
    # `SquaredError` is half the squared error.
    curves = LossCurves(2 * model.train_loss_, 2 * model.validation_loss_)
    best, last = apart(Num(curves.best_loss, "best"), Num(curves.validation[-1], "last"))
    summary = Say(
        "summary",
        best=best,
        best_round=Num(curves.best_round, "best_round"),
        rounds=rounds,
        last=last,
        training=Num(curves.training[-1], "training"),
    )
    return Result(
        summary,
        [Outcome(shape(curves)), loss_figure("curves", curves), fit_figure(data, model, curves)],
        {"rise": curves.validation[-1] / curves.best_loss - 1},
    )


def shape(curves: LossCurves) -> str:
    """Judged only by what the summary reports: the best round, its error, and the last error."""
    if curves.best_round == len(curves.validation) - 1:
        return "falls"
    return "rises" if curves.validation[-1] > SAME_RATIO * curves.best_loss else "level"


def fit_figure(data: Dataset, model: GBMRegressor, curves: LossCurves) -> Figure:
    fits = [np.full(len(GRID), model.initial_), *model.staged_predict(GRID[:, None])]
    return Figure(
        "fits",
        Axis("x"),
        Axis("y"),
        [
            *wave_marks(data),
            marks.steps(GRID, fits[-1], color="model", width=1.2, label="last_round"),
            marks.steps(GRID, fits[curves.best_round], color="accent", width=3, label="best_round"),
        ],
    )
