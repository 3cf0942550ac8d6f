"""Excel's .xlsx workbooks."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any

from site_src.apps.tables.cells import Row, WorkbookNumber
from site_src.apps.tables.limits import MOST_UNPACKED_MEGABYTES, MOST_WORKBOOK_CELLS
from site_src.apps.tables.notes import refusal
from site_src.labs.kit import Verbatim

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # A zip file, and Office's older format.
DAY_ZERO = datetime(1899, 12, 31)
# A cell that has only a format closes its own tag.
FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)>')


def open_sheet(data: bytes, name: str) -> tuple[tuple[str, ...], str, Iterator[tuple[int, Row]]]:
    """The sheets' names, the one that was opened, and its rows with their numbers.

    Without a known `name`, it opens the visible sheet with the most cells.
    """
    check_size(data)
    # Imported here, so that the browser downloads it only for a workbook.
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        listed = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = tuple(sheet.name for sheet in listed)
        visible = [sheet.name for sheet in listed if sheet.visible == SheetVisibleEnum.Visible]
        opened = map(book.get_sheet_by_name, [name] if name in names else visible or names)
        sheet = max(opened, key=lambda sheet: sheet.height * sheet.width, default=None)
    except CalamineError:
        raise refusal("file", "workbook") from None
    if sheet is None:
        raise refusal("file", "empty_file")
    top, left = sheet.start or (0, 0)
    values = sheet.to_python()
    for (first, column), (last, _) in sheet.merged_cell_ranges or []:
        if first >= top and 0 <= column - left < sheet.width:
            fill_down(values[first - top : last - top + 1], column - left)
    restore_durations(values)
    rows = ([as_text(value) for value in row] for row in values)
    return names, sheet.name, enumerate(rows, top + 1)


def fill_down(rows: Sequence[list[Any]], column: int) -> None:
    """A merged cell keeps its value in its first row. A tall title makes no rows of its own."""
    for row in rows[1:]:
        if any(value != "" for value in row):
            row[column] = rows[0][column]


def restore_durations(rows: Sequence[list[Any]]) -> None:
    """Formatted as a time of day, 25 hours is kept as a date at the start of Excel's calendar."""
    for j, column in enumerate(zip(*rows, strict=True)):
        moments = [(i, value) for i, value in enumerate(column) if isinstance(value, date)]
        if all((value.year, value.month) == (1900, 1) for _, value in moments):
            for i, value in moments:
                rows[i][j] = datetime.fromisoformat(str(value)) - DAY_ZERO


def check_size(data: bytes) -> None:
    """The library keeps every cell between a sheet's corners, and dies if memory runs out."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 1e6:
            raise refusal("file", "unpacked", most=MOST_UNPACKED_MEGABYTES)
        sheets = [n for n in archive.namelist() if re.fullmatch(r"xl/worksheets/[^/]+\.xml", n)]
        last_cells = [last_cell(archive.read(name)) for name in sheets]
    except (zipfile.BadZipFile, zlib.error, RuntimeError):  # The last is for a password.
        last_cells = []
    if not last_cells:
        raise refusal("file", "workbook")
    for letters, row in last_cells:
        columns = sum((ord(letter) - 64) * 26**k for k, letter in enumerate(reversed(letters)))
        if columns * row > MOST_WORKBOOK_CELLS:
            most = Verbatim(f"{MOST_WORKBOOK_CELLS:,}")
            raise refusal("file", "corner", cell=Verbatim(f"{letters}{row}"), most=most)


def last_cell(xml: bytes) -> tuple[str, int]:
    """The last column and the last row that hold a value."""
    columns, row = {b"A"}, b"1"
    for cell in FILLED_CELL.finditer(xml):
        column, row = cell.groups()
        columns.add(column)
    return max(columns, key=lambda letters: (len(letters), letters)).decode(), int(row)


def as_text(value: object) -> str:
    """Excel shows 15 digits, and so hides its own rounding error."""
    return WorkbookNumber(f"{value:.15g}") if isinstance(value, float) else str(value)
