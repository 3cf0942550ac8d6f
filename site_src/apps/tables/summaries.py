"""Finds the rows under a table that describe it, such as its average, maximum and minimum.

A label can be in any language, and Max can be a student. So a row is known by its numbers: they
are one statistic of the columns above, and a row of data would hardly match it by chance.
"""

import math
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from site_src.apps.tables.cells import Row, shape_of
from site_src.labs.parts.datasets import Floats

Bools = NDArray[np.bool_]

# These need no proof, since they may be taken over rows that the file does not have.
TOTAL = re.compile(r"((grand |sub)?totals?|sum|average|mean):?", re.I)
# Nor do these, beside one of those.
EXTREME = re.compile(r"(max|min)(imum|\.)?:?|(high|low)est:?", re.I)
STATISTICS: tuple[Callable[[Floats], Any], ...] = (
    np.sum,
    np.mean,
    np.min,
    np.max,
    np.median,
    np.std,
    lambda x: x.std(ddof=1),
    len,
)
MOST_PARTS = 20  # Tables stacked in one file. More are the pages of one table.
FEW_LEVELS = (5, 20)  # In a short table, and in a long one.
AGREEING = 0.75  # Of a row's numbers. A column of totals may add up the maxima instead.
UNLIKELY = 2e-3  # The accepted chance of taking a last row of data for a summary.
LEAST_EVIDENCE = 4  # Fewer numbers are too often equal by chance, or the end of a sorted table.


class Match(NamedTuple):
    statistic: int | str  # Its place in `STATISTICS`, or else the row's label.
    chance: float  # That a row of data would match as well.
    evidence: int  # How many cells support it.


def find_summaries(
    rows: Sequence[Row], X: Floats, unusual: Bools, ends: Sequence[int]
) -> list[int]:
    """The last rows before each of `ends`, where one part of the table gives way to the next.

    `unusual` marks each row that has a missing value or an unusual label.
    """
    ends = ends if len(ends) <= MOST_PARTS else ends[-1:]
    found: list[int] = []
    for start, end in zip([0, *ends], ends, strict=False):
        chances = {0: UNLIKELY}
        for count in range(1, min(len(STATISTICS) + 1, end - start)):
            if not has_own_label(rows, start, end - count, len(ends)):
                break
            body = DataRows(X[start : end - count], unusual[start : end - count])
            tail = range(end - count, end)
            chances[count] = chance_of([body.match(rows[i], X[i], bool(unusual[i])) for i in tail])
        found += range(end - min(chances, key=chances.__getitem__), end)
    return found


def label_of(row: Row) -> tuple[int, str]:
    """A row's first word, or else its first cell, and the column of that."""
    return next(((j, cell) for j, cell in enumerate(row) if shape_of(cell) == "word"), (0, row[0]))


def has_own_label(rows: Sequence[Row], start: int, index: int, parts: int) -> bool:
    """A word or a blank that comes only once in each part, and so is no category."""
    j, label = label_of(rows[index])
    if shape_of(label) not in ("word", "missing", "empty"):
        return False
    alike = [i for i, row in enumerate(rows) if j < len(row) and row[j] == label]
    return len(alike) <= parts and not any(start <= i < index for i in alike)


def chance_of(matches: Sequence[Match | None]) -> float:
    """That rows of data would match as these do, each with another statistic."""
    found = [match for match in matches if match]
    distinct = {match.statistic for match in found}
    evidence = sum(match.evidence for match in found) + (len(found) > 1)
    if len(distinct) < len(matches) or evidence < LEAST_EVIDENCE:
        return 1
    return math.prod(match.chance for match in found)


class DataRows:
    """The rows that may be summarised."""

    def __init__(self, X: Floats, unusual: Bools) -> None:
        self.X, self.unusual = X, unusual
        self.statistics = np.full((len(STATISTICS), X.shape[1]), np.nan)
        self.levels = [np.unique(column[~np.isnan(column)]) for column in X.T]
        for j, column in enumerate(X.T):
            if len(known := column[~np.isnan(column)]) > 1:
                self.statistics[:, j] = [statistic(known) for statistic in STATISTICS]

    def match(self, row: Row, values: Floats, is_unusual: bool) -> Match | None:
        rounding = np.array([rounding_of(value) for value in values.tolist()])
        agrees = np.abs(self.statistics - values) <= rounding
        needed = max(AGREEING * np.count_nonzero(~np.isnan(values)), 1)
        # On a scale of a few levels, nearly every answer is the median, the least or the most.
        few = np.clip(len(self.X) / 2, *FEW_LEVELS)
        pairs = zip(values.tolist(), self.levels, strict=True)
        informative = np.array(
            [len(levels) > few or value not in levels for value, levels in pairs]
        )
        matches = [
            Match(
                k,
                self.chance(values, rounding, agrees[k], is_unusual),
                informative[agrees[k]].sum() + is_unusual,
            )
            for k in np.flatnonzero(agrees.sum(axis=1) >= needed).tolist()
        ]
        best = min(matches, key=lambda match: match.chance, default=None)
        if TOTAL.fullmatch(label := label_of(row)[1].strip()):
            return Match(label, UNLIKELY / 2 * (best.chance if best else 1), LEAST_EVIDENCE)
        return best or (Match(label, 0.5, 0) if EXTREME.fullmatch(label) else None)

    def chance(self, values: Floats, rounding: Floats, agrees: Bools, is_unusual: bool) -> float:
        """How often the rows above have these values: all of them at once, or else each."""
        alike = np.abs(self.X[:, agrees] - values[agrees]) <= rounding[agrees]
        together = alike.all(axis=1, keepdims=True)
        counts = list((together if together.any() else alike).sum(axis=0))
        counts += [self.unusual.sum()] * is_unusual
        return float(math.prod((count + 1) / (len(self.X) + 1) for count in counts))


def rounding_of(value: float) -> float:
    """Half a unit of the last decimal place, unless that would let 0.4 pass for 0."""
    places = next((places for places in range(6) if round(value, places) == value), 6)
    return min(0.5001 * 10.0**-places, 0.03 * abs(value))
