"""The guesses that a reader has overruled. Columns and lines count from 1."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self, get_args

from site_src.apps.tables.dates import Order
from site_src.apps.tables.numerals import is_number, read_number

# "comma" is a number with a decimal comma. "labels" is text in which even NA is a category.
# In "exact" text capitals count, and in "merged" text a blank repeats the cell above.
TextType = Literal["text", "labels", "exact", "merged"]
Type = Literal["number", "comma", TextType, Order, "time", "minutes"]
TEXT_TYPES: tuple[TextType, ...] = get_args(TextType)
TYPES: tuple[Type, ...] = get_args(Type)

CHOICE_CONTROLS = ("sheet", "encoding", "separator", "header", "lines", "types", "codes")


@dataclass(frozen=True)
class Choices:
    """Each field is the text of a control. Empty text leaves the guess alone."""

    sheet: str = ""  # Its name.
    separator: str = ""  # A key of `delimited.SEPARATORS`.
    header: str = ""  # Its line, or "0" for none.
    lines: str = ""  # "41,-7,sum" keeps line 41, skips line 7, and keeps every row of sums.
    types: str = ""  # "3:text"
    codes: str = ""  # "3=-999" makes that number a missing value in the third column.
    encoding: str = ""  # One of `delimited.ENCODINGS`.

    @classmethod
    def among(cls, inputs: Mapping[str, str]) -> Self:
        return cls(**{name: inputs.get(name, "") for name in CHOICE_CONTROLS})

    def type_of(self, place: int) -> Type | None:
        items = self.types.split(",")
        return next((type for type in TYPES if f"{place}:{type}" in items), None)

    def codes_of(self, place: int) -> tuple[float, ...]:
        items = (item.partition("=") for item in self.codes.split(","))
        return tuple(
            read_number(code) for at, _, code in items if at == str(place) and is_number(code)
        )

    def skipping(self, guessed: Mapping[int, str]) -> dict[int, str]:
        """The lines to skip and the reason for each, given those that were guessed."""
        items = set(self.lines.split(","))
        asked = {
            int(item[1:]): "asked" for item in items if item[:1] == "-" and item[1:].isdecimal()
        }
        return asked | {
            line: reason
            for line, reason in guessed.items()
            if f"-{line}" in items or not {str(line), reason} & items
        }
