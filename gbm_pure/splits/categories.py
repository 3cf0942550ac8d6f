"""Splitting on categories: in each node, sort them by their mean r, and cut that order.

Of the 2^(k−1) − 1 ways to split k categories in two, the best is one of those k − 1 cuts. A
category is a ready-made bin, so exact and histogram fits both use this search.
"""

import numpy as np

from gbm_pure._arrays import Codes, Floats, Ints
from gbm_pure.splits.chance import Corrections
from gbm_pure.splits.cuts import Cuts, Level
from gbm_pure.splits.histogram import Histograms
from gbm_pure.splits.sample import Sample


class CategorySearch:
    """Lists the cuts of columns of categories, with the correction from `chance.py`."""

    def __init__(self, codes: Codes, corrections: Corrections | None) -> None:
        self._codes, self._corrections = codes, corrections
        self._histograms = Histograms(codes)

    def cuts(self, sample: Sample, level: Level) -> Cuts:
        # A cell is one category of one column in one node. A group is one column in one node.
        cell, sums = self._cells(sample, level)
        group, code = np.divmod(cell, self._histograms.n_bins)
        k = np.bincount(group.astype(np.intp), minlength=len(self._codes) * len(level.n))

        # Means that differ by rounding alone count as equal.
        rounding = sample.tolerance / np.sqrt(level.W.sum()) or 1.0
        mean = np.rint(sums[0] / sums[-1] / rounding)
        order = np.lexsort((mean, group.astype(np.min_scalar_type(len(k)))))  # Narrow sorts fast.
        mean, code, first = mean[order], code[order], k.cumsum() - k

        # Each group adds up to its node's totals. Taking those off lets the next one start from 0.
        sums = sums.take(order, axis=1)
        totals = np.array([level.G, level.n, level.W][: len(sums)])
        for row, total in zip(sums, np.tile(totals, len(self._codes)), strict=True):
            row[first[1:]] -= total[:-1]

        # Lay the running sums out, with as much room for a node as any column needs.
        per_node = k.reshape(len(self._codes), -1).max(axis=0)
        width, start = int(per_node.sum()), per_node.cumsum() - per_node
        group_start = (np.arange(len(self._codes))[:, None] * width + start).ravel()
        place = np.arange(len(cell)) + (group_start - first).repeat(k)
        running = np.zeros((len(sums), len(self._codes) * width))
        for row, values in zip(running, sums.cumsum(axis=1), strict=True):
            row[place] = values

        # Categories of equal mean are ordered only by name, so no cut may separate them. But where
        # all the means are equal, as in XOR, the first category may be split off.
        blocked = np.zeros(len(self._codes) * width, bool)
        blocked[place[:-1]] = mean[:-1] == mean[1:]
        blocked[group_start[mean[first] == mean[first + k - 1]]] = False

        def sides(column: int, cut: int) -> tuple[Ints, Ints]:
            node = int(start.searchsorted(cut, "right")) - 1
            j = column * len(level.n) + node
            in_order, n_lower = code[first[j] : first[j] + k[j]], cut - start[node] + 1
            return in_order[:n_lower], in_order[n_lower:]

        G, n, *W = running.reshape(len(sums), -1, width)
        correction = (
            self._corrections(sample, level, k.reshape(len(G), -1)) if self._corrections else None
        )
        return Cuts(G, W[0] if W else n, n, blocked.reshape(G.shape), per_node, sides, correction)

    def _cells(self, sample: Sample, level: Level) -> tuple[Ints, Floats]:
        """The cells that hold a row, and their sums: G, n and (with weights) W."""
        if (sums := self._histograms.of(sample, level)) is not None:
            cell = np.flatnonzero(sums[1] > 0)
            return cell, sums.reshape(len(sums), -1).take(cell, axis=1)
        rows = np.flatnonzero(level.node >= level.first)
        codes = self._codes[:, rows if sample.rows is None else sample.rows[rows]]
        column = np.arange(len(codes), dtype=np.int64)[:, None]
        group = column * len(level.n) + (level.node[rows] - level.first)
        cell, of_row = np.unique(
            (group * self._histograms.n_bins + codes).ravel(), return_inverse=True
        )
        summed = [
            sample.g[rows],
            np.ones(len(rows)),
            *([] if sample.w is None else [sample.w[rows]]),
        ]
        return cell, np.array([np.bincount(of_row, np.tile(v, len(codes))) for v in summed])
