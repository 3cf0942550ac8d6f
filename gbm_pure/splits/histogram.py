"""The histogram search, as in LightGBM: add up the rows in each bin, and cut between bins."""

from functools import cached_property

import numpy as np

from gbm_pure._arrays import Codes, Floats, Ints
from gbm_pure.splits.cuts import Cuts, Level
from gbm_pure.splits.sample import Sample
from gbm_pure.splits.scratch import Scratch
from gbm_pure.splits.sorted import SortedSearch

_CHUNK = 16_384
"""Rows are added up this many at a time, so that the work stays in the processor's cache."""

BYTE_WIDTH = 256
"""The width to which a histogram is padded, unless it has more categories than that."""

_LOW_BYTE_FIRST = np.dtype(np.intp).newbyteorder("<")


class HistogramSearch:
    """Lists the cuts between bins, from running sums of their histograms."""

    def __init__(self, codes: Codes) -> None:
        self._codes, self._histograms, self._scratch = codes, Histograms(codes), Scratch()

    @cached_property
    def _sorted(self) -> SortedSearch:
        return SortedSearch(self._codes)

    def cuts(self, sample: Sample, level: Level) -> Cuts:
        sums, n_bins = self._histograms.of(sample, level), self._histograms.n_bins
        if sums is None:
            return self._sorted.cuts(sample, level)
        running = np.add.accumulate(sums, axis=3, out=self._scratch.out("running", sums))
        G, n, *W = running.reshape(len(sums), len(self._codes), -1)

        def sides(column: int, cut: int) -> tuple[int, int]:
            below = cut % n_bins
            n_left = n[column, cut - below : cut - below + n_bins]
            return below, int(n_left.searchsorted(n_left[below], "right"))  # Past any empty bins.

        # An empty bin repeats the cut before it, and a tie goes to the earlier cut anyway.
        return Cuts(G, W[0] if W else n, n, None, np.full(len(level.n), n_bins), sides)


class Histograms:
    """Visits the rows of only the smaller of two siblings: the other is the parent minus it."""

    def __init__(self, codes: Codes) -> None:
        self.n_bins = int(codes.max()) + 1
        self._codes = codes = codes.astype(np.min_scalar_type(self.n_bins - 1), copy=False)
        self._by_row = np.ascontiguousarray(codes.T)  # Picking rows is far faster from this.
        self._counts = np.array([np.bincount(column, minlength=self.n_bins) for column in codes])
        self._width = max(BYTE_WIDTH, self.n_bins)
        self._scratch = Scratch()
        self._latest: Floats | None = None

    def of(self, sample: Sample, level: Level) -> Floats | None:
        """G, n and (with weights) W in each bin, shape (2 or 3, columns, nodes, bins).

        Deep in a tree the bins can outnumber the rows. Then sorting costs less, and this gives
        `None` for the rest of that tree. The next call writes over the result.
        """
        if len(level.n) * self.n_bins > len(sample.g):
            self._latest = None
        elif level.first == 0:
            self._latest = self._root(sample)
        elif self._latest is not None:
            self._latest = self._children(sample, level, self._latest)
        return self._latest

    def _root(self, sample: Sample) -> Floats:
        """With all the rows, the root's counts never change."""
        if sample.rows is not None:
            rows = np.arange(len(sample.g))
            return self._add_up(sample, rows, np.zeros_like(rows), 1).copy()
        summed = [sample.g] if sample.w is None else [sample.g, sample.w]
        sums = np.zeros((len(summed), *self._counts.shape))
        for start in range(0, len(sample.g), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            for column, codes in enumerate(self._codes[:, chunk]):
                bins = codes.astype(np.intp)
                for total, values in zip(sums, summed, strict=True):
                    total[column] += np.bincount(bins, values[chunk], self.n_bins)
        return np.array([sums[0], self._counts, *sums[1:]])[:, :, None]

    def _children(self, sample: Sample, level: Level, above: Floats) -> Floats:
        pairs = np.arange(len(level.parent))
        smaller = 2 * pairs + (level.n[1::2] < level.n[::2])
        rows = _rows_in(level, level.first + smaller)
        pair = (level.node.take(rows) - level.first) >> 1
        counted = self._add_up(sample, rows, pair, len(pairs))
        larger = self._scratch.table("larger", counted.shape)
        above.take(level.parent, axis=2, out=larger, mode="clip")
        larger -= counted
        sums = self._scratch.table("level", (*counted.shape[:2], len(level.n), self.n_bins))
        sums[:, :, smaller], sums[:, :, smaller ^ 1] = counted, larger
        return sums

    def _add_up(self, sample: Sample, rows: Ints, group: Codes, size: int) -> Floats:
        """The histograms of these rows, each of which is in one of `size` groups."""
        width = self._width
        # With the count as an imaginary part, G and n are added up in a single pass.
        G_and_n = self._scratch.table("G and n", (len(self._codes), size * width), complex)
        G_and_n.fill(0)
        W = None if sample.w is None else np.zeros(G_and_n.shape)
        for start in range(0, len(rows), _CHUNK):
            these = rows[start : start + _CHUNK]
            block = self._by_row.take(these if sample.rows is None else sample.rows[these], 0)
            g_and_1, w = sample.g[these] + 1j, None if sample.w is None else sample.w[these]
            # A row's cell is width × its group + its code, which is often a change of one byte.
            first_cell = group[start : start + _CHUNK] * np.intp(width)
            cell = first_cell.astype(_LOW_BYTE_FIRST)
            low_byte = cell.view(np.uint8)[:: cell.itemsize]
            for column, codes in enumerate(block.T):
                if width == BYTE_WIDTH:
                    low_byte[:] = codes
                else:
                    np.add(first_cell, codes, out=cell)
                np.add.at(G_and_n[column], cell, g_and_1)
                if W is not None:
                    W[column] += np.bincount(cell, w, size * width)
        parts = [G_and_n.real, G_and_n.imag] + ([] if W is None else [W])
        sums = self._scratch.table("counted", (len(parts), len(self._codes), size, self.n_bins))
        for table, part in zip(sums, parts, strict=True):
            table[:] = part.reshape(len(part), size, width)[:, :, : self.n_bins]
        return sums


def _rows_in(level: Level, nodes: Ints) -> Ints:
    """The rows that lie in any of these nodes."""
    if len(nodes) > 16:  # Up to here, a pass for each node beats a lookup for each row.
        return np.flatnonzero(np.isin(np.arange(level.end), nodes).take(level.node))
    inside = np.zeros(len(level.node), bool)
    for node in nodes.tolist():
        inside |= level.node == node
    return np.flatnonzero(inside)
