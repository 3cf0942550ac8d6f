"""What one column of X holds: numbers or categories. `where` names the column in an error."""

import re
from datetime import date, time, timedelta
from numbers import Integral
from typing import Any

import numpy as np

from gbm_pure import _checks
from gbm_pure._arrays import Floats

_TIMES = (date, time, timedelta, np.datetime64, np.timedelta64)

_MONTH = r"""(jan(uary)? | feb(ruary)? | mar(ch)? | apr(il)? | may | june? | july? | aug(ust)?
             | sep(t|tember)? | oct(ober)? | (nov|dec)(ember)?)"""
_PART = r"\W{0,2}\d{1,4}(st|nd|rd|th)?\W{0,2}"  # A day or a year beside a month's name
_QUANTITY_PATTERNS = {
    "dates": re.compile(
        rf"""( \d{{4}}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.](\d\d){{1,2}} | (19|20)\d\d-\d\d
             | ({_PART})?{_MONTH}({_PART}){{1,2}} | \d\d?:\d\d(:\d\d)?
             ) ([T ]\d\d?:\d\d.*|\ ?[ap]m)?""",
        re.IGNORECASE | re.VERBOSE,
    ),
    "numbers": re.compile(r"[-−]?([$£€¥₹]|Rs\.?)? ?-?\d+([,. ]\d{2,3})*([.,]\d+)? ?[%€]?"),
}
"""Text that stands for a quantity. As categories, its values would lose their order."""


def is_categorical(column: Any, where: str, declared: bool) -> bool:
    """Whether a column is categorical. Numbers written as text are still numbers."""
    cells = np.asarray(column)
    if cells.dtype != object and cells.dtype.kind not in "SU":
        return False
    if all(map(is_missing, cells)):  # It may hold words in other rows, such as another fold's.
        return True
    if not declared and not any(isinstance(cell, str | bytes) for cell in cells):
        return False
    values = [value for value in _distinct(cells.tolist(), where) if _category(value) is not None]
    words = [value for value in values if not _is_number(value)]
    if declared or not words:
        return bool(words)
    if not all(isinstance(word, str | bytes) for word in words):
        return False
    for kind, pattern in _QUANTITY_PATTERNS.items():
        found = [word for word in words if pattern.fullmatch(str(word).strip())]
        if 2 * len(found) >= len(words):
            raise ValueError(
                f"{where} holds {kind} written as text, such as {found[0]!r}. Turn them into "
                "plain numbers first, or name the column in categorical_features."
            )
    if len(values) > 10 * len(words):
        raise ValueError(
            f"{where} is mostly numbers, but also holds {words[0]!r}. Write a missing value as "
            "NaN or None, or name the column in categorical_features."
        )
    return True


def as_codes(
    column: Any, known: dict[str | None, int], where: str, learn: bool
) -> tuple[Floats, dict[str | None, int]]:
    """Each cell's code, or −1, and the known categories. `learn` adds the column's to those."""
    # A frame's own list keeps long whole numbers exact beside a missing value.
    cells = column.to_list() if hasattr(column, "to_list") else column.tolist()
    category = {value: _category(value) for value in _distinct(cells, where)}
    _check_same_encoding([value for value in category if category[value]], known, where)
    if learn:  # Sorted, so that the order of the rows changes nothing.
        new = sorted(set(category.values()) - known.keys(), key=lambda name: (not name, name))
        known = known | {name: code for code, name in enumerate(new, start=len(known))}
    code = {value: known.get(name, -1) for value, name in category.items()}
    if unmatched := [value for value in code if code[value] < 0 and isinstance(value, int | float)]:
        # A file that is read again may give the number 1 for the category "01".
        numeric = [name for name in known if name and _is_number(name)]
        by_value = {int(name) if name.isdecimal() else float(name): known[name] for name in numeric}
        code |= {value: by_value.get(value, -1) for value in unmatched}
    return np.fromiter(map(code.__getitem__, cells), float, len(cells)), known


def as_numbers(column: Any, where: str) -> Floats:
    """Each cell as a number, with NaN for a missing one."""
    cells = np.asarray(column)
    kinds = set(map(type, cells)) if cells.dtype == object else {cells.dtype.type}
    if any(issubclass(kind, _TIMES) for kind in kinds):
        raise _checks.NotNumbersError(
            f"{where} holds dates or durations. Turn them into numbers first, such as the year, "
            "the weekday, or the days since some date."
        )
    try:
        return _checks.numbers(cells, where)
    except _checks.NotNumbersError:  # The cause may be only a blank, or pandas' NA.
        missing = [_category(value) is None for value in cells]
        return _checks.numbers(np.where(missing, np.nan, cells), where)


def is_missing(value: object) -> bool:
    """Whether a value is None, or fails to equal itself as NaN and pandas' NA do."""
    same = value == value
    return value is None or not (isinstance(same, bool | np.bool_) and same)


def _check_same_encoding(given: list[Any], known: dict[str | None, int], where: str) -> None:
    """Refuse numbers where the categories are words, or the reverse: all would count as unseen."""
    if not given or (len(given) == 1 and isinstance(given[0], str)):  # That may be a new category.
        return
    names, numbers = [name for name in known if name], _is_number(given[0])
    if (
        names
        and all(_is_number(value) == numbers for value in given)
        and all(_is_number(name) != numbers for name in names)
    ):
        raise ValueError(
            f"{where} holds values such as {given[0]!r}, but the model was fitted to categories "
            f"such as {names[0]!r}. Write them as they were written for fit."
        )


def _distinct(values: list[Any], where: str) -> list[Any]:
    try:
        return list(dict.fromkeys(values))
    except TypeError as error:
        raise ValueError(f"{where} must hold one value in each cell: {error}.") from error


def _is_number(value: Any) -> bool:
    try:
        float(value)
    except (ValueError, TypeError):
        return False
    return True


def _category(value: Any) -> str | None:
    """A category's name. 3, 3.0 and "3" are one, as files and frames mix them up."""
    if is_missing(value):
        return None
    if isinstance(value, Integral | np.bool_) or (
        isinstance(value, float | np.floating) and value.is_integer()
    ):
        value = int(value)
    return str(value).strip() or None
