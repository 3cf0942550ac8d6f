"""What each line of a list holds: students, a header or a title."""

import re
from dataclasses import dataclass, field, replace
from statistics import mode

from site_src.apps.papers.roll_list.columns import ROLL_HEADING, Column, roles_of
from site_src.apps.papers.roll_list.ranges import expand_ranges
from site_src.apps.papers.roll_list.student import Student, numbered, pattern, tidied
from site_src.apps.tables import Choices, Sheet
from site_src.apps.tables.cells import Row, filled_in
from site_src.apps.tables.delimited import ANY_MARK
from site_src.apps.tables.grid import start_of

LIST_MARKER = re.compile(r"^ *(\d+[.)]|[-*•])\s+(?=.*\d)")
TEST_STUDENT = re.compile("Student,? Test|Test Student")  # Canvas adds one to its exports.


@dataclass(frozen=True)
class RollList:
    """The dicts are by line, from 1. A line that has nobody, and is not left out, is unclear."""

    rows: dict[int, Row]  # As they were written.
    found: dict[int, list[Student]]
    left_out: dict[int, str]  # The reason: "title", "header", "no_roll", "test" or "asked".
    ranges: list[str] = field(default_factory=list)
    separator: str = "none"
    header: int = 0
    roles: dict[int, str] = field(default_factory=dict)  # Of a table's columns, by place.
    names_in_doubt: bool = False

    @property
    def entries(self) -> list[Student]:
        return [s for n, found in self.found.items() if n not in self.left_out for s in found]

    @property
    def students(self) -> list[Student]:
        first: dict[str, Student] = {}
        return [s for s in self.entries if first.setdefault(s.identity, s) is s]

    @property
    def repeated(self) -> list[str]:
        first = set(map(id, self.students))
        return list(dict.fromkeys(s.roll for s in self.entries if id(s) not in first))

    @property
    def skipped(self) -> list[str]:
        lines = (n for n in self.rows if self.left_out.get(n, "header") != "header")
        return [text_of(*self.rows[n]) for n in lines]


def text_of(*cells: str) -> str:
    return " ".join(LIST_MARKER.sub("", " ".join(cells)).split())


def has_columns(row: Row) -> bool:
    return len(filled_in(row)) > 1 and any(map(numbered, row))


def student_in(text: str) -> Student:
    """The one word with a digit is the roll number, and the others are the name."""
    (roll,) = numbered(text)
    return Student(tidied(roll), " ".join(w for w in text.split() if w != roll).strip(" :-–"))


def titles_among(rows: dict[int, Row], rolls: dict[int, list[str]], header: int) -> dict[int, str]:
    """What is above the header, and lines like "Batch B1": words, and a number unlike the rest."""
    lone = {n: text_of(*rows[n]) for n in rolls if n > header and not has_columns(rows[n])}
    titles = [n for n in lone if 0 < len(rolls[n]) <= len(numbered(lone[n]))]  # And not ranges.
    titles = [n for n in titles if not numbered(lone[n].split()[0])]
    plain = {roll for n in rolls.keys() - titles if n > header for roll in rolls[n]}
    if len(plain) >= len(titles):
        usual = set(map(pattern, plain))
        titles = [n for n in titles if all(r in plain or pattern(r) not in usual for r in rolls[n])]
    else:  # Names come first. Roll numbers of one sort may still grow a digit, from 9 to 10.
        shapes = {n: max(map(pattern, rolls[n]), key=len) for n in reversed(titles)}
        common = mode(shapes.values())
        digits = {n: s.count("0") + (("A" in s) == ("A" in common)) for n, s in shapes.items()}
        titles = [n for n in titles if digits[n] < common.count("0")]
    return dict.fromkeys(titles + [n for n in rows if n < header], "title")


