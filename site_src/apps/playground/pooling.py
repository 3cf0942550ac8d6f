"""Keeps a classifier from predicting the whole future from its last few training rows.

A tree sends every later date to the leaf of the latest one. If the last two rows happen to share a
class, it splits them off by date, and that class wins every row after them. Clipping the date makes
the latest fifth of the training rows one time, which no split can divide. Regression is left alone,
because the last value of a series is often its best forecast.
"""

from typing import Literal, NamedTuple

import numpy as np

from site_src.apps.playground.problem import Problem
from site_src.labs.parts.datasets import Floats

POOLED_SHARE = 0.2  # With a tenth, 12 odd rows in 400 still spoil a quarter of the predictions.


class Bound(NamedTuple):
    side: Literal["upper", "lower"]  # As pandas' `clip` names them.
    value: float


def time_bounds(problem: Problem) -> dict[int, Bound]:
    """Where to clip each feature along which new rows lie beyond the training rows."""
    if not problem.classes:
        return {}
    plan, suggested = problem.roles.plan, problem.roles.suggested
    # A file that is merely in date order is split at random, but a second file may well be later.
    in_order = suggested.plan.column if suggested and not suggested.sure else None
    bounds = {}
    for j, column in enumerate(problem.features):
        x, held = (problem.X[rows, j] for rows in (problem.training, problem.held_out))
        x, held = np.sort(x[~np.isnan(x)]), held[~np.isnan(held)]
        if column.kind == "text" or not len(x) or not len(held):
            continue
        by_time = plan.kind in ("time", "last")
        is_above = by_time and held.min() >= x[-1] and held.max() > x[-1]
        if by_time and held.max() <= x[0] and held.min() < x[0]:
            bounds[j] = Bound("lower", -pool_start(-x[::-1]))
        elif is_above or (column is in_order and column.kind == "date"):
            bounds[j] = Bound("upper", pool_start(x))
    return bounds


def pool_start(ascending: Floats) -> float:
    """Midway between two values, so that a CSV reader's rounding moves no row across it."""
    first = ascending[-1 - int(POOLED_SHARE * len(ascending))]
    earlier = ascending[ascending < first]
    return float((first + earlier[-1]) / 2 if len(earlier) else first)
