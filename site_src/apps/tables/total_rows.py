"""Finds the rows that are sums of other rows, by adding those up."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from site_src.apps.tables.cells import Row
from site_src.apps.tables.columns import Column
from site_src.apps.tables.summaries import Bools, find_summaries
from site_src.labs.parts.datasets import Floats

MOST_COMPARED = 12  # Columns. More would take time, and add no certainty.
WINDOW = 256  # Candidates tried at once. Trying all again after each subtotal is quadratic.
TOLERANCE = 1e-3  # A printed total may be the sum of numbers that were then rounded.
LONG_RUN = 5  # This many rows hardly add up to the next by chance.


def find_sums(columns: Sequence[Column], rows: Sequence[Row], ends: Sequence[int]) -> list[int]:
    """The rows that are worked out from others. `ends` is as for `find_summaries`."""
    usable = [column for column in columns if len(column.known) >= column.missing]
    numeric = [column for column in usable if column.kind == "number"][:MOST_COMPARED]
    X = np.array([column.values for column in numeric]).reshape(-1, len(rows)).T
    unusual = np.array(list(map(is_unusual_cell, usable)), bool).reshape(-1, len(rows)).T
    summaries = find_summaries(rows, X, np.asarray(unusual.any(axis=1)), ends)
    rest = np.delete(np.arange(len(rows)), summaries)
    totals = find_totals(np.nan_to_num(X[rest]), unusual[rest]) if numeric else []
    return [*summaries, *rest[totals].tolist()]


def find_totals(X: Floats, unusual: Bools) -> list[int]:
    """Subtotals, each under its own rows, and a grand total first or last.

    Among small numbers 1, 2, 3 happens by chance, so a sum must also stand out: by a label that
    is blank or unlike the others, or by adding up a long run of rows.
    """
    found = subtotals(X, np.flatnonzero(unusual.any(axis=1)))
    found = found if found and are_true_subtotals(found, X, unusual) else []
    for row in {0, len(X) - 1} - set(found):
        others = np.delete(X, [*found, row], axis=0)
        if len(others) >= (2 if unusual[row].any() else LONG_RUN) and is_total(X[row], others):
            found.append(row)
    return sorted(found)


def is_unusual_cell(column: Column) -> Bools:
    """A blank, a label that says "total", or one that occurs once where the others repeat."""
    missing = np.isnan(column.values)
    if column.kind != "text":
        return missing
    once = np.bincount(column.known.astype(np.intp), minlength=len(column.labels)) == 1
    is_unusual = np.array(["total" in label.lower() for label in column.labels])
    is_unusual |= once & (once.sum() <= len(column.known) / 2)
    return np.asarray(missing | is_unusual[np.nan_to_num(column.values).astype(np.intp)])


def subtotals(X: Floats, candidates: NDArray[np.intp]) -> list[int]:
    """The candidates that add up the rows since the one before."""
    before = np.vstack([np.zeros(X.shape[1]), X.cumsum(axis=0)])
    found: list[int] = []
    start = looked = 0
    while len(rows := candidates[looked : looked + WINDOW]):
        is_sum = adds_up(X[rows], before[rows] - before[start]) & (rows > start)
        if is_sum.any():
            found.append(int(rows[is_sum.argmax()]))
            start, looked = found[-1] + 1, looked + int(is_sum.argmax()) + 1
        else:
            looked += WINDOW
    return found


def are_true_subtotals(found: list[int], X: Floats, unusual: Bools) -> bool:
    """True subtotals are most of the rows that stand out as they do, and cover many rows."""
    runs = zip([0, *(row + 1 for row in found)], found, strict=False)
    totals = sum(is_total(X[row], X[start:row]) for start, row in runs)
    marked_alike = (unusual[found].all(axis=0) & (unusual.sum(axis=0) <= 2 * len(found))).any()
    covered = found[-1] >= min(LONG_RUN, len(X) - 2)
    # A group of one row has a subtotal that equals it, which proves nothing, so a third will do.
    return bool(marked_alike) and covered and totals >= len(found) / 3


def is_total(row: Floats, rows: Floats) -> bool:
    """Zeros and a single 1 add up to 1, which shows nothing, so a total must exceed its rows."""
    sums = rows.sum(axis=0)
    exceeds = matches(row, sums) & (np.abs(row) > np.abs(rows).max(axis=0))
    return bool(exceeds.any() and adds_up(row[None], sums)[0])


def matches(rows: Floats, sums: Floats) -> Bools:
    return np.asarray((np.abs(rows - sums) <= TOLERANCE * np.abs(sums)) & (sums != 0))


def adds_up(rows: Floats, sums: Floats) -> Bools:
    """Whether at least half of a row's numbers are the sums. Others may be means, or a year."""
    equal = matches(rows, sums).sum(axis=1)
    return np.asarray((equal > 0) & (2 * equal >= np.count_nonzero(rows, axis=1)))