def as_plain_list(lines: list[str], choices: Choices) -> RollList:
    parts = {n: ANY_MARK.split(LIST_MARKER.sub("", line)) for n, line in enumerate(lines, 1)}
    rows = {n: [text] for n in parts if (text := text_of(*parts[n]))}
    texts, ranges = expand_ranges({n: text for n, (text,) in rows.items() if numbered(text)})
    rolls = {n: numbered(text) for n, text in texts.items()}
    header = next((n for n in rows if n not in texts and ROLL_HEADING.fullmatch(rows[n][0])), 0)
    left_out = choices.skipping(titles_among(rows, rolls, header))
    left_out |= {n: "header" if n == header else "no_roll" for n in rows if n not in texts}
    used = [n for n in texts if n not in left_out]
    # Otherwise some of the numbers on a line may be serial numbers or marks.
    lengths = {len(tidied(roll)) for n in used for roll in rolls[n]}
    is_run = ranges or len(used) == 1 or (len(lengths) == 1 and min(lengths) > 2)

    def students_on(n: int) -> list[Student]:
        pieces, words = list(filter(str.strip, parts[n])), texts[n].split()
        if is_run and rolls[n] == words:
            pieces = words
        elif header and not pieces[1:] and rolls[n] != words[:1]:
            return [Student(tidied(texts[n]))]  # Such as "21 CS 001", as only a heading can tell.
        elif not (is_run and rolls[n][1:]):
            pieces = [texts[n]]
        is_clear = all(len(numbered(piece)) == 1 for piece in pieces)
        return [student_in(piece) for piece in pieces if is_clear]

    return RollList(rows, {n: students_on(n) for n in used}, left_out, ranges)


def as_table(sheet: Sheet, choices: Choices) -> RollList:
    width = max(map(len, sheet.rows))
    rows = {n: (row + [""] * width)[:width] for n, row in zip(sheet.lines, sheet.rows, strict=True)}
    cells = {n: list(map(text_of, row)) for n, row in rows.items()}
    # Unless a heading names the roll number, the table reader looks for words above numbers.
    # Here CS101 counts as a number.
    masked = [["0" if numbered(cell) else cell for cell in row] for row in sheet.rows]
    worded = [n for n, row in cells.items() if len(filled_in(row)) > 1 and not has_columns(row)]
    named = (str(n) for n in worded if any(map(ROLL_HEADING.fullmatch, cells[n])))
    start = start_of(replace(sheet, rows=masked), Choices(header=choices.header or next(named, "")))
    header = sheet.lines[start.row] * (start.is_header and len(filled_in(masked[start.row])) > 1)
    headings = cells.get(header, [""] * width)
    body = [row for n, row in cells.items() if n > header and row != headings and has_columns(row)]
    columns = [Column(j, headings[j], [row[j] for row in body if row[j]]) for j in range(width)]
    roles, in_doubt = roles_of([column for column in columns if column.cells], choices.types)
    rolls, names = ([j for j in roles if roles[j] == role] for role in ("roll", "name"))
    if any(numbered(headings[j]) == [headings[j]] for j in rolls):  # That line is a student.
        return as_table(sheet, replace(choices, header="0"))

    def student_at(row: Row, k: int) -> Student:
        """Lists that stand side by side share out the columns of names."""
        own = (row[j] for i, j in enumerate(names) if i * len(rolls) // len(names) == k)
        roll, name = row[rolls[k]], " ".join(filter(None, own))
        shares_cell = not name and numbered(roll) == roll.split()[:1]
        return student_in(roll) if shares_cell else Student(tidied(roll), name)

    found = {
        n: [student_at(row, k) for k, j in enumerate(rolls) if numbered(row[j])]
        for n, row in cells.items()
    }
    guessed = titles_among(rows, {n: [s.roll for s in found[n]] for n in rows}, header)
    guessed |= {n: "test" for n in rows for s in found[n] if TEST_STUDENT.fullmatch(s.name)}
    left_out = choices.skipping(guessed) | {n: "no_roll" for n in rows if rolls and not found[n]}
    left_out |= {n: "header" for n in rows if cells[n] == headings}
    return RollList(rows, found, left_out, [], sheet.separator, header, roles, in_doubt)
