"""Correcting the gain of a column with many categories for what chance alone would give.

Even if r is noise of variance σ², the means of k categories differ, and account for (k − 1) σ² of
the sum of squares. Sorting by those means would collect most of that, far more than any cut of a
number can. So such a cut is ranked by its gain less a correction, and refused if that is negative:

    correction = rate × (k − 1) σ²

The rate is 1 unless y itself shows that the column matters, which is measured once, before the
first tree. Let s be the share of the column's between-group sum of squares that chance accounts
for. It is about 1 / F in an analysis of variance, so it is near 0 for a strong effect.

- A main effect lowers the rate at the root to s². Boosting soon fits such an effect, and what is
  then left of it would not survive the full correction.
- An interaction with another column lowers the rate below the root too, to the pair's s.
- Two columns that matter only together, as in XOR, get a rate of −1. Without that bonus, the
  first cut would never be tried.
"""

from dataclasses import dataclass, replace

import numpy as np

from gbm_pure._arrays import Floats, Ints
from gbm_pure._numerics import TOLERANCE, sum_by
from gbm_pure._table import Table
from gbm_pure.splits.cuts import Level
from gbm_pure.splits.evidence import Groups, deduplicate, frequencies
from gbm_pure.splits.sample import Sample

FEW_CATEGORIES = 8
"""Up to this many categories, chance gains no more than from a number, so nothing is corrected."""

SMALL_TABLE = 30
"""A table of up to this many rows is not corrected, so its trees are those worked out by hand."""

MIN_Z_SCORE = 5
"""The z-score that an interaction needs. It is high because so many pairs are tested."""


@dataclass(frozen=True)
class Corrections:
    """The corrections of some columns.

    Attributes:
        rates: Shape (2, columns): at the root, and below it.
        original: If some rows are duplicates, the set of duplicates that each row of X is in.
        counts: If X is a frequency table, how many observations each row stands for.
    """

    rates: Floats
    original: Ints | None = None
    counts: Floats | None = None

    def only(self, columns: Ints) -> "Corrections | None":
        """The corrections of these columns, if they have any."""
        rates = self.rates[:, columns]
        return replace(self, rates=rates) if rates.any() else None

    def __call__(self, sample: Sample, level: Level, k: Ints) -> Floats:
        """The correction for each column and node, given how many categories are present."""
        rate: Floats = self.rates[min(level.first, 1), :, None]
        return rate * (k - 1) * self._variance(sample, level)

    def _variance(self, sample: Sample, level: Level) -> Floats:
        """σ² in each node, with a row and its duplicates as one heavier row."""
        node, g, w, n = level.node.astype(np.intp), sample.g, sample.w, level.n.astype(float)
        if self.original is not None:
            of_row = self.original if sample.rows is None else self.original[sample.rows]
            w = sum_by(of_row, np.ones(len(g)) if w is None else w, len(self.original))
            node_of = np.zeros(len(w), np.intp)
            node_of[of_row] = node
            node, g, w = node_of[w > 0], sum_by(of_row, g, len(w))[w > 0], w[w > 0]
            n = sum_by(node, np.ones(len(node)), level.end)[level.first :]

        def per_node(values: Floats) -> Floats:
            if level.first == 0:  # The same, many times faster.
                return np.array([values.sum()])
            return sum_by(node, values, level.end)[level.first :]

        count: Floats | float = 1.0
        if self.counts is not None:
            count = self.counts if sample.rows is None else self.counts[sample.rows]
            n = per_node(count)

        # An id's gain can equal its correction, and rounding must not let it through.
        squares = per_node(g * g if w is None else g * g / w) * (1 + TOLERANCE)
        total = squares - level.G**2 / level.W
        if w is not None:  # The first estimate suits rare categories, and this one common ones.
            mean = np.append(np.zeros(level.first), level.G / level.W).take(node)
            total = np.maximum(total, per_node((g - mean * w) ** 2 / count) * n / level.W)
        return np.asarray(total / np.maximum(n - 1, 1) * (1 + 1e-9))


def find_corrections(X: Table, y: Floats | None, w: Floats) -> Corrections:
    """The corrections of every feature. y has one column per class, if there are more than two."""
    categorical = X.schema.categories if np.count_nonzero(w) > SMALL_TABLE else {}
    many = [
        j
        for j in categorical
        if np.count_nonzero(np.bincount(X.values[:, j].astype(np.intp), w)) > FEW_CATEGORIES
    ]
    rates = np.zeros((2, X.schema.width))
    rates[:, many] = 1
    if y is None or not many:
        return Corrections(rates)

    Y = y.reshape(len(y), -1)
    rows, original = deduplicate(X, Y, w)
    counts = frequencies(X, Y, w)
    count = 1.0 if counts is None else counts[rows]
    has_duplicates, w = len(rows) < np.count_nonzero(w), sum_by(original, w / w.max(), len(rows))
    R = (Y[rows] - np.average(Y[rows], axis=0, weights=w)).T
    R = np.ascontiguousarray(R / (np.abs(R).max() or 1))
    groups = [Groups.of(x[rows], j in categorical, w, count) for j, x in enumerate(X.values.T)]
    alone = {j: groups[j].chance_share(R) for j in many}
    for j in many:
        rates[0, j] = min(rates[0, j], alone[j] ** 2)
        without_j = groups[j].residuals(R)
        for k, partner in enumerate(groups):
            if k in alone and k <= j:
                continue
            cells = groups[j].crossed_with(partner)
            # Removing the partner's effect brings a little of j's back, so j's is removed twice.
            rest = groups[j].residuals(partner.residuals(without_j))
            rest = rest.round(9)  # Rounding errors must not pass for a pattern.
            if cells.z_score(rest) > MIN_Z_SCORE:
                pair, share = [j, k], cells.chance_share(rest)
                only_together = min(alone[j], alone.get(k, 0)) > 0.5
                pair_rates = -1 if only_together else [[share**2], [share]]
                rates[:, pair] = np.minimum(rates[:, pair], pair_rates)
    return Corrections(rates, original if has_duplicates else None, counts)
