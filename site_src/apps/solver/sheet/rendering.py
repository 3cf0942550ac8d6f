"""Writes an answer sheet as HTML: with its numbers, or with a box for each of them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from site_src.apps.papers.question import Box as AnswerBox
from site_src.apps.papers.renderer import Renderer
from site_src.apps.solver.sheet.lines import Line, displayed, distinguishable
from site_src.apps.solver.sheet.steps import (
    Box,
    Button,
    Column,
    Decision,
    Option,
    Part,
    Remark,
    Step,
)
from site_src.labs.kit import Say, Verbatim
from site_src.labs.kit.elements import markup, scrolling
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import Writer

FEW_OPTIONS, MOST_TIES_SHOWN = 5, 3
ROOM_BESIDE_FORMULAS = 26  # In characters, on a phone.
IN_FRACTIONS = ("start.", "w.", "error.")  # Exams on AdaBoost keep these as fractions.

# A sheet can hold thousands of these, and they escape as elements do, in much less time.
CELL = Markup('<td rowspan="%d" class="%s">%s</td>')
ROW, ROW_HEAD = Markup("<tr>%s</tr>"), Markup('<th scope="row" rowspan="%d">%d</th>')
EQUATION = Markup("%s = %s")
RESULT = Markup('<b class="%s">%s</b>')
LINE = Markup('<p class="lab-sum">%s = %s</p>')
WHERE = Markup('<p class="where">%s</p>')
OPTION = Markup(
    '<details class="plain option-%s"%s><summary><span>%s</span><b>%s</b></summary>%s</details>'
)
BUTTON = Markup(
    '<button type="button" class="button" data-action="enter" data-sets="%s" data-subject="%s"'
    ' data-text="%s">%s</button>'
)

joined = Markup().join


@lru_cache(maxsize=2048, typed=True)  # Every step repeats most of the last one's cells.
def table_cell(span: int, kind: str, content: str) -> Markup:
    return CELL % (span, f"is-{kind}", content)


def width(box: Box) -> int:
    return sum(map(width, box.below)) or 1


@dataclass(frozen=True)
class SheetRenderer:
    say: Writer
    lessons: Mapping[str, str]  # A link to each that the course has, by its address.
    hides_numbers: bool = False
    has_fractions: bool = False
    listed: str = ""  # What the reader has asked to see: "<node>" or "<node>/<candidate>".
    changed: str = ""  # The key of the first line that a library's convention changes.

    def step(self, number: int, step: Step) -> Markup:
        say, title = self.say, self.say.text(step.title)
        reason: list[Node] = [h.b[say.html("why")], " ", say.html(f"why.{step.why}")]
        if link := self.lessons.get(step.lesson):
            reason += [" ", h.a(href=link)[say.html("lesson")]]
        has_rule = f"{say.namespace}.rule.{step.why}" in say.strings
        figure = [
            scrolling(title, self.table(step.table, step.side == "left")) if step.table else None,
            h.div(".lab-tree", data_unsaved=True)[
                scrolling(
                    title, h.ul(".tree", style=f"--leaves:{width(step.tree)}")[self._box(step.tree)]
                )
            ]
            if step.tree
            else None,
        ]
        inside = [
            h.p(".lab-title")[f"{number}. ", say.html(step.title)],
            h.p(".rule")[say.html(f"rule.{step.why}")] if has_rule else None,
            h.div(".working")[self.parts(step.parts)] if step.parts else None,
            h.div(".figure")[figure] if any(figure) else None,
            h.p(".why")[reason],
        ]
        layout = h.div(class_={"with-tree": bool(step.tree and step.parts)})
        return markup(h.div(".solver-step", data_side=step.side)[layout[inside]])

    def parts(self, parts: Sequence[Part]) -> Markup:
        where, written = None, []
        for part in parts:
            if isinstance(part, Line):
                heading = self.say.html(part.where) if part.where else None
                written += [WHERE % heading] if heading and heading != where else []
                written.append(self._line(part))
                where = heading
            else:
                written.append(
                    markup(self._remark(part) if isinstance(part, Remark) else self._decision(part))
                )
        return joined(written)

    def value(self, shown: Line | Phrase) -> Markup:
        return self.say.html(shown.number if isinstance(shown, Line) else shown)

    def button(self, button: Button) -> Markup:
        return BUTTON % (button.control, button.subject, button.text, self.say.html(button.label))

    def _line(self, line: Line) -> Markup:
        if self.hides_numbers:
            return markup(self._answer_box(line, line.label))
        return LINE % (self.say.html(line.label), self._equation(line))

    def _equation(self, line: Line) -> Markup:
        working, result = line.worked
        number = self.say.html(result)
        if self.has_fractions and line.key.startswith(IN_FRACTIONS) and line.fraction:
            number += f" ({line.fraction})"
        result_ = RESULT % ("changed" * (line.key == self.changed), number)
        return EQUATION % (working, result_) if working else result_

    def _answer_box(self, line: Line, label: Phrase) -> Element:
        return Renderer(self.say).blank_box(
            AnswerBox(line.key, "numeric", self.say.html(label), [])
        )

    def _remark(self, remark: Remark) -> Node:
        if remark.is_answer and self.hides_numbers:
            return None
        place = f"remark.{len(self.say.numbers)}"  # One sentence may come with many numbers.
        sentence = h.span[self.say.html(remark.sentence, place)] if remark.sentence else None
        classes = {"warning": remark.is_warning, "with-buttons": bool(remark.buttons)}
        return h.p(class_=["remark", classes])[sentence, list(map(self.button, remark.buttons))]

    def table(self, table: Sequence[Column], needs_features: bool = True) -> Element:
        columns = [
            each
            for each in table
            if each.kind in ("feature", "given", "new") or not self.hides_numbers
        ]
        n, height = len(columns[0].cells), max(len(column.cells) for column in columns)
        rows = []
        for place in range(height):
            i, below = divmod(place, height // n)
            cells = [] if below else [ROW_HEAD % (height // n, i + 1)]
            for column in columns:
                if not place % (span := height // len(column.cells)):
                    cell = self._cell(column.cells[place // span], column.kind == "new")
                    cells.append(table_cell(span, column.kind, cell))
            rows.append(ROW % joined(cells))
        heads = [
            h.th(class_=f"is-{each.kind}", scope="col")[self.say.html(each.head)]
            for each in columns
        ]
        head = h.tr[h.th(scope="col")[self.say.html("row")], heads]
        return h.table(class_=["numbers", *self._crowding(columns, needs_features)])[
            h.thead[head], h.tbody(translate="no")[joined(rows)]
        ]

    def _crowding(self, columns: Sequence[Column], needs_features: bool) -> list[str]:
        """What a phone leaves out to make room for the formulas, which hold the earlier numbers."""

        def length(cell: Line | Phrase) -> int:
            return len(displayed(cell.value)[0] if isinstance(cell, Line) else self.say.text(cell))

        widths = Counter[str]()
        for each in columns:
            widths[each.kind] += max(map(length, (each.head, *each.cells[:3]))) + 2
        spared = []
        if widths.pop("new", 0):
            for kind in ("earlier",) if needs_features else ("earlier", "feature"):
                if widths.total() > ROOM_BESIDE_FORMULAS:
                    spared.append(f"spares-{kind}")
                    del widths[kind]
        return spared

    def _cell(self, cell: Line | Phrase, is_new: bool) -> str:
        """Plain text where that will do."""
        if isinstance(cell, Verbatim):
            return cell.text
        if isinstance(cell, Line) and not is_new and cell.key in self.say.numbers:
            return displayed(cell.value)[0]
        if not (is_new and isinstance(cell, Line)):
            return self.value(cell)
        return (
            markup(self._answer_box(cell, cell.name))
            if self.hides_numbers
            else self._equation(cell)
        )

    def _box(self, box: Box) -> Element:
        text = box.text
        if isinstance(text, Line) and self.hides_numbers:
            text = text.label
        node = h.span(".tree-rule" if box.below else ".tree-leaf")[self.value(text)]
        return h.li[
            h.small[self.say.html(box.branch)] if box.branch else None,
            node,
            h.i[self.say.html(box.rows)] if box.rows else None,
            h.ul[list(map(self._box, box.below))] if box.below else None,
        ]

    def _decision(self, decision: Decision) -> Element:
        say, options = self.say, decision.options
        scores = [""] * len(options)
        if not self.hides_numbers:
            scores = distinguishable([option.score for option in options])
        take, barred = say.html("take"), say.html("barred")
        lines = [
            self._option(decision, option, score, barred if option.state == "barred" else take)
            for option, score in zip(options, scores, strict=True)
        ]
        shown = set(range(len(options)))
        if decision.count > FEW_OPTIONS:
            tied = [i for i, option in enumerate(options) if option.state == "tied"]
            shown = {*tied[:MOST_TIES_SHOWN], *(i for i in shown if options[i].state == "taken")}
        others = [line for i, line in enumerate(lines) if i not in shown]
        working = self.parts([each for each in decision.working if isinstance(each, Line)])
        head = h.p(".options-head")[h.span[say.html("candidates")], say.html(decision.measure)]
        inside = [
            working,
            head if options else None,
            [lines[i] for i in sorted(shown)],
            self._others(decision, others, decision.count - len(shown)),
            self.parts([each for each in decision.working if isinstance(each, Remark)]),
            self._imposing(decision),
        ]
        title = say.html(decision.title) if decision.title else None
        if decision.is_folded:
            return h.details(
                ".plain.decision", open=decision.subject == self.listed.partition("/")[0]
            )[h.summary[title], inside]
        return h.div(".decision")[title and h.p(".node")[title], inside]

    def _others(self, decision: Decision, listed: list[Markup], count: int) -> Element | None:
        inside = joined(listed)
        if len(listed) < count:
            inside += self.parts(
                [Remark("best_of_each", [Button("list_all", "listed", "", decision.subject)])]
            )
        summary = h.summary[self.say.html(Say("others", count=Verbatim(str(count))))]
        is_open = decision.subject == self.listed.partition("/")[0]
        return h.details(".plain.others", open=is_open)[summary, inside] if count else None

    def _option(self, decision: Decision, option: Option, score: str, label: Markup) -> Markup:
        place = f"{decision.subject}/{option.number}"
        inside = self.parts(option.working) or self.button(Button("show_sums", "listed", "", place))
        if option.state != "taken":
            inside += BUTTON % ("splits", decision.subject, option.as_typed, label)
        is_open = Markup(" open") if option.state == "taken" or place == self.listed else ""
        return OPTION % (option.state, is_open, option.name, score, inside)

    def _imposing(self, decision: Decision) -> Element:
        id = f"solver.impose.{decision.subject}"
        field = h.input(id=id, type="text", maxlength=300, autocapitalize="off", spellcheck="false")
        button = h.button(".button", type="button", data_action="impose")[self.say.html("impose")]
        inside = h.div(".control.imposing", data_subject=decision.subject)[
            h.label(for_=id)[self.say.html(decision.prompt)], h.div(".control-row")[field, button]
        ]
        if decision.is_folded:
            return inside
        return h.details(".plain.own-split")[h.summary[self.say.html("own_split")], inside]
