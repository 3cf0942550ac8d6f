"""Decides from a column's own cells what type it has, and says where that is in doubt."""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from site_src.apps.tables import dates, measures, numerals
from site_src.apps.tables.cells import WorkbookNumber, is_missing, shape_of
from site_src.apps.tables.choices import Type
from site_src.apps.tables.columns import (
    YES_NO,
    Column,
    as_dates,
    as_numbers,
    as_text,
    as_times,
    format_number,
    sample_of_distinct,
    with_labels_of,
)
from site_src.apps.tables.notes import Note, note, quoted, say

SAMPLE_CELLS = 200  # Matching patterns is slow, and this many show a column's type.
MOSTLY = 0.8  # Of the cells. The rest may be typing mistakes, or words such as "absent".
FEW_NUMBERS = 5  # Up to this many different numbers may be the levels of a category.
FEW_WORDS = 3  # Up to this many different words may be codes for a missing value.
FEW_LEVELS = 20  # With more different numbers, "3+" is a capped measurement and no level.


def sample_of(cells: Sequence[str]) -> list[str]:
    """Filled cells from all along the column."""
    spread = cells[:: len(cells) // SAMPLE_CELLS + 1]
    filled = [cell for cell in spread if not is_missing(cell)]
    if len(filled) < len(spread) / 4:  # A sparse column needs a closer look.
        filled = [cell for cell in dict.fromkeys(cells) if not is_missing(cell)][:SAMPLE_CELLS]
    return [cell if isinstance(cell, WorkbookNumber) else cell.strip() for cell in filled]


class Guess:
    """The ways to read one column, from a sample of its cells."""

    def __init__(self, column: Column) -> None:
        self.column = column
        self.sample = sample = sample_of(column.cells.texts)
        self.shapes = Counter(map(shape_of, sample))
        terms = list(map(measures.terms_of, sample))
        self.unit = measures.unit_of(terms)
        currencies = Counter(filter(None, map(numerals.currency_of, sample)))
        self.currency = max(currencies, key=currencies.__getitem__, default="")
        scale = measures.scale_of(self.unit)
        self.bare = [
            own[0][0] if measures.fits(own, scale) else cell
            for cell, own in zip(sample, terms, strict=True)
        ]
        typed = zip(self.bare, sample, strict=True)
        self.comma_votes = numerals.comma_votes(
            n for n, c in typed if not isinstance(c, WorkbookNumber)
        )

    def as_chosen(self, type: Type) -> Column:
        if type in ("number", "comma"):
            return self.numbers(type == "comma", ambiguous_marks="")
        if type in ("time", "minutes"):
            return self.times(type == "minutes")
        if type in ("text", "labels", "exact", "merged"):
            return as_text(self.column, type)
        return as_dates(self.column, [type])

    def like(self, model: Column) -> Column:
        """As the same column of another file was read, unless these cells plainly differ."""
        if model.kind == "text":
            return with_labels_of(model, self.column)
        if model.kind == "date":
            orders = self.date_orders()
            if "ydm" not in orders:  # Swapping happens to one file, and says nothing of another.
                orders = [order for order in orders if order == model.type] or orders[:1]
            # Two-digit years lie in the century that is centred on the first file's years.
            middle = (
                int(model.distinct[[0, -1]].astype(int).mean() + 0.5) if len(model.known) else 0
            )
            return as_dates(self.column, orders, earliest=middle and middle - 50)
        if model.type in ("time", "minutes"):
            # Times of two parts read the same either way, so the first file may not have told.
            is_open = all(cell.count(":") < 2 for cell in model.cells.texts)
            both = {*model.cells.texts, *self.column.cells.texts}
            in_minutes = model.type == "minutes" or (is_open and dates.are_stopwatch_times(both))
            return as_times(self.column, in_minutes)
        comma = self.comma_votes > 0 if self.comma_votes else model.type == "comma"
        is_count = not model.unit and self.unit == measures.COUNT
        unit = self.unit if is_count else model.unit
        return as_numbers(self.column, comma, unit, model.currency or self.currency)

    def best(self, table_votes: int, separator: str) -> Column:
        """A comma goes by the column's numbers, then the table's, then by what semicolons hint.

        A workbook has no `separator`. A number in its text is one that the spreadsheet could not
        read, so its point is in doubt as well.
        """
        most = max(MOSTLY * len(self.sample), 1)
        if self.shapes["date"] >= most:
            dated = as_dates(self.column, self.date_orders())
            if len(dated.unreadable) <= len(dated.known):
                return dated
        if self.shapes["time"] >= most:
            return self.times(dates.are_stopwatch_times(set(self.column.cells.texts)))
        if self.holds_numbers() and not self.has_long_codes():
            own, semicolons = self.comma_votes, separator == "semicolon"
            votes = own or table_votes or (semicolons and "." not in "".join(self.bare))
            guessed = not own and (votes > 0 or (semicolons and not table_votes))
            is_doubted = guessed or (not separator and own >= 0)
            column = self.numbers(votes > 0, ambiguous_marks=",." if is_doubted else ",")
            if not has_levels(column):
                return column
        column = as_text(self.column)
        if len(column.labels) == 1 and column.notes:  # Only capitals differ, as in AA, Aa and aa.
            return as_text(self.column, "exact")
        if "NA" in self.column.cells.texts and are_codes(column.labels):
            column = as_text(self.column, "labels")
            remedy = replace(column.offer_type("text"), label=say("na_is_missing"))
            return column.with_notes(note("na_is_a_code", remedy, doubtful=True))
        return column

    def holds_numbers(self) -> bool:
        """Mostly numbers, or many different numbers beside a few words such as `AB`."""
        numbers = [cell for cell in self.bare if numerals.is_number(cell)]
        words = {cell.lower() for cell in self.bare} - {cell.lower() for cell in numbers}
        if numbers and len(numbers) >= MOSTLY * len(self.sample):
            return True
        return len(set(numbers)) > FEW_NUMBERS and len(words) <= FEW_WORDS

    def has_long_codes(self) -> bool:
        """Whole numbers with so many digits that different ones would become the same float."""
        if not any(cell.isdecimal() and len(cell) > sys.float_info.dig for cell in self.sample):
            return False
        codes = {cell.strip().lstrip("0") for cell in self.column.cells.texts}
        codes = set(filter(str.isdecimal, codes))
        return len(set(map(float, codes))) < len(codes)

    def looks_merged(self) -> bool:
        """Saved as CSV, a merged cell leaves its label in its first row, and blanks under it."""
        texts = self.column.cells.texts
        if self.shapes.keys() != {"word"} or not texts[0].strip():
            return False
        labels = [cell for cell in texts if cell.strip()]
        return 1 < len(labels) <= len(texts) / 2 and all(a != b for a, b in pairwise(labels))

    def merged(self) -> Column:
        remedy = replace(self.column.offer_type("text"), label=say("leave_blank"))
        filled = note("merged", remedy, True, cell=quoted(self.column.cells.texts[0].strip()))
        return as_text(self.column, "merged").with_notes(filled)

    def date_orders(self) -> list[dates.Order]:
        return dates.best_orders(sample_of_distinct(self.column.cells.texts))

    def times(self, in_minutes: bool) -> Column:
        """Among times of three parts, one of two may lack either its seconds or its hours."""
        column = as_times(self.column, in_minutes)
        by_colons = {cell.count(":"): cell for cell in column.cells.texts}
        if not by_colons.keys() >= {1, 2}:
            return column.with_notes(*example(column, r":"))
        other = column.offer_type("time" if in_minutes else "minutes")
        return column.with_notes(note(column.type, other, True, cell=quoted(by_colons[1].strip())))

    def numbers(self, decimal_comma: bool, ambiguous_marks: str) -> Column:
        """With a note that shows one reading. `ambiguous_marks` may be decimal or grouping."""
        column = as_numbers(self.column, decimal_comma, self.unit, self.currency)
        texts = column.cells.texts
        if "." in ambiguous_marks:  # A stored number has only a decimal point.
            texts = [cell for cell in texts if not isinstance(cell, WorkbookNumber)]
        if cell := ambiguous_marks and numerals.first_ambiguous(texts, ambiguous_marks):
            other = column.offer_type("number" if decimal_comma else "comma")
            value = format_number(numerals.read_number(cell, decimal_comma))
            return column.with_notes(note("ambiguous", other, True, cell=quoted(cell), value=value))
        return column.with_notes(*example(column, r"[^\d\s.eE+-]"))


def example(column: Column, pattern: str) -> Iterator[Note]:
    """How one of the first cells that match `pattern` was read."""
    for cell, value in zip(column.cells.texts, column.parsed[:SAMPLE_CELLS].tolist(), strict=False):
        if value == value and re.search(pattern, cell):
            yield note("read_as", cell=quoted(cell.strip()), value=format_number(value))
            return


def has_levels(column: Column) -> bool:
    """In 0, 1, 2, `3+` the cell that is no number is one more level, not a missing value."""
    unreadable = [column.cells.texts[i] for i in column.unreadable]
    if not unreadable or len(column.distinct) > FEW_LEVELS or len(set(unreadable)) > FEW_WORDS:
        return False
    if any(re.search(r"\d", cell) for cell in unreadable):
        return len(column.known) >= 2 * len(column.distinct)
    return len(column.distinct) <= FEW_NUMBERS and len(unreadable) > len(set(unreadable))


def are_codes(labels: Sequence[str]) -> bool:
    """Beside `EU` and `AS`, `NA` is one more code."""
    is_code = [
        re.fullmatch("[A-Z]{2,5}", label) and label.lower() not in YES_NO for label in labels
    ]
    return all(is_code) and any(len(label) == 2 for label in labels)
