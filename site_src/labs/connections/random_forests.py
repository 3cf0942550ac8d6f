"""One tree taken out of a forest, and one out of a boosted model, on the same data."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gbm_pure import SquaredError, TreeRegressor, boost
from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, Stepper, lab, marks
from site_src.labs.parts.datasets import Floats, curve_truth, noisy_curve

ROWS, TREES, NU = 60, 20, 0.3
LEVEL = 3  # Lifts y clear of zero, where the residuals live.
GRID = np.linspace(0, 1, 201)
X_AXIS, Y_AXIS = Axis("x", (0, 1)), Axis("y", (-1.8, LEVEL + 2))


@dataclass(frozen=True)
class Ensemble:
    """Row k of each array belongs to tree k + 1. Curves are on GRID."""

    trees: Floats  # The tree by itself
    models: Floats  # The model of the trees so far
    without: Floats  # The finished model with only this tree taken out

    @property
    def shifts(self) -> Floats:
        """How far, on average, the finished model moves when it loses each tree."""
        return np.asarray(np.abs(self.without - self.models[-1]).mean(axis=1))

    @property
    def error(self) -> float:
        """The finished model's mean distance from the true curve."""
        return float(np.abs(self.models[-1] - LEVEL - curve_truth(GRID)).mean())


@dataclass(frozen=True)
class Run:
    x: Floats
    y: Floats
    draws: Floats  # How often each forest tree drew each row
    residuals: Floats  # What each boosted tree was fitted to
    forest: Ensemble
    boosted: Ensemble
    forest_errors: dict[str, float]


@lru_cache(maxsize=1)
def fit(max_depth: int, seed: int) -> Run:
    X, y, X_new, y_new = noisy_curve(seed, ROWS)
    y, y_new = y + LEVEL, y_new + LEVEL

    # The forest is written out, since the figure needs each tree's sample.
    samples = np.random.default_rng(seed).integers(ROWS, size=(TREES, ROWS))
    grown = [TreeRegressor(max_depth=max_depth).fit(X[rows], y[rows]) for rows in samples]
    trees = np.array([tree.predict(GRID[:, None]) for tree in grown])
    means = trees.cumsum(axis=0) / np.arange(1, TREES + 1)[:, None]
    forest = Ensemble(trees, means, (trees.sum(axis=0) - trees) / (TREES - 1))

    stages = list(boost(X, y, SquaredError(), nu=NU, rounds=TREES, max_depth=max_depth))
    steps = np.array([stage.step(GRID) for stage in stages])
    sums = y.mean() + NU * steps.cumsum(axis=0)
    boosted = Ensemble(steps, sums, sums[-1] - NU * steps)

    draws = np.array([np.bincount(rows, minlength=ROWS) for rows in samples], dtype=float)
    on_old, on_new = (np.array([tree.predict(rows) for tree in grown]) for rows in (X, X_new))
    errors = {
        "mse.training": np.mean((y - on_old.mean(axis=0)) ** 2),
        # The mask also leaves out any row that every tree drew.
        "mse.out_of_bag": np.mean((y - np.ma.array(on_old, mask=draws > 0).mean(axis=0)) ** 2),
        "mse.test": np.mean((y_new - on_new.mean(axis=0)) ** 2),
    }
    residuals = np.array([stage.r for stage in stages])
    return Run(X.ravel(), y, draws, residuals, forest, boosted, errors)


@lab(max_depth=Number(3, 1, 6), seed=Seed(), tree=Stepper(4, 1, TREES))
def run(max_depth: int, seed: int, tree: int) -> Result:
    fitted, k = fit(max_depth, seed), tree - 1
    summary = Say(
        "summary",
        tree=tree,
        trees=TREES,
        forest=Num(fitted.forest.shifts[k], "shift.forest"),
        boosted=Num(fitted.boosted.shifts[k], "shift.boosted"),
    )
    values = {
        "miss.forest": fitted.forest.error,
        "miss.boosted": fitted.boosted.error,
        "left_out": np.mean(fitted.draws == 0),
        **fitted.forest_errors,
    }
    figures = [forest_figure(fitted, k), boosted_figure(fitted, k), shift_figure(fitted, k)]
    return Result(summary, figures, values)


def curves(ensemble: Ensemble, k: int, model: str) -> list[marks.Mark]:
    return [
        marks.steps(GRID, ensemble.models[k], color="model", width=3.5, label=model),
        marks.steps(GRID, ensemble.trees[k], color="tree", label=Say("this_tree", tree=k + 1)),
    ]


def forest_figure(fitted: Run, k: int) -> Figure:
    x, y, drawn = fitted.x, fitted.y, fitted.draws[k] > 0
    rows = [
        marks.dots(x[drawn], y[drawn], width=2.5, opacity=0.7, label="drawn"),
        marks.dots(x[~drawn], y[~drawn], width=2.5, color="muted", hollow=True, label="left_out"),
    ]
    return Figure("forest", X_AXIS, Y_AXIS, [*rows, *curves(fitted.forest, k, "mean")], height=260)


def boosted_figure(fitted: Run, k: int) -> Figure:
    x, r = fitted.x, fitted.residuals[k]
    rows = [
        marks.dots(x, fitted.y, width=2.5, opacity=0.7, label="data"),
        marks.dots(x, r, width=2.5, color="residual", symbol="triangle", label="residual"),
    ]
    return Figure("boosted", X_AXIS, Y_AXIS, [*rows, *curves(fitted.boosted, k, "sum")], height=260)


def shift_figure(fitted: Run, k: int) -> Figure:
    tree, forest, boosted = np.arange(1, TREES + 1), fitted.forest.shifts, fitted.boosted.shifts
    return Figure(
        "shifts",
        Axis("tree_number", whole=True),
        Axis("shift"),
        [
            marks.hline(0, color="muted", width=1),
            marks.vline(k + 1, color="tree", width=12, opacity=0.2),
            marks.dots(tree, forest, color="accent", symbol="square", hollow=True, label="forest"),
            marks.dots(tree, boosted, color="model", label="boosted"),
        ],
        half=False,
        height=200,
    )
