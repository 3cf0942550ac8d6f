"""Bias and variance, measured by training the same method on many fresh training sets."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gbm_pure import ForestRegressor, GBMRegressor, TreeRegressor
from site_src.labs.kit import (
    Axis,
    Choice,
    Figure,
    Num,
    Number,
    Result,
    Say,
    Seed,
    Stepper,
    Table,
    lab,
    marks,
)
from site_src.labs.kit.arithmetic import checkable
from site_src.labs.parts.datasets import Floats, curve_truth, noisy_curve

SETS, ROWS, NOISE, TREES, NU = 16, 60, 0.4, 20, 0.5
GRID = np.linspace(0.005, 0.995, 100)
TRUTH = curve_truth(GRID)


@dataclass(frozen=True)
class Fits:
    """One method's predictions on GRID, with a row for each training set."""

    curves: Floats

    @property
    def average(self) -> Floats:
        return np.asarray(self.curves.mean(axis=0))

    @property
    def squared_bias(self) -> float:
        return float(np.mean((self.average - TRUTH) ** 2))

    @property
    def variance(self) -> float:
        return float(np.mean((self.curves - self.average) ** 2))

    @property
    def error(self) -> float:
        return float(np.mean((self.curves - TRUTH) ** 2))


def training_sets(seed: int) -> list[tuple[Floats, Floats]]:
    drawn = (noisy_curve(seed * SETS + i, ROWS, NOISE, validation_rows=0) for i in range(SETS))
    return [(data.X, data.y) for data in drawn]


@lru_cache(maxsize=4)
def resample(method: str, max_depth: int, seed: int) -> tuple[Fits, list[Fits]]:
    """The fits of a lone tree, and of the method with 1, 2, … trees."""
    tree = TreeRegressor(max_depth=max_depth)
    ensemble = (
        GBMRegressor(n_estimators=TREES, max_depth=max_depth, learning_rate=NU)
        if method == "boosting"
        else ForestRegressor(n_estimators=TREES, max_depth=max_depth, random_state=seed)
    )
    sets, grid = training_sets(seed), GRID[:, None]
    alone = np.array([tree.fit(X, y).predict(grid) for X, y in sets])
    staged = np.array([list(ensemble.fit(X, y).staged_predict(grid)) for X, y in sets])
    return Fits(alone), [Fits(curves) for curves in staged.swapaxes(0, 1)]


@lab(
    method=Choice("boosting", ("boosting", "bagging")),
    max_depth=Number(1, 1, 6),
    seed=Seed(),
    trees=Stepper(TREES, 1, TREES),
)
def run(method: str, max_depth: int, seed: int, trees: int) -> Result:
    alone, staged = resample(method, max_depth, seed)
    shown = staged[trees - 1]
    before, after = scores("alone", alone), scores("ensemble", shown)
    name = Say(f"{method}.name", trees=trees)
    summary = Say(
        "summary",
        name=name,
        bias=after[0],
        variance=after[1],
        tree_bias=before[0],
        tree_variance=before[1],
    )
    table = Table(
        "scores", ["fitted", "bias", "variance", "error"], [["alone", *before], [name, *after]]
    )
    figures = [
        fits_figure("ensemble", shown, name),
        fits_figure("alone", alone),
        error_figure(staged, trees),
    ]
    return Result(summary, [*figures, table])


def scores(name: str, fits: Fits) -> list[Num]:
    """A row of the table, whose first two numbers add up to the third."""
    measured = {"bias": fits.squared_bias, "variance": fits.variance}
    parts, total = checkable(
        {score: Num(value, f"{name}.{score}") for score, value in measured.items()},
        Num(fits.error, f"{name}.error"),
        lambda shown: sum(shown.values()),
    )
    return [*parts.values(), total]


def fits_figure(key: str, fits: Fits, title: Say | None = None) -> Figure:
    # One line with gaps is far lighter to draw than a line for each fit.
    x = np.tile(np.append(GRID, np.nan), SETS)
    y = np.column_stack([fits.curves.round(2), np.full(SETS, np.nan)]).ravel()
    return Figure(
        key,
        Axis("x", (0, 1)),
        Axis("y", (-2, 2)),
        [
            marks.line(x, y, color="accent", width=0.8, opacity=0.45, label="each_fit"),
            marks.line(GRID, fits.average, color="model", width=3.5, label="average"),
            marks.line(GRID, TRUTH, dashed=True, label="truth"),
        ],
        title=title,
    )


def error_figure(staged: list[Fits], shown: int) -> Figure:
    trees = np.arange(1, TREES + 1)
    bias, variance = np.array([(fits.squared_bias, fits.variance) for fits in staged]).T
    return Figure(
        "parts",
        Axis("tree_count", whole=True),
        Axis("squared"),
        [
            marks.hline(0, color="muted", width=1),
            marks.vline(shown, color="muted", width=1),
            marks.line(trees, bias, color="model", width=3.5, label="bias"),
            marks.line(trees, variance, color="accent", dashed=True, label="variance"),
            marks.line(trees, bias + variance, width=1, label="error"),
        ],
        half=False,
        height=220,
    )
