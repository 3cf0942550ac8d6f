"""The exact search, made fast: with the rows in order, one running sum gives every cut's sums."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gbm_pure._arrays import Bools, Codes, Floats, Ints
from gbm_pure.splits.cuts import Cuts, Level
from gbm_pure.splits.sample import Sample
from gbm_pure.splits.scratch import SMALL, Scratch

Summands = NDArray[Any]  # Floats, or whole numbers of a unit


class SortedSearch:
    """Sorts each column once, and from then on only regroups the sorted rows by node."""

    def __init__(self, codes: Codes) -> None:
        self._all_rows = codes.argsort(axis=1, kind="stable")
        self._all_codes = np.take_along_axis(codes, self._all_rows, axis=1)
        self._has_ties = bool((self._all_codes[:, 1:] == self._all_codes[:, :-1]).any())
        self._count = np.arange(1.0, codes.shape[1] + 1)
        self._sample: Sample | None = None
        self._scratch = Scratch()

    def cuts(self, sample: Sample, level: Level) -> Cuts:
        if sample is not self._sample:
            self._start(sample)
        codes, n, place = self._codes, self._count[: len(sample.g)], None
        if level.first > 0:
            ends = np.add.accumulate(level.n)
            place = self._group_by_node(level, ends.item(-1))
            codes = self._scratch.take("codes", codes, place)
            n = n[: place.shape[1]] - (ends - level.n).repeat(level.n)

        G = self._running_sums("G", self._g, sample.g_unit, place)
        W = n if self._w is None else self._running_sums("W", self._w, sample.w_unit, place)
        if level.first > 0:  # Each node's sums start afresh.
            G -= (np.add.accumulate(level.G) - level.G).repeat(level.n)
            if W is not n:
                W -= (np.add.accumulate(level.W) - level.W).repeat(level.n)

        def sides(column: int, cut: int) -> tuple[int, int]:
            return codes.item(column, cut), codes.item(column, cut + 1)

        return Cuts(G, W, n, _tied(codes) if self._has_ties else None, level.n, sides)

    def _start(self, sample: Sample) -> None:
        """Lay out one tree's rows in each column's order, as (columns × rows) tables."""
        order, codes = self._all_rows, self._all_codes
        if sample.rows is not None:
            place = np.full(order.shape[1], -1)
            place[sample.rows] = np.arange(len(sample.rows))
            order = self._scratch.take("all rows", place, order)
            kept = np.flatnonzero(order >= 0).reshape(len(codes), -1)
            order, codes = self._scratch.take("rows", order, kept), codes.take(kept)
        self._sample, self._order, self._codes = sample, order, codes
        self._column_start = np.arange(0, order.size, order.shape[1])[:, None]
        self._g = self._in_order("g", sample.g, sample.g_unit)
        self._w = None if sample.w is None else self._in_order("w", sample.w, sample.w_unit)

    def _in_order(self, name: str, values: Floats, unit: float) -> Summands:
        """The values in each column's order."""
        if self._order.size < SMALL:
            return values[self._order]
        # As whole numbers of units, their running sum is five times as fast, and just as exact.
        return self._scratch.take(name, (values / unit).astype(np.int64), self._order)

    def _running_sums(self, name: str, values: Summands, unit: float, place: Ints | None) -> Floats:
        """The running sums along each column, of its rows at these places or of them all."""
        if self._order.size < SMALL:
            return np.add.accumulate(values if place is None else values.take(place), axis=1)
        if place is None:
            units = self._scratch.table("units", values.shape, np.int64)
        else:
            units = values = self._scratch.take("units", values, place)
        np.add.accumulate(values, axis=1, out=units)
        sums: Floats = self._scratch.table(name, units.shape)
        np.multiply(units, unit, out=sums)
        return sums

    def _group_by_node(self, level: Level, n_rows: int) -> Ints:
        """Places in the flattened tables that list one node's rows after another's."""
        order, nodes = self._order, range(level.first, level.end)
        node = level.node.take(order, mode="clip")
        if len(nodes) <= min(4, order.size // 2000):  # A pass for each node beats a sort.
            each = [np.flatnonzero(node == j).reshape(len(order), -1) for j in nodes]
            place: Ints = self._scratch.table("place", (len(order), n_rows), np.intp)
            return np.concatenate(each, axis=1, out=place)
        # On narrow integers a stable sort is a radix sort: O(rows), and it keeps each node sorted.
        grouped = node.argsort(axis=1, kind="stable")[:, -n_rows:]  # Finished leaves come first.
        return np.add(grouped, self._column_start, out=self._scratch.out("place", grouped))


def _tied(codes: Codes) -> Bools:
    """Which cuts lie between two equal values."""
    tied = np.zeros(codes.shape, bool)
    np.equal(codes.ravel()[:-1], codes.ravel()[1:], out=tied.ravel()[:-1])
    return tied
