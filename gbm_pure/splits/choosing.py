"""Running the search that suits each column, and picking each node's best cut among them all."""

import math
from collections.abc import Callable, Iterator
from itertools import accumulate

import numpy as np

from gbm_pure._arrays import Bools, Codes, Floats, Ints
from gbm_pure._table import Table
from gbm_pure.splits.categories import CategorySearch
from gbm_pure.splits.chance import Corrections
from gbm_pure.splits.columns import Columns
from gbm_pure.splits.cuts import Criterion, Cuts, Level, Search
from gbm_pure.splits.histogram import BYTE_WIDTH
from gbm_pure.splits.sample import Sample

BestCut = tuple[int, float, Cuts, int, int]
"""A node's best column and its score, and where that cut is: the `Cuts`, their column and cut."""


class SplitFinder:
    """Holds one search for the numbers, and up to two for the categories."""

    def __init__(
        self,
        X: Table,
        columns: Columns,
        number_search: Callable[[Codes], Search],
        corrections: Corrections,
        criterion: Criterion,
        draw: Callable[[Bools], Bools] | None,
    ) -> None:
        """`draw` applies `max_features`: of the columns that can split a node, it picks some."""
        self._criterion, self._draw = criterion, draw
        size = np.array([len(X.schema.categories.get(j, ())) for j in columns.feature.tolist()])
        # A search pads all its columns to one width, so very wide ones get their own search.
        kinds = [size == 0, (size > 0) & (size <= BYTE_WIDTH), size > BYTE_WIDTH]
        self._searches: list[Search] = []
        groups: list[Ints] = [np.flatnonzero(kind) for kind in kinds if kind.any()]
        for group in groups:
            codes = columns.codes if len(groups) == 1 else columns.codes[group]
            if size[group[0]]:
                self._searches.append(
                    CategorySearch(codes, corrections.only(columns.feature[group]))
                )
            else:
                self._searches.append(number_search(codes))
        self._order = np.concatenate(groups).argsort()
        locations = [(search, j) for search, group in enumerate(groups) for j in range(len(group))]
        # Each column's search, and its index there.
        self._location = [locations[place] for place in self._order]

    def best_cuts(self, sample: Sample, level: Level) -> Iterator[tuple[int, BestCut]]:
        """Each node of the level that can be cut, with its best cut.

        Scores whose square roots lie within `tolerance` of the best tie. The lowest column wins,
        and then the lowest cut. Otherwise rounding would decide, and row order would matter.
        """
        found, ranks = [], []
        for search in self._searches:
            cuts = search.cuts(sample, level)
            scores = self._criterion.scores(cuts, level)
            edges = [0, *accumulate(cuts.per_node.tolist())]
            best: Floats = np.maximum.reduceat(scores, edges[:-1], axis=1)
            found.append((cuts, scores, edges, best))
            ranks.append(
                best if cuts.correction is None else np.where(best < 0, -1, best - cuts.correction)
            )
        rank = ranks[0] if len(ranks) == 1 else np.concatenate(ranks)[self._order]
        if self._draw:
            rank = np.where(self._draw(rank >= 0), rank, -1)

        for place, by_column in enumerate(rank.T.tolist()):
            if (top := max(by_column)) < 0:
                continue
            tie = min(top, 2 * sample.tolerance * math.sqrt(top))
            column = 0
            while by_column[column] < top - tie:
                column += 1
            search_index, j = self._location[column]
            cuts, scores, edges, best = found[search_index]
            score, start = best.item(j, place), edges[place]
            cut = start + int((scores[j, start : edges[place + 1]] >= max(score - tie, 0)).argmax())
            yield level.first + place, (column, score, cuts, j, cut)
