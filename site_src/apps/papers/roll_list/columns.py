"""Guesses which columns of a table hold the roll numbers and the names."""

import re
from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from site_src.apps.papers.roll_list.student import DAMAGED, pattern
from site_src.apps.tables.cells import shape_of

ROLES = ("unused", "roll", "name")
# Headings only rank the columns. One that is not foreseen here is found by its values.
ROLL_HEADING = re.compile(
    r"(?i)((?!name|no\b)[a-z']+\.?[ _])*(roll|enroll?(ment)?|reg(n|d|ist[a-z]+)?|id)"
    r"[\W_]*(no|num\w*|list)?s?\W*"
)
NAME_HEADING = re.compile(
    r"(?i)(students?|candidate|['’]s?|first|middle|last|full|sur|name|of|the|[ _.:])+(\(.*\))?"
)
NO_ROLL = re.compile(r"@|^\d+[.)]$|^\d+[.,](?!0$)\d+$")  # An address, a list's numbering, marks.


class Column(NamedTuple):
    place: int  # From 0.
    heading: str
    cells: list[str]  # Those that are filled in.

    @property
    def shape(self) -> str:
        return mode(map(pattern, self.cells))

    def mostly(self, regex: str | re.Pattern[str]) -> bool:
        return sum(bool(re.search(regex, cell)) for cell in self.cells) * 2 > len(self.cells)

    def varies(self) -> bool:
        return len(set(self.cells)) * 2 > len(self.cells) or self.mostly(DAMAGED)

    def holds_words(self) -> bool:
        return self.varies() and self.mostly(r"^[^\W\d][^\d@]+$")


def roll_columns(columns: Sequence[Column]) -> list[Column]:
    """Several, where lists stand side by side. None, where the values leave it open."""
    coded = [c for c in columns if c.mostly(r"\d") and not c.mostly("@")]
    headed = [c for c in coded if ROLL_HEADING.fullmatch(c.heading) and c.varies()]
    # A bare "ID" beside another is a system's own, which students do not know.
    headed = [c for c in headed if c.heading.lower() != "id"] or headed
    if headed := [c for c in coded if re.search(r"(?i)\broll", c.heading)] or headed:
        return [c for c in headed if c.heading.lower() == headed[0].heading.lower()]
    able = [c for c in coded if not c.mostly(NO_ROLL) and shape_of(c.cells[0]) != "date"]
    able = [c for c in able if c.varies() or coded == columns[:1]]
    words = [c.place for c in columns if c.holds_words()]
    # Plain digits to the right of the names are as likely to be marks or phone numbers.
    likely = [c for c in able if "A" in c.shape or not words or c.place < words[0]]
    if not (codes := [c for c in likely if len(c.shape) > 2]):
        return able if len(able) == 1 and (likely or len(coded) == 1) else []
    alike = [c for c in able if c.shape == codes[0].shape]
    cells = [cell for column in alike for cell in column.cells]
    continues = len(words) >= len(alike) and cells == sorted(set(cells))
    return alike if len(alike) == 1 or continues else []


def name_columns(columns: Sequence[Column], rolls: Sequence[int]) -> list[Column] | None:
    """None, where several could be the student's name, or one may be somebody else's."""
    columns = [c for c in columns if c.place not in rolls and not c.mostly(r"^\S*\d\S*$")]
    if headed := [c for c in columns if NAME_HEADING.fullmatch(c.heading)]:
        return headed
    worded = [c for c in columns if c.holds_words()]
    are_parts = not any(c.heading or c.mostly(" ") for c in worded)  # Of one name.
    fit = (
        not c.heading or (c.place - 1 in rolls and "name" not in c.heading.lower()) for c in worded
    )
    return worded if are_parts or (len(worded) <= len(rolls) and all(fit)) else None


def roles_of(columns: Sequence[Column], chosen: str) -> tuple[dict[int, str], bool]:
    """By place, and whether the names are in doubt. `chosen` is such as "2:roll,3:unused"."""
    items = chosen.split(",")
    asked = {c.place: role for c in columns for role in ROLES if f"{c.place + 1}:{role}" in items}
    free = [c for c in columns if c.place not in asked]
    rolls = [] if "roll" in asked.values() else roll_columns(free)
    roles = {c.place: "roll" if c in rolls else "unused" for c in columns} | asked
    places = [place for place, role in roles.items() if role == "roll"]
    names = [] if "name" in asked.values() else name_columns(free, places)
    return roles | {c.place: "name" for c in names or []}, names is None
