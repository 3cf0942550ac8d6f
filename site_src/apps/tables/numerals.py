"""Numbers as spreadsheets write them: `1,20,000`, `1.234,5`, `₹1200`, `12%`, `(40)`."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

import numpy as np

from site_src.labs.kit.typed import MINUS_SIGNS
from site_src.labs.parts.datasets import Floats

LARGEST = 1e100  # Beyond this, sums of squares overflow.
PLAIN_SIGNS = MINUS_SIGNS | str.maketrans("\uff0e\uff0c\uff05", ".,%")  # Full-width ones.
CURRENCY_SIGNS = {"rs": "₹", "₨": "₹", "inr": "₹", "usd": "$", "eur": "€", "gbp": "£"}
CURRENCY = re.compile(rf"[$£¥₠-⃀]|(?<![a-z])(?:{'|'.join(CURRENCY_SIGNS)})(?![a-z])", re.I)
# Also the dot of "Rs.", the "/-" after an amount, and the apostrophe that makes a cell text.
DECORATION = re.compile(rf"(?<![a-z])rs\.(?![a-z])|{CURRENCY.pattern}|/-$|^'", re.I)
GROUPING_GAP = re.compile(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")
WHOLE = r"[+-]?(?:\d+|[1-9]\d{0,2}(?:@\d{2,3})*@\d{3})?"
WITH_POINT = re.compile(WHOLE.replace("@", ",") + r"(?:\.\d*)?(?:[eE][+-]?\d+)?")
WITH_COMMA = re.compile(WHOLE.replace("@", r"\.") + r"(?:,\d+)?(?:[eE][+-]?\d+)?")


def read_number(cell: str, decimal_comma: bool = False) -> float:
    """NaN if it is no number. `decimal_comma` settles only cells that read both ways."""
    value = _read_bare(cell, decimal_comma)
    if math.isnan(value):
        text = DECORATION.sub("", cell.translate(PLAIN_SIGNS)).strip()
        text = f"-{text[:-1]}" if text.endswith("-") else text
        negative = text.startswith("(") and text.endswith(")")
        text = text[1:-1].strip() if negative else text
        bare = GROUPING_GAP.sub("", text.removesuffix("%").strip()).replace("- ", "-")
        value = _read_bare(bare, decimal_comma) / (100 if text.endswith("%") else 1)
        value = -value if negative else value
    return value if abs(value) <= LARGEST else math.nan


def _read_bare(text: str, decimal_comma: bool) -> float:
    try:
        if not decimal_comma and WITH_POINT.fullmatch(text):
            return float(text.replace(",", ""))
        if WITH_COMMA.fullmatch(text):
            return float(text.replace(".", "").replace(",", "."))
        return float(text.replace(",", "")) if WITH_POINT.fullmatch(text) else math.nan
    except ValueError:  # The patterns let a lone sign or point through.
        return math.nan


def is_number(cell: str) -> bool:
    return not math.isnan(read_number(cell))


def currency_of(cell: str) -> str:
    """Its sign, however it is written, or "" if the cell names none."""
    found = CURRENCY.search(cell)
    return CURRENCY_SIGNS.get(found[0].lower(), found[0]) if found else ""


def first_ambiguous(cells: Sequence[str], marks: str) -> str | None:
    """The first number like `1,200`, whose separator, one of `marks`, could be read in two ways."""
    text = "\n".join(cells)
    pattern = rf"(?<![\d.,])[1-9]\d{{0,2}}[{marks}]\d{{3}}(?![\d.,])"
    found = any(mark in text for mark in marks) and re.search(pattern, text)
    return found[0] if found else None


def comma_votes(cells: Iterable[str]) -> int:
    """How many more numbers can only have a decimal comma than can only have a decimal point."""
    votes = 0
    for cell in cells:
        if ("," in cell or "." in cell) and (digits := re.search(r"\d[\d.,]*\d", cell)):
            vote = bool(WITH_COMMA.fullmatch(digits[0])) - bool(WITH_POINT.fullmatch(digits[0]))
            votes += vote * is_number(cell)
    return votes


def read_numbers(cells: Sequence[str], decimal_comma: bool) -> Floats:
    """Most cells are plain, and `float` reads those ten times as fast as `read_number`."""
    carefully = cache(lambda cell: read_number(cell.strip(), decimal_comma))

    def quickly(cell: str) -> float:
        try:
            return float(cell.replace(".", "?").replace(",", ".") if decimal_comma else cell)
        except ValueError:
            return carefully(cell)

    def by(read: Callable[[str], float]) -> Floats:
        return np.fromiter(map(read, cells), float, len(cells))

    if "_" in "".join(cells):  # `float` takes "1_2" for 12.
        values = by(carefully)
    else:
        try:
            values = by(quickly if decimal_comma else float)
        except ValueError:
            values = by(quickly)
    return np.where(np.abs(values) <= LARGEST, values, np.nan)
