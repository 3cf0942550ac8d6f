"""Features recoded as small integers, once, before the first tree.

A split depends only on the order of a feature's values, so each value is replaced by its rank.
With `max_bins`, neighbouring values share a rank: a bin. A category keeps its code.
"""

import math
from dataclasses import dataclass

import numpy as np

from gbm_pure._arrays import Bools, Codes, Floats, Ints
from gbm_pure._numerics import TOLERANCE, midpoint
from gbm_pure._table import Table


@dataclass(frozen=True)
class Columns:
    """One column of codes per feature, and two for a feature with missing values.

    The first of the two ranks NaN above every number and the second ranks it below. So a search
    that knows nothing about NaN still tries sending it each way, and keeps the better.
    """

    codes: Codes  # (columns × rows)
    lowest: Floats  # (columns × codes): the least x that has each code
    highest: Floats  # (columns × codes): the greatest
    feature: Ints  # The feature behind each column
    missing_first: Bools  # Whether the column ranks NaN below every number

    def threshold(self, column: int, below: int, above: int) -> float:
        """The x halfway between two codes, or ∞ where all that lies above is NaN."""
        a, b = self.highest.item(column, below), self.lowest.item(column, above)
        return np.inf if b == np.inf else midpoint(a, b)


def recode(X: Table, w: Floats, max_bins: int | None) -> Columns:
    """Recode X. Rows of weight 0 do not affect the codes."""
    n_codes = len(X) if max_bins is None else max_bins + 1
    dtype = np.min_scalar_type(max([n_codes, *map(len, X.schema.categories.values())]) - 1)
    columns = []
    for feature in range(X.schema.width):
        x = X.values[:, feature].copy()
        if feature in X.schema.categories:
            columns.append((x.astype(dtype), np.zeros(0), np.zeros(0), feature, False))
            continue
        missing = np.isnan(x) & (w > 0)
        rows = np.flatnonzero(~missing & (w > 0))
        rows = rows[np.argsort(x[rows])]
        x = x[rows]
        first, last = _bins(x, w[rows], max_bins)
        codes = np.zeros(len(X), dtype)
        codes[rows] = np.repeat(np.arange(len(first)), last + 1 - first)
        codes[missing] = len(first) if missing.any() else 0
        columns.append((codes, np.append(x[first], np.inf), x[last], feature, False))
        if missing.any():
            codes = np.where(missing, 0, codes + 1)
            columns.append(
                (codes, np.append(0, x[first]), np.append(-np.inf, x[last]), feature, True)
            )
    all_codes, lowest, highest, features, missing_first = zip(*columns, strict=True)
    return Columns(
        np.stack(all_codes),
        _table(lowest),
        _table(highest),
        np.array(features),
        np.array(missing_first),
    )


def _bins(x: Floats, w: Floats, max_bins: int | None) -> tuple[Ints, Ints]:
    """Where each bin starts and ends in sorted x. Bins hold about equal weight."""
    if len(x) == 0:
        return np.zeros(0, np.intp), np.zeros(0, np.intp)
    first = np.flatnonzero(np.append(True, x[1:] != x[:-1]))
    if max_bins is not None and len(first) > max_bins:
        weight = np.add.reduceat(w, first)
        # Placing a value by the middle of its weight gives a very common one a bin to itself.
        share = (np.cumsum(weight) - weight / 2) / weight.sum()
        first = first[_opens_bin(share, _n_slices(share, max_bins))]
    return first, np.append(first[1:], len(x)) - 1


def _opens_bin(share: Floats, n_slices: int) -> Bools:
    """Which values are the first in their slice, when the weight is cut into equal slices."""
    slice_of = np.floor(share * n_slices * (1 - TOLERANCE))
    return np.append(True, slice_of[1:] != slice_of[:-1])


def _n_slices(share: Floats, max_bins: int) -> int:
    """How finely to slice the weight, so that the slices that hold a value use up the bins.

    A common value covers many slices and fills one. If that leaves over a tenth of the bins
    unused, slice more finely, which hands them to the other values.
    """

    def filled(n_slices: int) -> int:
        return int(np.count_nonzero(_opens_bin(share, n_slices)))

    if filled(max_bins) >= 0.9 * max_bins:
        return max_bins
    fits, too_fine = max_bins, 2**52
    while too_fine - fits > 1 + fits // 1000:
        middle = max(math.isqrt(fits * too_fine), fits + 1)
        fits, too_fine = (middle, too_fine) if filled(middle) <= max_bins else (fits, middle)
    return fits


def _table(rows: tuple[Floats, ...]) -> Floats:
    table = np.zeros((len(rows), max(map(len, rows))))
    for padded, row in zip(table, rows, strict=True):
        padded[: len(row)] = row
    return table
