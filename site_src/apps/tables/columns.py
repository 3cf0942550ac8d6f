"""A column of a table, as numbers, and how each type of cell is turned into them."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cache, cached_property
from typing import Literal

import numpy as np

from site_src.apps.tables import dates, measures, numerals
from site_src.apps.tables.cells import MISSING, WorkbookNumber, is_missing
from site_src.apps.tables.choices import TEXT_TYPES, TextType, Type
from site_src.apps.tables.grid import Cells
from site_src.apps.tables.notes import Note, Remedy, note, quoted, say
from site_src.labs.kit import Verbatim
from site_src.labs.parts.datasets import Floats

SAMPLE_DATES = 2000  # Enough to meet every year, and a day past the 12th.
YES_NO = dict.fromkeys(["yes", "y", "true", "t"], "yes") | dict.fromkeys(
    ["no", "n", "false", "f"], "no"
)


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    place: int  # Its position among the table's columns, from 1.
    cells: Cells
    type: Type = "text"
    parsed: Floats = field(default_factory=lambda: np.empty(0))  # A value for each of the cells.
    labels: Sequence[str] = ()
    unit: str = ""
    currency: str = ""
    codes: tuple[float, ...] = ()  # Numbers that stand for a missing value.
    parts: Sequence["Column"] = ()  # A date's hour, weekday and month.
    notes: Sequence[Note] = ()  # What was assumed in reading it.

    @property
    def kind(self) -> Literal["number", "text", "date"]:
        if self.type in dates.ORDERS:
            return "date"
        return "text" if self.type in TEXT_TYPES else "number"

    @cached_property
    def values(self) -> Floats:
        """One for each row. NaN is a missing value, and text is an index into `labels`."""
        if len(self.parsed) == len(self.cells.lines):
            return self.parsed
        values = np.full(len(self.cells.lines), np.nan)
        values[self.cells.rows] = self.parsed
        return values

    @cached_property
    def known(self) -> Floats:
        return self.parsed[~np.isnan(self.parsed)]

    @cached_property
    def distinct(self) -> Floats:
        return np.unique(self.known)

    @property
    def missing(self) -> int:
        return len(self.cells.lines) - len(self.known)

    @property
    def varies(self) -> bool:
        return len(self.distinct) + bool(self.missing) > 1

    @cached_property
    def unreadable(self) -> list[int]:
        """The cells that were filled in, but could not be read."""
        texts, is_filled = self.cells.texts, cache(lambda cell: not is_missing(cell))
        return [i for i in np.flatnonzero(np.isnan(self.parsed)).tolist() if is_filled(texts[i])]

    def with_notes(self, *notes: Note) -> "Column":
        return replace(self, notes=[*self.notes, *notes]) if notes else self

    def offer_type(self, type: Type) -> Remedy:
        return Remedy(say(f"retype.{type}"), "types", f"{self.place}:{type}")


def format_number(value: float) -> Verbatim:
    return Verbatim(f"{value:.10g}".replace("-", "−"))


def as_numbers(column: Column, decimal_comma: bool, unit: str, currency: str) -> Column:
    """A number in another currency, or in a unit that cannot be turned into `unit`, is not read."""
    texts, scale = column.cells.texts, measures.scale_of(unit)
    measure = cache(lambda cell: measures.read_measure(cell, scale, decimal_comma))
    read = np.full(len(texts), np.nan) if unit else numerals.read_numbers(texts, decimal_comma)
    unread = np.flatnonzero(np.isnan(read))
    read[unread] = [measure(texts[i]) for i in unread.tolist()]
    if decimal_comma:
        stored = [i for i, cell in enumerate(texts) if isinstance(cell, WorkbookNumber)]
        read[stored] = numerals.read_numbers([texts[i] for i in stored], decimal_comma=False)
    if currency:
        is_foreign = cache(lambda cell: numerals.currency_of(cell) not in ("", currency))
        read[np.fromiter(map(is_foreign, texts), bool, len(texts))] = np.nan
    type: Type = "comma" if decimal_comma else "number"
    column = replace(column, type=type, parsed=read, unit=unit, currency=currency)
    return with_bare_percentages(column) if "%" in "".join(texts) else column


def with_bare_percentages(column: Column) -> Column:
    """Among 51% and 52%, both 50 and 0.5 mean 50%."""
    texts, read = column.cells.texts, column.parsed
    signed = np.array(["%" in cell for cell in texts])
    with_sign, without = (np.flatnonzero(~np.isnan(read) & (signed == s)) for s in (True, False))
    if not len(with_sign) or not len(without):
        return column
    # The two readings are 100 times apart, so 10 times is the midpoint on a log scale.
    if np.abs(read[without]).mean() > 10 * np.abs(read[with_sign]).mean():
        read = np.where(signed, read, read / 100)
    a, b = without[0], with_sign[0]
    mixed = note(
        "mixed_percent",
        doubtful=True,
        cell=quoted(texts[a].strip()),
        value=format_number(read[a]),
        other=quoted(texts[b].strip()),
        other_value=format_number(read[b]),
    )
    return replace(column, parsed=read).with_notes(mixed)


def as_times(column: Column, in_minutes: bool) -> Column:
    read_time = cache(dates.read_minutes if in_minutes else dates.read_hour)
    read = np.array(list(map(read_time, column.cells.texts)), float)
    return replace(column, type="minutes" if in_minutes else "time", parsed=read)


def as_dates(column: Column, orders: Sequence[dates.Order], earliest: int = 0) -> Column:
    """A second order reads the cells as well as the first. Two-digit years start at `earliest`."""
    order, alternative = orders[0], orders[1] if orders[1:] else None
    earliest = earliest or dates.century_start(sample_of_distinct(column.cells.texts), order)
    days, hours, offsets = dates.read_moments(column.cells.texts, order, earliest)
    calendar = dates.calendar_of(days, hours, offsets)
    year = calendar.pop("year")
    parts = [
        replace(column, name=f"{column.name} ({part})", type="number", parsed=read)
        for part, read in calendar.items()
        if order != "span"
    ]
    column = replace(column, type=order, parsed=year, parts=parts)
    return column.with_notes(
        *notes_on_dates(column, days, order, alternative, earliest), *unknown_zone(column)
    )


def sample_of_distinct(cells: Sequence[str]) -> list[str]:
    distinct = list(dict.fromkeys(cells))
    return distinct[:: len(distinct) // SAMPLE_DATES + 1]


def unknown_zone(column: Column) -> Iterator[Note]:
    """It can change the order of the rows only if the column has another zone too."""
    times = (dates.BEFORE_TIME.split(cell)[1:] for cell in sample_of_distinct(column.cells.texts))
    names = {dates.zone_name(time[0]) for time in times if time}
    if len(names) > 1 and (unknown := names - {"", *dates.ZONES}):
        yield note("zone", doubtful=True, name=quoted(min(unknown)))


def notes_on_dates(
    column: Column, days: Floats, order: dates.Order, alternative: dates.Order | None, earliest: int
) -> Iterator[Note]:
    if np.isnan(days).all():
        return
    texts, shown = column.cells.texts, int(np.nanargmin(days))
    if alternative:
        differing = dates.read_moments(texts, alternative, earliest)[0] != days
        shown = int(np.argmax(differing & ~np.isnan(days)))
    day = dates.EPOCH + timedelta(days[shown])
    doubtful = bool(alternative) or dates.short_year(texts[shown], order) is not None
    in_full = f"{day.day} {dates.MONTHS[day.month - 1].title()} {day.year}"
    yield note(
        "swapped" if order == "ydm" else "date",
        alternative and other_order(column, alternative),
        doubtful,
        cell=quoted(texts[shown].strip()),
        value=Verbatim(str(day.year) if order == "span" else in_full),
    )


def other_order(column: Column, alternative: dates.Order) -> Remedy:
    remedy = column.offer_type(alternative)
    return replace(remedy, label=say("do_not_swap")) if column.type == "ydm" else remedy


def spelling_of(cell: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(cell.split()))


def category_of(cell: str) -> str:
    """Spellings that differ only in capitals, spaces or width are one category."""
    return spelling_of(cell).lower()


def are_yes_and_no(keys: Collection[str]) -> bool:
    """Initials stand for yes and no only if they are of one pair: `f`, `n` and `y` are codes."""
    initials = {key for key in keys if len(key) == 1}
    is_one_pair = initials <= {"y", "n"} or initials <= {"t", "f"}
    return is_one_pair and {YES_NO.get(key) for key in keys} == {"yes", "no"}


def filled_down(column: Column) -> Column:
    texts = list(column.cells.texts)
    for i in range(1, len(texts)):
        texts[i] = texts[i] if texts[i].strip() else texts[i - 1]
    return replace(column, cells=column.cells._replace(texts=texts))


def as_text(column: Column, type: TextType = "text") -> Column:
    column = filled_down(column) if type == "merged" else column
    texts, missing = column.cells.texts, {""} if type == "labels" else MISSING
    keys = {cell: spelling_of(cell) for cell, _ in Counter(texts).most_common()}
    keys = {cell: key for cell, key in keys.items() if key.lower() not in missing}
    if type != "exact":
        folded = {cell: key.lower() for cell, key in keys.items()}
        if are_yes_and_no(set(folded.values())):
            folded = {cell: YES_NO[key] for cell, key in folded.items()}
        else:
            column = column.with_notes(*note_on_capitals(column, keys.values()))
        keys = folded
    commonest = {key: cell for cell, key in reversed(keys.items())}
    code = {key: index for index, key in enumerate(sorted(commonest))}
    read = np.array([code[keys[cell]] if cell in keys else np.nan for cell in texts], float)
    labels = [" ".join(commonest[key].split()) for key in code]
    return replace(column, type=type, parsed=read, labels=labels)


def note_on_capitals(column: Column, spellings: Iterable[str]) -> Iterator[Note]:
    """Pune and pune are one city, but Bb and bb are two genotypes."""
    seen: dict[str, str] = {}
    for spelling in spellings:
        if (first := seen.setdefault(spelling.lower(), spelling)) != spelling:
            remedy = column.offer_type("exact")
            yield note("capitals", remedy, one=quoted(first), other=quoted(spelling))
            return


def with_labels_of(model: Column, column: Column) -> Column:
    """Number a column's text as `model` does. A category that it lacks is a missing value."""
    column = filled_down(column) if model.type == "merged" else column
    key_of = spelling_of if model.type == "exact" else category_of
    code = {key_of(label): index for index, label in enumerate(model.labels)}
    own = set(map(category_of, set(column.cells.texts))) & YES_NO.keys()
    if are_yes_and_no(code) and (are_yes_and_no(own) or len({YES_NO[key] for key in own}) == 1):
        answers = {YES_NO[key]: index for key, index in code.items()}
        code = {key: answers[word] for key, word in YES_NO.items() if word in answers} | code
    look_up = cache(lambda cell: code.get(key_of(cell), np.nan))
    read = np.array(list(map(look_up, column.cells.texts)), float)
    return replace(column, type=model.type, parsed=read, labels=model.labels)
