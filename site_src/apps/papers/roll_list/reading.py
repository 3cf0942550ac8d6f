"""From a pasted list to the class. The table reader finds the cells and the header."""

import re
from urllib.parse import parse_qsl

from site_src.apps.papers.roll_list.lines import (
    RollList,
    as_plain_list,
    as_table,
    has_columns,
    text_of,
)
from site_src.apps.papers.roll_list.student import (
    DAMAGED,
    LONGEST_ROLL,
    MOST_STUDENTS,
    numbered,
    refusal,
)
from site_src.apps.tables import Choices, quoted, read_sheet
from site_src.apps.tables.delimited import find_separator
from site_src.labs.kit import InputError, Say, Verbatim

LONGEST_TEXT = 200_000
INVISIBLE = re.compile("[\x00-\x08\x0e-\x19\u200b\u200e\u200f\ufeff]")


def read_roll_list(text: str, choices: str = "") -> RollList:
    """Takes the fields `rolls` and `roll_choices` of the template roll_list.html."""
    return checked(read_lines(text, choices))


def read_lines(text: str, query: str) -> RollList:
    if len(text) > LONGEST_TEXT:
        raise refusal("too_long", most=LONGEST_TEXT)
    lines, choices = INVISIBLE.sub("", text).splitlines(), Choices.among(dict(parse_qsl(query)))
    text = "\n".join(lines)
    # Names hold commas and single spaces, so those count for less than in other tables.
    is_tabbed = sum("\t" in line for line in lines) * 2 >= sum(map(bool, lines))
    guess = "tab" if is_tabbed else find_separator(text).replace("space", "aligned")
    if (separator := choices.separator or guess) == "none" or not numbered(text):
        return as_plain_list(lines, choices)
    try:
        table = as_table(read_sheet(text.encode(errors="replace"), "", separator), choices)
    except InputError as error:
        raise InputError("rolls", error.message.key, **error.message.parts) from None
    body = {n: row for n, row in table.rows.items() if n > table.header and has_columns(row)}
    if choices.separator or (body and table.header):
        return table
    # With no header, a table has a column of lone numbers, and is not a run like "101, 102".
    plain, columns = as_plain_list(lines, choices), zip(*body.values(), strict=True)
    lines_up = any(all(numbered(cell) == [cell.strip()] for cell in cells) for cells in columns)
    is_run = all(plain.found[n][1:] for n in body if n in plain.found)
    return table if lines_up and not is_run else plain


def checked(listed: RollList) -> RollList:
    for n, found in listed.found.items():
        if not found and n not in listed.left_out and numbered(text := text_of(*listed.rows[n])):
            raise refusal("which_column" if listed.roles else "several", text=quoted(text))
    names: dict[str, str] = {}
    for student in listed.entries:
        roll, name = quoted(student.roll, LONGEST_ROLL), student.name.casefold()
        if DAMAGED.search(student.roll):
            raise refusal("damaged", text=roll)
        if len(student.roll) > LONGEST_ROLL:
            raise refusal("long_roll", text=roll, most=LONGEST_ROLL)
        if name and names.setdefault(student.identity, name) != name:
            raise refusal("two_names", text=roll)
    if not 0 < (count := len(listed.students)) <= MOST_STUDENTS:
        raise refusal("too_many" if count else "no_rolls", count=count, most=MOST_STUDENTS)
    return listed


def summary(listed: RollList) -> list[Say]:
    notes = {
        "rolls": [student.roll for student in listed.students],
        "ranges": listed.ranges,
        "repeated": listed.repeated,
        "skipped": listed.skipped,
    }
    said = [
        Say(f"roll-list.summary.{key}", count=len(texts), texts=some_of(texts))
        for key, texts in notes.items()
        if texts
    ]
    return said + [Say("roll-list.summary.which_name")] * listed.names_in_doubt


def some_of(texts: list[str]) -> Verbatim:
    return Verbatim(", ".join(f"“{text[:40]}”" for text in texts[:5]) + ", …" * (len(texts) > 5))
