"""Joins a header of several rows, such as Maths and Physics over Theory and Lab."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from site_src.apps.tables.cells import Row


def joined(rows: Sequence[Row]) -> Row:
    """One name for each column. A cell that is merged down is in every row, and counts once."""
    width = max(map(len, rows))
    *groups, names = ([cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows)
    for above in reversed(groups):
        pairs = zip(spread_group_names(above, names), names, strict=True)
        names = [" ".join(filter(None, dict.fromkeys(pair))) for pair in pairs]
    return names


def spread_group_names(groups: Row, names: Row) -> Row:
    """A group's name is written once, and covers the named columns up to the next group.

    Nothing marks the end of the last group, so it is taken to be no wider than the others.
    """
    starts = [j for j, group in enumerate(groups) if group]
    widest = max((b - a for a, b in pairwise(starts) if b - a > 1), default=len(groups))
    covered = list(groups)
    for start in starts:
        if names[start] not in ("", groups[start]):
            for j in range(start + 1, min(start + widest, len(groups))):
                if groups[j] or not names[j]:
                    break
                covered[j] = groups[start]
    return covered


def names_every_column(rows: Sequence[Row], columns: Collection[int]) -> bool:
    """Whether these rows give each of the columns a name of its own."""
    names = {name for j, name in enumerate(joined(rows)) if name and j in columns}
    return len(names) == len(columns)
