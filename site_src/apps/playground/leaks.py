"""Finds features that give the target away."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from gbm_pure import GBMClassifier, GBMRegressor
from site_src.apps.playground.importance import evenly_spaced, importances
from site_src.apps.playground.patterns import group_numbers
from site_src.apps.playground.problem import Problem
from site_src.apps.playground.roles import FEWEST_ROWS
from site_src.apps.playground.scoring import r_squared, score_of
from site_src.apps.playground.training import Fitted
from site_src.apps.tables import Column

SUSPECTS, ROWS_FOR_A_SUSPECT = 2, 2000  # Each costs a fit, and a leak is high in importance.
MOST_TERMS, ROWS_FOR_A_FORMULA = 6, 200  # Each term triples the formulas to try.
EXACT = 0.9999  # The R² of a formula whose result was rounded, which no measurement reaches.


def sole_predictors(fitted: Fitted) -> Iterator[Column]:
    """Those that, alone, remove nearly all of the baseline's error."""
    problem, score = fitted.problem, score_of(fitted)
    # No single feature can do so if the whole model leaves much of that error.
    if 1 - score.value > 0.3 * (1 - max(score.baseline, 0)):
        return
    rows = evenly_spaced(problem.training, ROWS_FOR_A_SUSPECT)
    judged = np.concatenate([rows, evenly_spaced(problem.held_out, ROWS_FOR_A_SUSPECT // 4)])
    y = problem.y[judged]
    if not np.ptp(problem.y[rows]):
        return
    for j in list(importances(fitted))[:SUSPECTS]:
        column, x = problem.features[j], problem.X[:, [j]]
        alone = (GBMClassifier if problem.classes else GBMRegressor)(
            n_estimators=8,
            learning_rate=0.6,
            min_samples_leaf=3,
            categorical_features=[column.kind == "text"],
        )
        predicted = alone.fit(x[rows], problem.y[rows]).predict(x[judged])
        # Short of perfect, since a leaked column has its own mistakes and this model is small.
        if problem.classes:
            commonest = np.bincount(y.astype(np.intp)).max()
            decides = (predicted != y).sum() <= 0.1 * (len(y) - commonest)
        else:
            decides = r_squared(y, predicted) >= 0.95
        if decides and column in problem.roles.chosen:
            yield column


def terms_of_target(fitted: Fitted) -> list[Column]:
    """The features whose sum, difference, product or ratio is the target, on any scale."""
    problem = fitted.problem
    columns = [problem.features[j] for j in importances(fitted)]
    columns = [c for c in columns if c.kind == "number" and c in problem.roles.chosen][:MOST_TERMS]
    rows = evenly_spaced(problem.training, ROWS_FOR_A_FORMULA)
    values = np.column_stack([column.values[rows] for column in [*columns, problem.target]])
    signs = np.array(list(product((0, 1, -1), repeat=len(columns))), float)
    signs = signs[np.count_nonzero(signs, axis=1) > 1]
    if problem.classes or not len(signs):
        return []
    # A product is a sum of logarithms.
    for table in values, np.log(np.where(values > 0, values, np.nan)):
        table = table[~np.isnan(table).any(axis=1)]
        if len(table) < FEWEST_ROWS:
            continue
        table = table - table.mean(axis=0)
        sums, y = table[:, :-1] @ signs.T, table[:, -1]
        fit = (y @ sums) ** 2 / np.maximum((sums**2).sum(axis=0) * (y @ y), np.finfo(float).tiny)
        if fit.max() > EXACT:
            return [
                c for c, sign in zip(columns, signs[fit.round(9).argmax()], strict=True) if sign
            ]
    return []


def class_marked_by(column: Column, problem: Problem) -> int | None:
    """The one class in which the column leaves its usual value, as a refund leaves 0 or blank.

    A measurement may well set one class apart, as petals do one iris, but it varies in all.
    """
    rows = np.concatenate([problem.training, problem.held_out])
    y, value = problem.y[rows].astype(np.intp), group_numbers(column.values[rows])
    marked = y[value != np.bincount(value).argmax()]
    if not len(marked):
        return None
    k = int(np.bincount(marked).argmax())
    hits, size = int((marked == k).sum()), int((y == k).sum())
    # The level is strict because every column is tried. The 5% allows for wrong entries.
    beyond_chance = size <= len(y) / 2 and (size / len(y)) ** hits < 1e-6
    return k if beyond_chance and hits >= max(0.95 * len(marked), size / 2) else None
