"""From a file's bytes to rows of text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from site_src.apps.tables import delimited, workbook
from site_src.apps.tables.cells import Row, is_blank
from site_src.apps.tables.limits import (
    MOST_COLUMNS,
    MOST_MEGABYTES,
    MOST_ROWS,
    SPARE_ROWS,
    too_many_rows,
)
from site_src.apps.tables.notes import Note, Remedy, note, quoted, refusal, say

SHOWN_CELLS = 4


@dataclass(frozen=True, eq=False)
class Sheet:
    rows: list[Row]  # Those that are not blank, each as long as it was written.
    lines: list[int]  # The line of the file on which each starts.
    separator: str = ""  # A key of `delimited.SEPARATORS`; a workbook has none.
    name: str = ""
    names: tuple[str, ...] = ()  # Of all the sheets in a workbook.
    encoding: str = ""  # One of `delimited.ENCODINGS`; a workbook has none.
    notes: tuple[Note, ...] = ()  # Doubts about the encoding.


def read_sheet(data: bytes, name: str = "", separator: str = "", encoding: str = "") -> Sheet:
    """Raises `InputError`, for the control "file", if there are no rows to show."""
    if len(data) > MOST_MEGABYTES * 1e6:
        raise refusal("file", "size", most=MOST_MEGABYTES)
    names: tuple[str, ...] = ()
    if data.startswith(workbook.SIGNATURES):
        names, name, numbered = workbook.open_sheet(data, name)
        text = separator = encoding = ""
    else:
        if encoding not in delimited.ENCODINGS:
            encoding = delimited.find_encoding(data)
        text, name = delimited.decode(data, encoding), ""
        if separator not in delimited.SEPARATORS:
            separator = delimited.find_separator(text)
        numbered = delimited.split(text, separator)

    rows, lines = [], []
    filled = (
        (line, row) for line, row in numbered if row and (row[0].strip() or not is_blank(row))
    )
    for line, row in islice(filled, MOST_ROWS + SPARE_ROWS):
        if len(row) > MOST_COLUMNS:
            if not is_blank(row[MOST_COLUMNS:]):
                raise refusal("file", "columns", line=line, count=len(row), most=MOST_COLUMNS)
            row = row[:MOST_COLUMNS]
        rows.append(row)
        lines.append(line)
    if next(filled, None):
        raise too_many_rows()
    if not rows and len(names) < 2:
        raise refusal("file", "empty_file")
    notes = tuple(notes_on_encoding(text, encoding, rows))
    return Sheet(rows, lines, separator, name, names, encoding, notes)


def notes_on_encoding(text: str, encoding: str, rows: Sequence[Row]) -> Iterator[Note]:
    """Only a reader can tell whether letters are garbled, so some are shown."""
    cells, name = (cell for row in rows for cell in row), say(f"encoding.{encoding}")
    if delimited.UNREADABLE in text:
        cell = next((cell for cell in cells if delimited.UNREADABLE in cell), "")
        yield note("unreadable", doubtful=True, encoding=name, cell=quoted(cell))
    elif encoding == "cp1252":  # Nearly any bytes are valid in it.
        shown = dict.fromkeys(islice((cell for cell in cells if not cell.isascii()), SHOWN_CELLS))
        remedy = Remedy(say("use_utf_8"), "encoding", "utf_8")
        yield note("encoding", remedy, True, encoding=name, cells=quoted(", ".join(shown)))
