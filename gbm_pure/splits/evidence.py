"""Measuring whether rows that share a category also share their target, for `chance.py`."""

import numpy as np

from gbm_pure._arrays import Floats, Ints
from gbm_pure._numerics import safe_divide, sum_by
from gbm_pure._table import Table

MAX_MEAN_DUPLICATES = 8
"""Where the average row occurs this often, equal rows are separate observations."""

MIN_EXPECTED_PAIRS = 5
"""Where chance would make this many pairs of rows equal, it makes none in under 1% of tables."""


class Groups:
    """Weighted rows in numbered groups. Each R has one row per target, centred and within ±1.

    A row stands for `count` equal observations, which share its weight.
    """

    def __init__(self, of_row: Ints, w: Floats, count: Floats | float) -> None:
        sparse = of_row.max() >= len(of_row)
        self.of_row = (
            np.unique(of_row, return_inverse=True)[1] if sparse else of_row.astype(np.intp)
        )
        self.w, self.count, self.per_weight = w, count, safe_divide(1.0, self._totals(w))

    @classmethod
    def of(cls, x: Floats, categorical: bool, w: Floats, count: Floats | float) -> "Groups":
        """The rows by category, or by whether a number is below, at or above its median."""
        if not categorical:
            middle = np.sort(x)[np.count_nonzero(~np.isnan(x)) // 2]
            x = 1.0 + (x > middle) - (x < middle)
        return cls(x.astype(np.intp), w, count)

    def crossed_with(self, other: "Groups") -> "Groups":
        """The rows by both of their groups."""
        cell = self.of_row * np.int64(len(other.per_weight)) + other.of_row
        return Groups(cell, self.w, self.count)

    def residuals(self, R: Floats) -> Floats:
        """R, less the mean of each row's group."""
        means = np.array([self._totals(self.w * r) for r in R]) * self.per_weight
        return np.asarray(R - means.take(self.of_row, axis=1, mode="clip"))

    def chance_share(self, R: Floats) -> float:
        """The sum of squares between the groups that chance would give, as a share of the real."""
        by_chance = sum(self._totals((self.w * r) ** 2 / self.count) @ self.per_weight for r in R)
        found = sum(self._totals(self.w * r) ** 2 @ self.per_weight for r in R)
        return float(by_chance / found) if found > by_chance else 1.0

    def z_score(self, R: Floats) -> float:
        """How far the R of two rows in one group agree, in standard errors. Chance gives 0."""
        agreement = variance = 0.0
        for r in R:
            g = self.w * r
            squares = g * g / self.count
            G, Q, Q2 = map(self._totals, (g, squares, squares * squares / self.count))
            # G² − Q is the sum of g_i g_j over a group's pairs of different rows.
            agreement += float((G * G - Q) @ self.per_weight)
            variance += float(2 * (Q * Q - Q2) @ self.per_weight**2)
        return float(safe_divide(agreement, np.sqrt(max(variance, 0.0))))

    def _totals(self, values: Floats) -> Floats:
        return sum_by(self.of_row, values, 0)


def deduplicate(X: Table, Y: Floats, w: Floats) -> tuple[Ints, Ints]:
    """One row for each set of duplicates that has any weight, and the set that each row is in.

    A duplicate is no evidence that a category matters. But where little tells the rows apart
    besides the column of most categories, they are equal by chance, and each one counts.
    """
    used = np.flatnonzero(w)
    first, group = _equal_rows(np.column_stack([_target(Y), X.values])[used])
    if len(first) < len(used):
        others = X.values[used]
        others[:, max(X.schema.categories, key=lambda j: len(X.schema.categories[j]))] = 0
        others_say_little = 2 * len(_equal_rows(others)[0]) < len(first)
        if others_say_little or len(used) >= MAX_MEAN_DUPLICATES * len(first):
            first = group = np.arange(len(used))
    original = np.zeros(len(w), np.intp)
    original[used] = group
    return used[first], original


def frequencies(X: Table, Y: Floats, w: Floats) -> Floats | None:
    """How many observations each row stands for, if the rows are a frequency table.

    Weights alone cannot say so, since they may be those of classes or of a survey. But where
    features and targets both repeat, chance would make some whole rows equal. If none are, equal
    rows have been merged, and their weights count them.
    """
    used = np.flatnonzero(w)
    if (w[used] == 1).all():
        return None
    features, target = X.values[used], _target(Y)[used, None]
    all_pairs = len(used) * (len(used) - 1) / 2
    expected = _equal_pairs(features) * _equal_pairs(target) / all_pairs
    if expected < MIN_EXPECTED_PAIRS or _equal_pairs(np.hstack([features, target])):
        return None
    return np.asarray(w / min(1.0, w[used].min()))  # Even a share counts at least one observation.


def _target(Y: Floats) -> Floats:
    """One number for each row's target."""
    return Y[:, 0] if Y.shape[1] == 1 else Y.argmax(axis=1).astype(float)


def _equal_pairs(table: Floats) -> float:
    """How many pairs of rows are equal."""
    sizes = np.bincount(_equal_rows(table)[1]).astype(float)
    return float(sizes @ (sizes - 1) / 2)


def _equal_rows(table: Floats) -> tuple[Ints, Ints]:
    """The first row of each set of equal rows, and each row's set."""
    as_bytes = np.ascontiguousarray(table).view(f"V{table.itemsize * table.shape[1]}").ravel()
    _, first, group = np.unique(as_bytes, return_index=True, return_inverse=True)
    return first, group
