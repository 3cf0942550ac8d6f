"""The teacher's own list with a column of marks, in a form that Canvas and Moodle import."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from itertools import count

from site_src.apps.papers.roll_list import RollList
from site_src.apps.papers.roll_list.student import tidied
from site_src.apps.tables.cells import Row
from site_src.apps.tables.numerals import is_number
from site_src.apps.tables.writing import inert

CANVAS_HEADER = re.compile(r"(Student|LastName,FirstName),ID,(.*,)?Section(,|$)")
CANVAS_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")
CANVAS_ID = re.compile(r" \((\d+)\)$")  # It follows the title of each assignment.


def list_with_marks(listed: RollList, marks: Mapping[str, int], heading: str, out_of: int) -> str:
    """The whole text of a CSV file, with a byte-order mark where one belongs: add none.

    `marks` is by identity. A student with no marks gets an empty cell.
    """
    heading = " ".join(heading.split()) or "marks"
    earned = {s.identity: str(marks.get(s.identity, "")) for s in listed.students}
    is_canvas = bool(CANVAS_HEADER.match(",".join(listed.rows.get(listed.header, []))))
    if is_canvas:
        rows = for_canvas(listed, earned, heading, out_of)
    elif [*listed.roles.values()].count("roll") == 1:
        rows = own_table(listed, earned, heading)
    else:
        rows = [["roll", "name", unlike(["roll", "name"], heading)]]
        rows += [[s.roll, s.name, earned[s.identity]] for s in listed.students]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if listed.separator == "semicolon" else ",")
    # A lone dash is Moodle's empty grade, and no formula.
    writer.writerows([c if c == "-" else inert(c) for c in map(str.strip, row)] for row in rows)
    # Excel needs the mark for other scripts. Canvas may take it for a part of the first heading.
    return "\ufeff" * (not is_canvas and not text.getvalue().isascii()) + text.getvalue()


def unlike(taken: Sequence[str], heading: str) -> str:
    numbered = (heading if n == 1 else f"{heading} #{n}" for n in count(1))
    return next(text for text in numbered if text not in taken)


def own_table(listed: RollList, earned: Mapping[str, str], heading: str) -> list[Row]:
    """Only students' rows. Moodle stops at an unknown id, and gives a row that has none to the
    student above it."""
    roles = [listed.roles.get(j, "") for j in range(max(map(len, listed.rows.values())))]
    header = listed.rows.get(listed.header) or [role.replace("unused", "") for role in roles]
    rows, place = [[*header, unlike(header, heading)]], roles.index("roll")
    for line, row in listed.rows.items():
        if line not in listed.left_out:
            marks = earned[listed.found[line][0].identity]
            rows.append([*row[:place], tidied(row[place]), *row[place + 1 :], marks])
    return rows


def for_canvas(listed: RollList, earned: Mapping[str, str], heading: str, out_of: int) -> list[Row]:
    """Its students and these marks alone. Any other grade would replace one given since the export.

    Canvas knows every student of its own export, so all stay but those that the teacher took out.
    """
    header = listed.rows[listed.header]
    kept = (n for n in listed.rows if n > listed.header and listed.left_out.get(n) != "asked")
    about_student = slice(header.index("Section") + 1)
    rows = {n: listed.rows[n] for n in kept if any(listed.rows[n][about_student])}
    cells = {n: earned[listed.found[n][0].identity] for n in rows if n not in listed.left_out}
    titles = [CANVAS_ID.sub("", text) for text in header]
    # Canvas would put the marks of a second column of that title into the same assignment.
    same = [j for j, title in enumerate(titles) if title == heading != header[j]]
    if same and not any(is_number(rows[n][same[0]]) for n in cells):
        title, earlier = header[same[0]], {n: row[same[0]] for n, row in rows.items()}
    else:
        # Canvas passes over a column whose title is like a total's.
        title = CANVAS_TOTAL.sub(
            lambda words: words[0].capitalize(), CANVAS_ID.sub(r" #\1", heading)
        )
        title, earlier = unlike(titles, title), {}

    def cell(line: int) -> str:
        is_points = "Points Possible" in rows[line][0]
        return str(out_of) if is_points else cells.get(line) or earlier.get(line, "")

    return [[*header[about_student], title], *([*rows[n][about_student], cell(n)] for n in rows)]
