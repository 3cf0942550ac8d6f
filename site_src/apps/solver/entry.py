"""What the solver's page asks of Python, at build time and in the browser.

Tests and add-ons find its numbers by these keys: `F.<round>.<row>`, `p.<round>.<row>`,
`gain.<round>` (of the root's split), `alpha.<round>`, `w.<round>.<row>` and `new.<row>`. With more
than two classes, each ends in `.<class>`.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import htpy as h
from markupsafe import Markup

from site_src.apps.papers.marker import mark
from site_src.apps.papers.question import Answers, Box, Part, Question, digest
from site_src.apps.papers.renderer import comment
from site_src.apps.practice.problem import Problem
from site_src.apps.solver.claims import explain
from site_src.apps.solver.editor import grid
from site_src.apps.solver.methods.calls import call_for, code_for
from site_src.apps.solver.methods.naming import given_columns
from site_src.apps.solver.reading.data import BadCells
from site_src.apps.solver.reading.imposing import name_of
from site_src.apps.solver.reading.setup import CONTROLS, NUMBERS, USUAL, Setup, read_amount
from site_src.apps.solver.sheet.lines import Line, rounded_for_display
from site_src.apps.solver.sheet.rendering import SheetRenderer
from site_src.apps.solver.sheet.steps import Button, Remark
from site_src.apps.solver.solving import Inputs, Solution, solve
from site_src.apps.tables import numerals, quoted
from site_src.labs.kit import InputError, Num, Say, Verbatim
from site_src.labs.kit.elements import markup
from site_src.labs.kit.entry import refusal
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import Writer


def answer(inputs: Inputs, lessons: Mapping[str, str], writer: Writer) -> dict[str, Any]:
    """A lab's reply, and the `editor`'s cells, which come even with a refusal."""
    try:
        hides_numbers = CONTROLS["check"].read("check", inputs.get("check") or "0")
        solution = solve(inputs)
    except InputError as error:
        faults, remedy = (error.faults, error.remedy) if isinstance(error, BadCells) else ({}, None)
        editor = grid(inputs, faults, writer) | {
            "remedy": remedy and SheetRenderer(writer, {}).button(remedy)
        }
        return refusal(error, writer) | {"editor": editor}
    setup, sheet = solution.setup, solution.sheet
    changed, comparison = compared(solution, inputs, hides_numbers)
    renderer = SheetRenderer(
        writer,
        lessons,
        hides_numbers,
        setup.method == "adaboost",
        inputs.get("listed", ""),
        changed,
    )
    remarks = [*setup.data.remarks, *setup.remarks, *unused_split_warnings(solution), *comparison]
    table = h.div(".when-projected")[renderer.table(given_columns(setup.data))]
    blocks = [
        markup(h.div(".solver-given")[given(setup, writer), renderer.parts(remarks), table]),
        *(renderer.step(number, step) for number, step in enumerate(sheet.steps, 1)),
        code(solution, writer),
    ]
    summary: list[Phrase] = ["summary.check"] if hides_numbers else list(sheet.summary)
    try:
        findings = explain(inputs)
    except InputError as error:
        findings = [Remark(error.message, is_warning=True)]
    return {
        "summary": " ".join(map(writer.html, summary)),
        "blocks": blocks,
        "steppers": {},
        "editor": grid(inputs, {}, writer),
        "usual": usual(setup, writer),
        "findings": renderer.parts(findings),
        "attempt": f"solver.{fingerprint(solution)}",
    }


def fingerprint(solution: Solution) -> str:
    """The same while the lines keep their numbers: under other names, or with more rounds."""
    setup = solution.setup
    call = call_for(setup, solution.imposed)
    settings = [part for part in call.parts() if not part.startswith("rounds=")]
    return digest(12, setup.data.X, setup.y, call.name, settings)


def usual(setup: Setup, say: Writer) -> dict[str, str]:
    """What each field means while it is empty."""
    texts = dict.fromkeys(["max_depth", "max_leaves"], say.text("no_limit"))
    texts["start"] = say.text(Num(setup.start[0]) if setup.start else "best_start")
    return texts | {name: say.text(Num(value, digits=6)) for name, value in setup.numbers.items()}


def given(setup: Setup, say: Writer) -> h.Element:
    """The settings in one line, so that a printed sheet stands alone."""
    kind = "loss" if "loss" in USUAL[setup.method] else "criterion"
    settings: list[Phrase] = [f"method.{setup.method}", f"{kind}.{setup.loss}"]
    settings += [f"given.{option}" for option in sorted(setup.options)]
    settings += [
        Say(f"given.{name}", value=Verbatim(str(Num(setup.numbers[name], digits=6))))
        for name in NUMBERS
        if name in setup.numbers
    ]
    listed = [say.html(each) for each in settings]
    return h.p(".remark")[h.span[h.b[say.html("given")], " ", Markup(" · ").join(listed)]]


def unused_split_warnings(solution: Solution) -> Iterator[Remark]:
    """Warnings for imposed splits whose node is not in the solution."""
    for path, text in solution.imposed.texts.items():
        if (subject := name_of(path)) not in solution.sheet.reached:
            reason = solution.imposed.unread.get(path, "imposed.no_node")
            undo = [Button("unimpose", "splits", subject, "")]
            yield Remark(Say("imposed.unused", text=quoted(text), reason=reason), undo, True)


def compared(solution: Solution, inputs: Inputs, hides_numbers: bool) -> tuple[str, list[Remark]]:
    """What a library's convention does, and the first line in which that shows."""
    setup = solution.setup
    if setup.convention == "textbook":
        return "", []
    remarks = [Remark(f"way.{setup.convention}.{setup.method}")]
    if hides_numbers:
        return "", remarks
    ours, book = solution.sheet.checkpoints, {}
    with suppress(InputError):  # The textbook's convention may be past a limit.
        book = solve({**inputs, "convention": "textbook"}).sheet.checkpoints
    for key, checkpoint in ours.items():
        if key in book and not is_same(checkpoint.value, book[key].value):
            now, then = (
                Say(
                    "equals", label=each.label, value=Verbatim(str(rounded_for_display(each.value)))
                )
                if isinstance(each, Line)
                else each
                for each in (checkpoint.shown, book[key].shown)
            )
            return key, [
                *remarks,
                Remark(Say("way.changes", name=checkpoint.name, now=now, then=then)),
            ]
    return "", [*remarks, Remark("way.same")] if book else remarks


