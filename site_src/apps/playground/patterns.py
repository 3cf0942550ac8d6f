"""Signs that a table's rows are not independent, so that a random split would inflate the score."""

from collections.abc import Iterable
from heapq import nlargest

import numpy as np
from numpy.typing import NDArray

from site_src.labs.parts.datasets import Floats

Rows = NDArray[np.intp]

SMOOTH = 0.9  # The lag-one correlation at which a row's neighbours all but give it away.
FEWEST_STEPS = 50  # A shorter series gives too rough an estimate of that correlation.
MOST_OUTCOMES = 10  # Classes that get a column each. Rarer ones add time and little evidence.
# Smaller groups would explain any target, and so hide a true time order.
MOST_CATEGORIES_CROSSED, FEWEST_IN_A_GROUP = 3, 3


def group_numbers(values: Floats | Rows) -> Rows:
    """Equal values get the same number, counting from 0. So do missing ones."""
    return np.unique(values, return_inverse=True)[1]


def as_outcomes(y: Floats, by_class: bool) -> Floats:
    """(rows × 1) values, or a column of 0 and 1 for each of the commonest classes."""
    if not by_class:
        return y[:, None]
    classes, sizes = np.unique(y, return_counts=True)
    commonest = classes[np.argsort(-sizes, kind="stable")[:MOST_OUTCOMES]]
    return np.equal.outer(y, commonest).astype(float)


def first_equal_row(table: Floats) -> Rows:
    """For each row, the first row that equals it."""
    filled = np.ascontiguousarray(np.where(np.isnan(table), np.inf, table + 0.0))
    keys = filled.view(f"V{filled.itemsize * filled.shape[1]}").ravel()
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    return first[kind]


def count_distinct_rows(first: Rows) -> int:
    return int((first == np.arange(len(first))).sum())


def find_copies(X: Floats, y: Floats) -> Rows:
    """For each row, the first row with its features, if the table holds copies. Else itself.

    Where columns have few values, equal rows are chance, and are fair to learn from. Shuffling
    each column by itself shows how many of those to expect.
    """
    own, table = np.arange(len(y)), np.column_stack([X, y])
    equal = first_equal_row(table)
    distinct_rows = count_distinct_rows(equal)
    if (
        distinct_rows == len(y) or distinct_rows < 10
    ):  # So few distinct rows would leave none to hold out.
        return own
    alike = first_equal_row(X)
    # Thirty counts with a common factor are no chance: the whole table was pasted several times.
    if distinct_rows >= 30 and np.gcd.reduce(np.bincount(equal)) > 1:
        return alike
    rng = np.random.default_rng(0)
    shuffled = np.column_stack([column[rng.permutation(len(y))] for column in table.T])
    by_chance = len(y) - count_distinct_rows(first_equal_row(shuffled))
    # Three standard deviations over chance, and half as much again for correlated columns. Where
    # chance alone repeats a fifth of the rows, copies cannot be told from it.
    beyond_chance = len(y) - distinct_rows > 1.5 * by_chance + 3 * by_chance**0.5
    beyond_chance &= by_chance < len(y) / 5
    # Rows that share their features but often differ in y give nothing away.
    return alike if beyond_chance and distinct_rows <= 1.5 * count_distinct_rows(alike) else own


def subtract_group_means(groups: Rows, values: Floats) -> Floats:
    sizes = np.bincount(groups)
    means = np.column_stack([np.bincount(groups, column) / sizes for column in values.T])
    left: Floats = values - means[groups]
    # Rounding error repeats down a group of equal values, and would pass for a pattern.
    return np.where(np.abs(left) > 1e-12 * np.abs(values), left, 0)


def between_group_share(groups: Rows, values: Floats) -> float:
    """The share of the variance of `values` that lies between groups, beyond chance."""
    within = (subtract_group_means(groups, values) ** 2).sum() / max(
        len(groups) - int(groups.max()) - 1, 1
    )
    total = values.var(axis=0, ddof=1).sum()
    return float(1 - within / total) if total else 0.0


def best_crossed_groups(categories: Iterable[Rows], values: Floats) -> Rows:
    """Crosses the categories that best explain `values`, while each removes a tenth of the rest."""
    crossing, explained = np.zeros(len(values), np.intp), 0.0
    most_groups = len(values) / FEWEST_IN_A_GROUP
    usable = (groups for groups in categories if groups.max() < most_groups)
    for groups in nlargest(
        MOST_CATEGORIES_CROSSED, usable, key=lambda g: between_group_share(g, values)
    ):
        crossed = group_numbers(crossing * float(len(values)) + groups)
        share = between_group_share(crossed, values)
        if crossed.max() < most_groups and 1 - share < 0.9 * (1 - explained):
            crossing, explained = crossed, share
    return crossing


def comes_in_runs(values: Floats) -> bool:
    """Equal values stand together, but for a few rows that are out of place."""
    return bool(np.count_nonzero(np.diff(values)) < 1.1 * len(np.unique(values)))


def share_against_trend(values: Floats) -> float:
    """Of the steps up or down, the share that go the rarer way. It is 0 for sorted values."""
    steps = np.diff(values)
    up, down = int((steps > 0).sum()), int((steps < 0).sum())
    return min(up, down) / max(up + down, 1)


def jumps_between(crossing: Rows, y: Floats) -> bool:
    """The steps from one group into the next are over three times those inside a group."""
    squares, across = np.diff(y) ** 2, np.diff(crossing) != 0
    return bool(0 < across.mean() < 1 and squares[across].mean() > 9 * squares[~across].mean())


def lag_one_correlation(values: Floats) -> float:
    """The correlation of each value (or row of values) with the next."""
    centred = values - values.mean(axis=0)
    total = (centred**2).sum()
    return float((centred[1:] * centred[:-1]).sum() / total) if total else 0.0


def is_smooth(y: Floats) -> bool:
    """Each value is close to the one before, and not just because they were sorted."""
    steps = np.diff(y)
    turns = min((steps > 0).mean(), (steps < 0).mean()) if len(y) > FEWEST_STEPS else 0
    return bool(turns > 0.1) and lag_one_correlation(y) > SMOOTH


def is_random_walk(y: Floats) -> bool:
    """A random walk's steps are unrelated. Noise gives them a correlation of −0.5, a curve of 1."""
    return is_smooth(y) and -0.2 < lag_one_correlation(np.diff(y)) < 0.5
