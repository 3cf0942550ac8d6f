"""Shows a sheet's rows as they were read, with a control for each guess."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from site_src.apps.tables.choices import TYPES, Choices
from site_src.apps.tables.columns import Column, format_number
from site_src.apps.tables.delimited import ENCODINGS, SEPARATORS
from site_src.apps.tables.grid import start_of
from site_src.apps.tables.layout import Start
from site_src.apps.tables.notes import quoted, say
from site_src.apps.tables.sheet import Sheet
from site_src.apps.tables.table import Table
from site_src.labs.kit.elements import markup, scrolling
from site_src.labs.kit.writer import Writer

FIRST_ROWS, LAST_ROWS, MOST_TITLES, MOST_SKIPPED = 5, 2, 5, 40
OFFERED_HEADERS = 30
GAP = h.tr(aria_hidden="true")[h.td["⋮"]]


def select(
    control: str, options: Mapping[str, str], chosen: str, id: str, label: str = ""
) -> h.Element:
    """web/tables/choices.ts gives `control` the value of the option that is picked."""
    listed = [h.option(value=key, selected=key == chosen)[text] for key, text in options.items()]
    return h.select(id=f"choice.{id}", data_choice=control, aria_label=label or None)[listed]


def labelled_select(control: str, label: str, options: Mapping[str, str], chosen: str) -> h.Element:
    menu = select(control, options, chosen, control)
    return h.div(".control")[h.label(for_=f"choice.{control}")[label], menu]


def separator_menu(chosen: str, writer: Writer) -> h.Element:
    marks = {name: writer.text(say(f"separator.{name}")) for name in SEPARATORS}
    return labelled_select("separator", writer.text(say("separator")), marks, chosen)


def encoding_menu(chosen: str, writer: Writer) -> h.Element:
    # A byte-order mark settles UTF-16, and a wrong choice about it would leave no rows to show.
    offered = [name for name in ENCODINGS if (name == "utf_16") == (chosen == "utf_16")]
    names = {name: writer.text(say(f"encoding.{name}")) for name in offered}
    return labelled_select("encoding", writer.text(say("encoding")), names, chosen)


def line_tick(line: int, is_used: bool, writer: Writer) -> h.Element:
    box = h.input(
        type="checkbox",
        id=f"choice.line.{line}",
        data_choice="lines",
        value=line,
        aria_label=writer.text(say("use_line", line=line)),
        checked=is_used,
    )
    return h.label[box, line]


@dataclass(frozen=True)
class Preview:
    """Without a `table`, because the sheet was refused, it shows the rows as they are written."""

    sheet: Sheet
    choices: Choices
    table: Table | None = None

    def html(self, writer: Writer) -> Markup:
        start = start_of(self.sheet, self.choices)
        shown = self._shown(start)
        rows = [
            (index > shown[0] and index - 1 not in shown and GAP, self._row(writer, start, index))
            for index in shown
        ]
        table = h.table(".numbers")[self._head(writer), h.tbody(translate="no")[rows]]
        return markup(
            h.div(".table-preview")[
                self._controls(writer, start), scrolling(writer.text(say("preview")), table)
            ]
        )

    def _controls(self, writer: Writer, start: Start) -> h.Element:
        sheet = self.sheet
        if sheet.names:
            sheets = {name: name for name in sheet.names}
            source = [labelled_select("sheet", writer.text(say("sheet")), sheets, sheet.name)]
        else:
            source = [
                encoding_menu(sheet.encoding, writer),
                separator_menu(sheet.separator, writer),
            ]
        offered = range(min(max(OFFERED_HEADERS, start.row + 5), len(sheet.rows)))
        headers = {"0": writer.text(say("no_header"))} | {
            str(sheet.lines[i]): f"{sheet.lines[i]}: {quoted(', '.join(sheet.rows[i]), 36).text}"
            for i in offered
        }
        chosen = str(sheet.lines[start.row]) if start.is_header else "0"
        if (guess := start_of(sheet, Choices())).above:
            first, last = sheet.lines[guess.top], sheet.lines[guess.row]
            headers = {"": writer.text(say("joined", line=first, last=last))} | headers
            chosen = "" if start == guess else chosen
        header = labelled_select("header", writer.text(say("header")), headers, chosen)
        return h.div(".controls")[source, header]

    def _head(self, writer: Writer) -> h.Node:
        if not self.table:
            return None
        cells = [h.th(scope="col")[writer.text(say("line"))]]
        for column in self.table.columns.values():
            place, name = column.place, quoted(column.name)
            types = {f"{place}:{type}": writer.text(say(f"type.{type}")) for type in TYPES}
            label = writer.text(say("type_of", name=name))
            menu = select("types", types, f"{place}:{column.type}", f"type.{place}", label)
            cells.append(h.th(".control", scope="col")[name.text, menu])
        return h.thead[h.tr[cells]]

    def _shown(self, start: Start) -> list[int]:
        """The first rows, the last ones, and those that were skipped or brought back."""
        lines = self.sheet.lines
        skipped = list(self.table.grid.skipped) if self.table else []
        kept = [int(item) for item in self.choices.lines.split(",") if item.isdecimal()]
        shown = {
            *range(max(start.top - MOST_TITLES, 0), start.row + start.is_header + FIRST_ROWS),
            *range(len(lines) - LAST_ROWS, len(lines)),
            *(bisect_left(lines, line) for line in skipped[:MOST_SKIPPED] + kept),
        }
        return sorted(index for index in shown if 0 <= index < len(lines))

    def _row(self, writer: Writer, start: Start, index: int) -> h.Node:
        line, texts = self.sheet.lines[index], self.sheet.rows[index]
        cells: list[h.Node] = [quoted(text, 30).text for text in texts]
        label: h.Node = line
        reason = ""
        if index < start.row + start.is_header:
            reason = "title" if index < start.top else "names"
            if self.table and reason == "names":
                return None
        elif self.table:
            grid = self.table.grid
            reason = grid.skipped.get(line, "")
            cells = [cells[j] if j < len(cells) else "" for j in grid.places]
            if not reason:
                row = bisect_left(grid.lines, line)
                cells = [as_read(writer, column, row) for column in self.table.columns.values()]
            label = line_tick(line, not reason, writer)
        why = reason and h.small[writer.text(say(f"reason.{reason}"))]
        return h.tr(data_skipped=reason or None)[
            h.th(scope="row")[label, why], [h.td[cell] for cell in cells or [""]]
        ]


def as_read(writer: Writer, column: Column, row: int) -> h.Node:
    """The cell, and what it became if that is not plain to see."""
    at = int(column.cells.rows.searchsorted(row))
    reached = at < len(column.parsed) and column.cells.rows[at] == row
    text, value = (column.cells.texts[at].strip(), column.parsed[at]) if reached else ("", math.nan)
    became = ""
    if math.isnan(value):
        became = writer.text(say("missing"))
    elif column.kind != "text" and not is_written_as(text, value):
        became = f"= {format_number(round(value, 3) if column.kind == 'date' else value).text}"
    return quoted(text, 30).text, became and h.small[became]


def is_written_as(text: str, value: float) -> bool:
    try:
        return float(text) == value
    except ValueError:
        return False