def is_same(one: float | bytes, other: float | bytes) -> bool:
    if isinstance(one, bytes) or isinstance(other, bytes):
        return one == other
    return math.isclose(one, other, abs_tol=1e-10)


def code(solution: Solution, say: Writer) -> Markup:
    can_predict = not (solution.setup.data.start or solution.imposed.votes)
    text = code_for(solution.setup, solution.imposed, can_predict)
    copy = h.button(".button", type="button", data_action="copy-code")[say.html("copy_code")]
    return markup(
        h.details(".plain.solver-code")[
            h.summary[say.html("code")],
            h.pre(tabindex=0)[h.code(translate="no", data_code=True)[text]],
            h.p(".remark.with-buttons")[copy, h.span(role="status")],
        ]
    )


def decimals_for(setup: Setup) -> int:
    """Two decimals of a weight, or of targets that all lie within 0.02, say next to nothing."""
    if setup.method == "adaboost":
        return 4
    spread = 1 if setup.classes else max(setup.y) - min(setup.y) or 1
    return 2 + min(max(0, -math.floor(math.log10(spread))) * 2, 6)


def check(inputs: Inputs, answers: Answers, writer: Writer) -> dict[str, Any]:
    """Marks the boxes that were filled in. An empty one is worked out for the reader."""
    solution = solve(inputs)
    lines, answers = solution.sheet.lines.values(), dict(answers)
    for line in lines:  # A price may be typed as it is in the table.
        if abs(line.value) >= 1000 and numerals.is_number(answers.get(line.key, "")):
            answers[line.key] = repr(read_amount(line.key, answers[line.key]))
    cells = [line.cell() for line in lines]
    problem = Problem({}, {}, {"all": cells}, decimals=decimals_for(solution.setup))
    boxes = [Box(line.key, "numeric", None, []) for line in lines]
    question = Question("solver", "", None, None, [Part(None, boxes)], problem=problem)
    marks = {n: m for n, m in mark(question, answers, writer).items() if m.verdict != "blank"}
    count = Counter(each.verdict for each in marks.values())
    notes = [
        Say(
            "checked.right" if verdict == "right" else f"practice.summary.{verdict}",
            count=Verbatim(str(count[verdict])),
        )
        for verdict in ("right", "wrong", "carried", "unreadable")
        if count[verdict]
    ]
    return {
        "summary": " ".join(map(writer.html, notes or [Say("practice.summary.nothing")])),
        "marks": {
            name: {"verdict": each.verdict, "comment": markup(comment(each, writer))}
            for name, each in marks.items()
        },
    }
