"""Myth 4: the same trees, averaged by a forest and added up by boosting."""

from typing import NamedTuple

import numpy as np

from gbm_pure import ForestRegressor
from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, apart, lab, marks
from site_src.labs.parts.datasets import Dataset, Floats, noisy_curve
from site_src.labs.parts.loss_curves import mse_curves_past_best
from site_src.labs.parts.one_feature import GRID, staircases
from site_src.labs.parts.outcome import compare_errors

TREES, NU = 100, 0.3
STYLES: dict[str, marks.Style] = {
    "forest": {"color": "tree", "width": 3, "dashed": True, "label": "forest"},
    "boosting": {"color": "model", "label": "boosting"},
}


class Ensemble(NamedTuple):
    errors: Floats  # On the validation rows, with 1, 2, … trees.
    trees: int  # How many of them the model keeps.
    on_grid: Floats

    @property
    def error(self) -> float:
        return float(self.errors[self.trees - 1])


def forest(data: Dataset, max_depth: int, seed: int) -> Ensemble:
    model = ForestRegressor(n_estimators=TREES, max_depth=max_depth, random_state=seed)
    predictions = np.array(list(model.fit(data.X, data.y).staged_predict(data.X_val)))
    errors = np.mean((predictions - data.y_val) ** 2, axis=1)
    return Ensemble(errors, TREES, model.predict(GRID[:, None]))


def boosting(data: Dataset, max_depth: int) -> Ensemble:
    """Stopped at its best round, because extra trees make it overfit, unlike a forest."""
    errors = mse_curves_past_best(data, nu=NU, max_depth=max_depth).validation[1:]
    trees = 1 + int(errors.argmin())
    stopped = staircases(data.X, data.y, nu=NU, rounds=trees, max_depth=max_depth)
    return Ensemble(errors, trees, stopped.on_grid[-1])


@lab(max_depth=Number(1, 1, 8), seed=Seed())
def run(max_depth: int, seed: int) -> Result:
    data = noisy_curve(seed, rows=150, noise=0.25)
    models = {"forest": forest(data, max_depth, seed), "boosting": boosting(data, max_depth)}
    errors = {name: model.error for name, model in models.items()}
    averaged, added = apart(*(Num(error, name) for name, error in errors.items()))
    best_round = Num(models["boosting"].trees, "best_round")
    return Result(
        Say("summary", trees=TREES, forest=averaged, boosting=added, best_round=best_round),
        [compare_errors(**errors), fit_figure(data, models), error_figure(models)],
    )


def fit_figure(data: Dataset, models: dict[str, Ensemble]) -> Figure:
    return Figure(
        "fits",
        Axis("x"),
        Axis("y"),
        [
            marks.dots(data.X.ravel(), data.y, width=2, opacity=0.4),
            *(marks.steps(GRID, model.on_grid, **STYLES[name]) for name, model in models.items()),
        ],
    )


def error_figure(models: dict[str, Ensemble]) -> Figure:
    curves = [
        marks.line(1 + np.arange(len(model.errors)), model.errors, **STYLES[name])
        for name, model in models.items()
    ]
    boosted = models["boosting"]
    stop = marks.dots(boosted.trees, boosted.error, color="accent", width=5, label="best_round")
    top = max(model.errors.max() for model in models.values())
    return Figure(
        "errors", Axis("trees", whole=True), Axis("mse", (0, 1.05 * top)), [*curves, stop]
    )
