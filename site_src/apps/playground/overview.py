"""Lists a table's columns, and lets the reader tick the features."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from site_src.apps.playground.problem import Roles
from site_src.apps.playground.roles import guess_task, likely_target, target_error, why_passed_over
from site_src.apps.tables import Column, Note, Remedy, quoted
from site_src.labs.kit import Num, Say, Verbatim
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer

MOST_NAMED = 8


@dataclass(frozen=True)
class ColumnList:
    roles: Roles

    def html(self, writer: Writer) -> Markup:
        items = [self._item(writer, column) for column in self.roles.table.columns.values()]
        return markup(h.ul(".columns")[items])

    def _item(self, writer: Writer, column: Column) -> h.Element:
        is_target, reason = column is self.roles.target, self.roles.excluded.get(column)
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


def listed(names: Sequence[str]) -> Verbatim:
    shown = ", ".join(f"“{quoted(name).text}”" for name in names[:MOST_NAMED])
    return Verbatim(shown + ", …" * (len(names) > MOST_NAMED))


def passed_over(roles: Roles) -> list[Note]:
    """For a target that was guessed: why it is not the column that the reader may expect."""
    likely = likely_target(roles.table)
    if not likely or likely is roles.target:
        return []
    name, why = quoted(likely.name), why_passed_over(likely, roles.table)
    sentence = Say("passed_over", target=quoted(roles.target.name), name=name, why=why)
    if target_error(likely, guess_task(likely)):
        return [Note("passed_over", sentence)]
    label = Say("remedy.predict", name=quoted(likely.name, 20))
    return [Note("passed_over", sentence, Remedy(label, "target", likely.name))]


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
