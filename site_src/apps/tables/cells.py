"""What a single cell looks like."""

import re
from typing import Literal

from site_src.apps.tables import dates, measures, numerals

Row = list[str]
Shape = Literal["empty", "missing", "number", "measure", "date", "time", "word"]

MISSING = {"", "na", "n/a", "#n/a", "#na", "n.a.", "<na>", "nan", "null", "?", "\\n"}
# Among words these can be categories, but among numbers they are missing values.
MISSING_NUMBER = re.compile(r"none|nil|missing|[-–—.]+|#[a-z/0]+[!?]")


class WorkbookNumber(str):
    """A workbook's true number. Unlike a text that looks the same, it has only one reading."""

    __slots__ = ()


def is_blank(row: Row) -> bool:
    return not "".join(row).strip()


def filled_in(row: Row) -> set[int]:
    return {j for j, cell in enumerate(row) if cell.strip()}


def is_missing(cell: str) -> bool:
    word = cell.strip().lower()
    return word in MISSING or bool(MISSING_NUMBER.fullmatch(word))


def shape_of(cell: str) -> Shape:
    """A measure is a number with a unit, such as `47 kg`."""
    cell = cell.strip()
    if is_missing(cell):
        return "missing" if cell else "empty"
    if numerals.is_number(cell):
        return "number"
    if dates.TIME.fullmatch(cell):
        return "time"
    if dates.looks_like_date(cell):
        return "date"
    return "measure" if measures.terms_of(cell) else "word"


def is_value(shape: Shape) -> bool:
    return shape not in ("empty", "missing", "word")


def values_in(row: Row) -> set[int]:
    return {j for j, cell in enumerate(row) if is_value(shape_of(cell))}
