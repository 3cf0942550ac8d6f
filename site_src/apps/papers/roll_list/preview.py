"""Shows a list as it was read, with a control for each guess."""

from itertools import islice

import htpy as h

from site_src.apps.papers.roll_list.columns import ROLES
from site_src.apps.papers.roll_list.lines import RollList
from site_src.apps.papers.roll_list.reading import checked, read_lines, summary
from site_src.apps.papers.roll_list.student import MOST_STUDENTS
from site_src.apps.tables import quoted
from site_src.apps.tables.limits import SPARE_ROWS
from site_src.apps.tables.preview import line_tick, select, separator_menu
from site_src.labs.kit import InputError, Say
from site_src.labs.kit.elements import scrolling
from site_src.labs.kit.writer import Writer


def preview(rolls: str, choices: str, writer: Writer) -> dict[str, str]:
    """A refused list is still shown where it can be, since another choice may mend it."""
    reply = {"table": "", "summary": "", "error": ""}
    try:
        listed = read_lines(rolls, choices)
        reply["table"] = str(table(listed, writer))
        reply["summary"] = " ".join(map(writer.text, summary(checked(listed))))
    except InputError as error:
        reply["error"] = writer.text(error.message)
    return reply


def table(listed: RollList, writer: Writer) -> h.Element:
    menus = [role_menu(j + 1, role, writer) for j, role in listed.roles.items()]
    plain = [h.th(scope="col")[writer.text(f"role.{role}")] for role in ROLES[1:]]
    head = h.thead[h.tr[h.th(scope="col")[writer.text("tables.line")], menus or plain]]
    rows = [row(listed, n, writer) for n in islice(listed.rows, MOST_STUDENTS + SPARE_ROWS)]
    shown = h.table(".numbers")[head, h.tbody(translate="no")[rows]]
    return h.div(".table-preview")[
        scrolling(writer.text("tables.preview"), shown),
        h.div(".controls")[separator_menu(listed.separator, writer)],
    ]


def role_menu(column: int, chosen: str, writer: Writer) -> h.Element:
    options = {f"{column}:{role}": writer.text(f"role.{role}") for role in ROLES}
    label = writer.text(Say("role_of", column=column))
    menu = select("types", options, f"{column}:{chosen}", f"role.{column}", label)
    return h.th(".control", scope="col")[menu]


def row(listed: RollList, line: int, writer: Writer) -> h.Element:
    written, found, reason = listed.rows[line], listed.found.get(line), listed.left_out.get(line)
    cells = [(written[j], role) for j, role in listed.roles.items()]
    cells = cells or [(" ".join(written), "roll"), ("", "name")]
    if found and not listed.roles:
        more = f" … {found[-1].roll} ({len(found)})" if found[1:] else ""
        names = ", ".join(student.name for student in found if student.name)
        cells = [(found[0].roll + more, "roll"), (names, "name")]
    # No tick can make a student of a line with no roll number.
    tick = line if reason in ("no_roll", "header") else line_tick(line, not reason, writer)
    return h.tr(data_skipped=reason)[
        h.th(scope="row")[tick, reason and h.small[writer.text(f"reason.{reason}")]],
        (h.td(data_role=role)[quoted(text, 36).text] for text, role in cells),
    ]
