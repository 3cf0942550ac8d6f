"""Myth 4: the same trees, averaged by a forest and added up by boosting."""

import numpy as np

from gbm_pure import ForestRegressor, GBMRegressor
from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, apart, lab, marks
from site_src.labs.parts.datasets import Dataset, Floats, noisy_curve
from site_src.labs.parts.outcome import contest

TREES, NU = 60, 0.3
GRID = np.linspace(0, 1, 201)[:, None]
STYLES: dict[str, marks.Style] = {
    "forest": {"color": "tree", "width": 3, "dashed": True, "label": "forest"},
    "boosting": {"color": "model", "label": "boosting"},
}

Model = ForestRegressor | GBMRegressor


def fit(data: Dataset, max_depth: int, seed: int) -> dict[str, Model]:
    forest = ForestRegressor(n_estimators=TREES, max_depth=max_depth, random_state=seed)
    boosting = GBMRegressor(n_estimators=TREES, max_depth=max_depth, learning_rate=NU)
    return {"forest": forest.fit(data.X, data.y), "boosting": boosting.fit(data.X, data.y)}


@lab(max_depth=Number(1, 1, 8), seed=Seed())
def run(max_depth: int, seed: int) -> Result:
    data = noisy_curve(seed, rows=150, noise=0.25)
    models = fit(data, max_depth, seed)
    errors = {
        name: np.mean((np.array(list(model.staged_predict(data.X_val))) - data.y_val) ** 2, axis=1)
        for name, model in models.items()
    }
    last = {name: float(curve[-1]) for name, curve in errors.items()}
    forest, boosting = apart(Num(last["forest"], "forest"), Num(last["boosting"], "boosting"))
    return Result(
        Say("summary", trees=TREES, forest=forest, boosting=boosting),
        [contest(**last), fit_figure(data, models), error_figure(errors)],
    )


def fit_figure(data: Dataset, models: dict[str, Model]) -> Figure:
    x = GRID.ravel()
    return Figure(
        "fits",
        Axis("x"),
        Axis("y"),
        [
            marks.dots(data.X.ravel(), data.y, width=2, opacity=0.4),
            *(marks.steps(x, m.predict(GRID), **STYLES[name]) for name, m in models.items()),
        ],
    )


def error_figure(errors: dict[str, Floats]) -> Figure:
    trees = np.arange(1, TREES + 1)
    return Figure(
        "errors",
        Axis("trees", whole=True),
        Axis("mse", (0, 1.05 * np.max(list(errors.values())))),
        [marks.line(trees, curve, **STYLES[name]) for name, curve in errors.items()],
    )
