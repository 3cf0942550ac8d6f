"""Signs that a table's rows are not independent, so that a random split would flatter a model."""

from collections.abc import Iterable
from heapq import nlargest

import numpy as np
from numpy.typing import NDArray

from site_src.labs.parts.datasets import Floats

Rows = NDArray[np.intp]

SMOOTH = 0.9
FEWEST_STEPS = 50
MOST_OUTCOMES = 10
MOST_CATEGORIES_CROSSED, FEWEST_IN_A_CELL = 3, 3


def numbered(values: Floats | Rows) -> Rows:
    """Equal values get the same number, counting from 0. So do missing ones."""
    return np.unique(values, return_inverse=True)[1]


def as_outcomes(y: Floats, by_class: bool) -> Floats:
    """(rows × 1) values, or a column of 0 and 1 for each of the commonest classes."""
    if not by_class:
        return y[:, None]
    classes, sizes = np.unique(y, return_counts=True)
    commonest = classes[np.argsort(-sizes, kind="stable")[:MOST_OUTCOMES]]
    return np.equal.outer(y, commonest).astype(float)


def same_rows(table: Floats) -> Rows:
    """For each row, the first row that equals it."""
    filled = np.ascontiguousarray(np.where(np.isnan(table), np.inf, table + 0.0))
    keys = filled.view(f"V{filled.itemsize * filled.shape[1]}").ravel()
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    return first[kind]


def count_kinds(first: Rows) -> int:
    return int((first == np.arange(len(first))).sum())


def find_copies(X: Floats, y: Floats) -> Rows:
    """For each row, the first row with its features, if the table holds copies. Else itself.

    Where columns have few values, equal rows are chance, and are fair to learn from. Shuffling
    each column by itself shows how many of those to expect.
    """
    own, table = np.arange(len(y)), np.column_stack([X, y])
    equal = same_rows(table)
    kinds = count_kinds(equal)
    if kinds == len(y) or kinds < 10:
        return own
    alike = same_rows(X)
    if kinds >= 30 and np.gcd.reduce(np.bincount(equal)) > 1:
        return alike
    rng = np.random.default_rng(0)
    shuffled = np.column_stack([column[rng.permutation(len(y))] for column in table.T])
    by_chance = len(y) - count_kinds(same_rows(shuffled))
    beyond_chance = len(y) - kinds > 1.5 * by_chance + 3 * by_chance**0.5
    beyond_chance &= by_chance < len(y) / 5
    # Rows that share their features but often differ in y give nothing away.
    return alike if beyond_chance and kinds <= 1.5 * count_kinds(alike) else own


def less_means(groups: Rows, values: Floats) -> Floats:
    sizes = np.bincount(groups)
    means = np.column_stack([np.bincount(groups, column) / sizes for column in values.T])
    left: Floats = values - means[groups]
    # Rounding error repeats down a group of equal values, and would pass for a pattern.
    return np.where(np.abs(left) > 1e-12 * np.abs(values), left, 0)


def agreement(groups: Rows, values: Floats) -> float:
    """The share of the variance of `values` that lies between groups, beyond chance."""
    within = (less_means(groups, values) ** 2).sum() / max(len(groups) - int(groups.max()) - 1, 1)
    total = values.var(axis=0, ddof=1).sum()
    return float(1 - within / total) if total else 0.0


def explaining_cells(categories: Iterable[Rows], values: Floats) -> Rows:
    """Crosses the categories that best explain `values`, while each removes a tenth of the rest."""
    cells, explained = np.zeros(len(values), np.intp), 0.0
    most_cells = len(values) / FEWEST_IN_A_CELL
    usable = (groups for groups in categories if groups.max() < most_cells)
    for groups in nlargest(MOST_CATEGORIES_CROSSED, usable, key=lambda g: agreement(g, values)):
        crossed = numbered(cells * float(len(values)) + groups)
        share = agreement(crossed, values)
        if crossed.max() < most_cells and 1 - share < 0.9 * (1 - explained):
            cells, explained = crossed, share
    return cells


def comes_in_runs(values: Floats) -> bool:
    return bool(np.count_nonzero(np.diff(values)) < 1.1 * len(np.unique(values)))


def turning_share(values: Floats) -> float:
    """Of the steps up or down, the share that go the rarer way. It is 0 for sorted values."""
    steps = np.diff(values)
    up, down = int((steps > 0).sum()), int((steps < 0).sum())
    return min(up, down) / max(up + down, 1)


def jumps_between(cells: Rows, y: Floats) -> bool:
    """The steps from one cell into the next are far larger than those inside a cell."""
    squares, across = np.diff(y) ** 2, np.diff(cells) != 0
    return bool(0 < across.mean() < 1 and squares[across].mean() > 9 * squares[~across].mean())


def follows_on(values: Floats) -> float:
    """The correlation of each value (or row of values) with the next."""
    centred = values - values.mean(axis=0)
    total = (centred**2).sum()
    return float((centred[1:] * centred[:-1]).sum() / total) if total else 0.0


def is_smooth(y: Floats) -> bool:
    """Each value is close to the one before, and not just because they were sorted."""
    steps = np.diff(y)
    turns = min((steps > 0).mean(), (steps < 0).mean()) if len(y) > FEWEST_STEPS else 0
    return bool(turns > 0.1) and follows_on(y) > SMOOTH


def wanders(y: Floats) -> bool:
    """A random walk's steps are unrelated. Noise round a curve steps back, and a curve steps on."""
    return is_smooth(y) and -0.2 < follows_on(np.diff(y)) < 0.5
