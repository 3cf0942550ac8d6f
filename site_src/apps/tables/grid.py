"""From a sheet's rows to named columns of text."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from site_src.apps.tables.cells import Row, filled_in, is_blank
from site_src.apps.tables.choices import Choices
from site_src.apps.tables.header import joined
from site_src.apps.tables.layout import (
    SAMPLE_ROWS,
    Start,
    find_start,
    lacks_row_names,
    usual_columns,
)
from site_src.apps.tables.limits import MOST_ROWS, too_many_rows
from site_src.apps.tables.non_data_rows import find_non_data_rows
from site_src.apps.tables.notes import Note, Remedy, note, quoted, refusal, say
from site_src.apps.tables.sheet import Sheet


class Cells(NamedTuple):
    """A column's text. Short rows are not padded, so memory follows the size of the file."""

    rows: NDArray[np.intp]  # Those that reach this column.
    texts: Sequence[str]
    lines: Sequence[int]  # Of every row in the table.

    def of_every_row(self) -> list[str]:
        texts = np.full(len(self.lines), "", object)
        texts[self.rows] = self.texts
        return list(texts)


@dataclass(frozen=True)
class Grid:
    columns: dict[str, Cells]
    places: list[int]  # Each column's index in the sheet's rows.
    lines: list[int]
    skipped: dict[int, str]  # The reason, by line, for each row left out below the header.
    notes: list[Note]


def start_of(sheet: Sheet, choices: Choices) -> Start:
    if not sheet.rows:
        return Start(0, is_header=False)
    if choices.header == "0":
        return Start(find_start(sheet.rows).top, is_header=False)
    if choices.header.isdecimal():
        return Start(min(bisect_left(sheet.lines, int(choices.header)), len(sheet.rows) - 1), True)
    return find_start(sheet.rows)


def read_grid(sheet: Sheet, start: Start, choices: Choices, sums: Mapping[int, str]) -> Grid:
    """Raises `InputError` for the control "header", since another header may fix it."""
    top = start.row + start.is_header
    rows, lines = sheet.rows[top:], sheet.lines[top:]
    if not rows:
        raise refusal("header", "no_rows")
    header_rows = sheet.rows[start.top : top]
    header = joined(header_rows) if header_rows else []
    guessed = {
        lines[index]: reason for index, reason in find_non_data_rows(rows, header_rows).items()
    }
    skipped = choices.skipping(guessed | dict(sums))
    skipped = {line: skipped[line] for line in lines if line in skipped}
    rows = [row for row, line in zip(rows, lines, strict=True) if line not in skipped]
    lines = [line for line in lines if line not in skipped]
    if not rows:
        raise refusal("header", "no_rows")
    if len(rows) > MOST_ROWS:
        raise too_many_rows()

    notes = [*notes_on_start(sheet, start), *notes_on_skipped(skipped)]
    if start.is_header and lacks_row_names(header, rows[:SAMPLE_ROWS]):
        header = ["", *header]
        notes.append(note("row_names"))
    lengths = np.fromiter(map(len, rows), np.intp, len(rows))
    unnamed = [""] * max(len(rows[0]), int(np.median(lengths)))
    header = without_empty_end(header, rows) if header else unnamed
    notes += check_lengths(rows, lines, lengths, len(header))

    columns = transposed(rows, lines, lengths, len(header))
    named = {
        place: (" ".join(name.split()) or f"column {place + 1}", cells)
        for place, (name, cells) in enumerate(zip(header, columns, strict=True))
        if name.strip() or any(cell.strip() for cell in cells.texts)
    }
    if repeated := [name for name, n in Counter(n for n, _ in named.values()).items() if n > 1]:
        raise refusal("header", "same_name", name=quoted(repeated[0]))
    return Grid(dict(named.values()), list(named), lines, skipped, notes)


def notes_on_start(sheet: Sheet, start: Start) -> Iterator[Note]:
    line = sheet.lines[start.top]
    yield from sheet.notes
    if len(sheet.names) > 1:
        yield note("sheet", name=quoted(sheet.name), count=len(sheet.names))
    if start.top:
        yield note("titles", line=line)
    if start.above:
        yield note("joined", line=line, last=sheet.lines[start.row])
    if not start.is_header:
        yield note("no_header", Remedy(say("use_header"), "header", str(line)), doubtful=True)


def notes_on_skipped(skipped: Mapping[int, str]) -> Iterator[Note]:
    for reason, count in Counter(skipped.values()).items():
        line = next(line for line in skipped if skipped[line] == reason)
        remedy = None if reason == "asked" else Remedy(say("bring_back"), "lines", reason)
        yield note(f"skipped_{reason}", remedy, count=count, line=line)


def without_empty_end(header: Row, rows: Sequence[Row]) -> Row:
    in_use = usual_columns([filled_in(row[: len(header)]) for row in rows[:SAMPLE_ROWS]])
    return header[: max(filled_in(header) | in_use, default=0) + 1]


def check_lengths(
    rows: Sequence[Row], lines: Sequence[int], lengths: NDArray[np.intp], width: int
) -> list[Note]:
    """Programs drop empty cells at a row's end, and add them too."""
    for i in np.flatnonzero(lengths > width).tolist():
        if not is_blank(rows[i][width:]):
            raise refusal("header", "long_row", line=lines[i], count=len(rows[i]), width=width)
    short = np.flatnonzero(lengths < width)
    return [note("short_rows", count=len(short), line=lines[short[0]])] if len(short) else []


def transposed(
    rows: Sequence[Row], lines: Sequence[int], lengths: NDArray[np.intp], width: int
) -> Iterator[Cells]:
    reach = np.arange(len(rows))
    for j in range(width):
        if (lengths[reach] <= j).any():
            rows, reach = [row for row in rows if len(row) > j], reach[lengths[reach] > j]
        yield Cells(reach, list(map(itemgetter(j), rows)), lines)
