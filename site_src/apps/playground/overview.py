"""Lists a table's columns, and lets the reader tick the features."""

from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from site_src.apps.playground.problem import Roles
from site_src.apps.tables import Column, quoted
from site_src.labs.kit import Num, Say
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer


@dataclass(frozen=True)
class ColumnList:
    roles: Roles

    def html(self, writer: Writer) -> Markup:
        items = [self._item(writer, column) for column in self.roles.table.columns.values()]
        return markup(h.ul(".columns")[items])

    def _item(self, writer: Writer, column: Column) -> h.Element:
        is_target, reason = column is self.roles.target, self.roles.aside.get(column)
        facts = [describe(column), *(note.sentence for note in column.notes)]
        facts += [Say("gaps", count=column.missing)] if column.missing else []
        facts += [Say("is_target")] if is_target else []
        facts += [reason_for(column, reason)] if reason and column not in self.roles.chosen else []
        box = h.input(
            type="checkbox",
            id=f"choice.feature.{column.place}",
            data_choice="features",
            value=column.place,
            checked=column in self.roles.chosen,
            disabled=is_target or not column.varies,
        )
        name, about = quoted(column.name, 200).text, " ".join(map(writer.text, facts))
        return h.li[h.label[box, h.span[h.b[name], " ", h.small[about]]]]


def reason_for(column: Column, reason: str) -> Say:
    return Say(f"aside.{reason}", count=len(column.distinct))


def describe(column: Column) -> Say:
    if column.kind == "text" or not len(column.distinct):
        examples = ", ".join(quoted(label, 16).text for label in column.labels[:3])
        more = ", …" * (len(column.labels) > 3)
        key = "kind.text" if column.labels else "kind.empty"
        return Say(key, count=len(column.labels), examples=quoted(examples + more, 80))
    low, high = column.distinct[[0, -1]]
    digits = 1 if column.kind == "date" else 3
    return Say(f"kind.{column.kind}", low=Num(low, digits=digits), high=Num(high, digits=digits))
