"""Finds the rows below the header that hold no data: titles, notes, and the header again."""

from collections.abc import Iterator, Sequence

from site_src.apps.tables.cells import Row, filled_in, shape_of, values_in
from site_src.apps.tables.layout import SAMPLE_ROWS, usual_columns


def find_non_data_rows(rows: Sequence[Row], header: Sequence[Row]) -> dict[int, str]:
    """The reason for each such row, by its index."""
    width = len(usual_columns([filled_in(row) for row in rows[:SAMPLE_ROWS]]))
    repeats = [i for i, row in enumerate(rows) if row in header]
    found = dict.fromkeys(single_text_rows(rows, width), "footnote") | dict.fromkeys(
        repeats, "header"
    )
    # What stands above a repeated header is a title, as it is above the first.
    for i in repeats:
        while i and i - 1 not in found and len(filled_in(rows[i - 1])) <= width / 2:
            i -= 1
            found[i] = "footnote"
    return found


def single_text_rows(rows: Sequence[Row], width: int) -> Iterator[int]:
    """Rows with one cell, whose text no fuller row has in that column.

    In a table of two columns such a row may merely lack a value. There it must also come after
    all the data, or stand among numbers or dates.
    """
    if width < 2:
        return
    sparse = [i for i, row in enumerate(rows) if len(row) - row.count("") == 1]
    lone = {i: min(filled_in(rows[i])) for i in sparse}
    lone = {i: j for i, j in lone.items() if shape_of(rows[i][j]) == "word"}
    if not lone:
        return
    full = [i for i in range(len(rows)) if i not in lone]
    known = {j: {rows[i][j] for i in full if j < len(rows[i])} for j in set(lone.values())}
    value_columns = usual_columns([values_in(rows[i]) for i in full[:SAMPLE_ROWS]])
    for i, j in lone.items():
        if (
            full
            and rows[i][j] not in known[j]
            and (width > 2 or i > full[-1] or j in value_columns)
        ):
            yield i
