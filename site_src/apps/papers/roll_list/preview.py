"""Shows a list as it was read, with a control for each guess."""

from html import escape
from itertools import islice
from typing import Any

from site_src.apps.papers.roll_list.columns import ROLES
from site_src.apps.papers.roll_list.gathering import choices_in, gather, summary
from site_src.apps.papers.roll_list.reading import Reading, read_lines
from site_src.apps.papers.roll_list.student import MOST_STUDENTS, Student
from site_src.apps.tables import quoted
from site_src.apps.tables.limits import SPARE_ROWS
from site_src.apps.tables.preview import line_tick, select, separator_menu
from site_src.labs.kit import InputError, Say
from site_src.labs.kit.writer import Writer


def preview(rolls: str, choices: str, writer: Writer) -> dict[str, Any]:
    """A refused list is still shown where it can be, since another choice may mend it."""
    reply = {"table": "", "summary": "", "error": ""}
    try:
        reading = read_lines(rolls, choices_in(choices))
        reply["table"] = table(reading, writer) if reading.rows else ""
        reply["summary"] = " ".join(map(writer.text, summary(gather(reading))))
    except InputError as error:
        reply["error"] = writer.text(error.message)
    return reply


def table(reading: Reading, writer: Writer) -> str:
    lines = islice(reading.rows, MOST_STUDENTS + SPARE_ROWS)
    rows = "".join(row(reading, line, writer) for line in lines)
    return (
        '<div class="table-preview"><div class="scrolls" role="group" tabindex="0" '
        f'aria-label="{escape(writer.text("tables.preview"))}"><table class="numbers">'
        f'<thead><tr><th scope="col">{writer.html("tables.line")}</th>{head(reading, writer)}</tr>'
        f'</thead><tbody translate="no">{rows}</tbody></table></div>'
        f'<div class="controls">{separator_menu(reading.separator, writer)}</div></div>'
    )


def head(reading: Reading, writer: Writer) -> str:
    if not reading.roles:
        return "".join(f'<th scope="col">{writer.html(f"role.{role}")}</th>' for role in ROLES[1:])
    cells = ""
    for place, chosen in reading.roles.items():
        number = place + 1
        options = {f"{number}:{role}": writer.text(f"role.{role}") for role in ROLES}
        label = writer.text(Say("role_of", column=number))
        menu = select("types", options, f"{number}:{chosen}", f"role.{number}", label)
        cells += f'<th scope="col" class="control">{menu}</th>'
    return cells


def roll_and_name(students: list[Student]) -> list[str]:
    first, *others = students
    if not others:
        return [first.roll, first.name]
    return [f"{first.roll} … {others[-1].roll} ({len(students)})", first.name and f"{first.name} …"]


def row(reading: Reading, line: int, writer: Writer) -> str:
    written, reason = reading.rows[line], reading.skipped.get(line, "")
    if reading.roles:
        texts = [("".join(written[j : j + 1]), role) for j, role in reading.roles.items()]
    else:
        students = reading.students.get(line)
        read = roll_and_name(students) if students else [" ".join(written), ""]
        texts = list(zip(read, ROLES[1:], strict=True))
    cells = "".join(
        f'<td data-role="{role}">{escape(quoted(text, 36).text)}</td>' for text, role in texts
    )
    # No tick can make a student of a line with no roll number.
    label = str(line) if reason in ("no_roll", "header") else line_tick(line, not reason, writer)
    if reason:
        label = f"{label}<small>{writer.html(f'reason.{reason}')}</small>"
    marked = f' data-skipped="{reason}"' * bool(reason)
    return f'<tr{marked}><th scope="row">{label}</th>{cells}</tr>'
