"""Running the search that suits each column, and picking each node's best cut among them all."""

import math
from collections.abc import Callable, Iterator
from itertools import accumulate

import numpy as np

from gbm_pure._arrays import Bools, Codes, Floats, Ints
from gbm_pure._table import Table
from gbm_pure.splits.categories import CategorySearch
from gbm_pure.splits.chance import Charges
from gbm_pure.splits.columns import Columns
from gbm_pure.splits.cuts import Criterion, Cuts, Level, Search
from gbm_pure.splits.histogram import BYTE
from gbm_pure.splits.sample import Sample

Offer = tuple[int, float, Cuts, int, int]
"""A node's best column and its score, and where that cut is: the `Cuts`, their column and cut."""


class Chooser:
    """Holds one search for the numbers, and up to two for the categories."""

    def __init__(
        self,
        X: Table,
        columns: Columns,
        number_search: Callable[[Codes], Search],
        charges: Charges,
        criterion: Criterion,
        draw: Callable[[Bools], Bools] | None,
    ) -> None:
        """`draw` narrows down the columns that can split each node to those that may."""
        self._criterion, self._draw = criterion, draw
        size = np.array([len(X.schema.categories.get(j, ())) for j in columns.feature.tolist()])
        # A search gives all its columns the same room, so very wide ones are searched apart.
        kinds = [size == 0, (size > 0) & (size <= BYTE), size > BYTE]
        self._searches: list[Search] = []
        groups: list[Ints] = [np.flatnonzero(kind) for kind in kinds if kind.any()]
        for group in groups:
            codes = columns.codes if len(groups) == 1 else columns.codes[group]
            if size[group[0]]:
                self._searches.append(CategorySearch(codes, charges.only(columns.feature[group])))
            else:
                self._searches.append(number_search(codes))
        self._order = np.concatenate(groups).argsort()
        homes = [(search, j) for search, group in enumerate(groups) for j in range(len(group))]
        self._home = [homes[place] for place in self._order]  # Each column's search and place there

    def offers(self, sample: Sample, level: Level) -> Iterator[tuple[int, Offer]]:
        """Each node of the level that can be cut, with its best cut.

        Scores whose square roots lie within `noise` of the best are a tie, which goes to the lowest
        column and then the lowest cut. Otherwise rounding would decide, and row order would matter.
        """
        found, ranks = [], []
        for search in self._searches:
            cuts = search.cuts(sample, level)
            scores = self._criterion.scores(cuts, level)
            edges = [0, *accumulate(cuts.per_node.tolist())]
            best: Floats = np.maximum.reduceat(scores, edges[:-1], axis=1)
            found.append((cuts, scores, edges, best))
            ranks.append(
                best if cuts.charge is None else np.where(best < 0, -1, best - cuts.charge)
            )
        rank = ranks[0] if len(ranks) == 1 else np.concatenate(ranks)[self._order]
        if self._draw:
            rank = np.where(self._draw(rank >= 0), rank, -1)

        for place, offered in enumerate(rank.T.tolist()):
            if (top := max(offered)) < 0:
                continue
            tie = min(top, 2 * sample.noise * math.sqrt(top))
            column = 0
            while offered[column] < top - tie:
                column += 1
            home, j = self._home[column]
            cuts, scores, edges, best = found[home]
            score, start = best.item(j, place), edges[place]
            cut = start + int((scores[j, start : edges[place + 1]] >= max(score - tie, 0)).argmax())
            yield level.first + place, (column, score, cuts, j, cut)
