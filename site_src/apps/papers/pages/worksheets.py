"""What the worksheets page asks of Python: the sheets, or their key."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from site_src.apps.papers.paper import Entry, Paper, read_paper
from site_src.apps.papers.problems import SEED, plain
from site_src.apps.papers.question import PROBLEM, Box, Question, Version, worth
from site_src.apps.papers.question_bank import Bank, read_bank
from site_src.apps.papers.renderer import Renderer, in_marks, in_questions, letter
from site_src.apps.papers.roll_list import Student, read_roll_list, summary
from site_src.apps.papers.sheet import byline_row, code_line, sheet
from site_src.apps.tables.writing import as_csv, inert
from site_src.labs.kit import InputError, Say, Verbatim
from site_src.labs.kit.elements import markup
from site_src.labs.kit.entry import refusal
from site_src.labs.kit.writer import Writer

KEY_COLUMNS = ("roll", "name", "question", "id", "seed", "part", "label", "answer", "marks", "code")


def chosen_paper(form: Mapping[str, Any]) -> Paper:
    """A homework link takes the place of the kinds, the seed and the title."""
    if form["link"].strip():
        return read_paper(form["link"])
    if not form["kinds"]:
        raise InputError("kinds", "error.no_kinds")
    entries = tuple(Entry(PROBLEM + kind) for kind in form["kinds"])
    return Paper(SEED.read("seed", form["seed"]), entries, form["title"].strip())


def printed_code(paper: Paper, version: Version) -> str:
    """Of the questions as they are today, so that sheets and a key agree only if they match."""
    entries = tuple(Entry(question.id, question.edition) for question in version.values())
    return replace(paper, entries=entries).code


def troubles(paper: Paper, bank: Bank) -> list[Say]:
    found = {"gone": paper.gone(bank), "edited": paper.edited(bank)}
    return [Say(why, questions=in_questions(numbers)) for why, numbers in found.items() if numbers]


def worksheet(
    student: Student, version: Version, title: str, code: str, byline: str, say: Writer
) -> Node:
    lead = h.span[say.html("instructions")], h.b[in_marks(worth(version), say)]
    questions = Renderer(say, "printed", roll=student.roll).paper(version)
    return sheet(title, code, student, lead, questions, say, byline)


def key_answer(box: Box, say: Writer) -> tuple[Node, Node]:
    """A box's label, and its number or its option's letter."""
    if box.kind == "choice":
        return say.html("papers.answer"), letter(box, box.right)
    return box.label, box.right.text


def key_entry(student: Student, version: Version, say: Writer) -> Node:
    def answers(number: int, question: Question) -> Node:
        pairs = (key_answer(box, say) for box in question.boxes)
        return h.li(value=number)[
            h.i[question.title, f" (#{question.seed})" if question.problem else ""],
            [[" ", h.span[label, " = ", h.b[right]]] for label, right in pairs],
        ]

    return h.div(".sheet-key", data_roll=student.roll)[
        h.p[h.b[student.roll], " ", h.bdi[student.name]],
        h.ol[[answers(*each) for each in version.items()]],
    ]


def key_lines(student: Student, version: Version, code: str, say: Writer) -> Iterator[list[object]]:
    """One for each blank."""
    for number, question in version.items():
        for place, part in enumerate(question.parts):
            for box in part.boxes:
                label, right = (markup(x).striptags() for x in key_answer(box, say))
                answer = right if box.kind == "choice" else float(right.replace("−", "-"))
                asked = [number, question.id, question.seed, chr(ord("a") + place), label]
                yield [inert(student.roll), inert(student.name), *asked, answer, box.worth, code]


def make(form: Mapping[str, Any], key: bool, bank: str, writer: Writer) -> dict[str, Any]:
    """Never both at once, so that the key cannot reach the printer along with the sheets."""
    try:
        listed = read_roll_list(form["rolls"], form["roll_choices"])
        paper = chosen_paper(form)
    except InputError as error:
        return refusal(error, writer)
    questions = read_bank(bank) if bank else Bank({}, {})
    versions = {s: paper.version(s.identity, questions, writer) for s in listed.students}
    any_version = versions[listed.students[0]]
    code, title = printed_code(paper, any_version), paper.title or writer.text("sheet_title")
    notes = [*summary(listed), *troubles(paper, questions)]
    reply = {"summary": " ".join(map(writer.text, notes))}
    byline = form.get("byline", "")
    if not key:
        sheets = [worksheet(*each, title, code, byline, writer) for each in versions.items()]
        return reply | {"paper": markup(sheets)}
    heading = writer.html(Say("key.title", title=Verbatim(title), seed=plain(paper.seed)))
    entries = markup(
        byline_row(byline),
        h.p(".sheet-row")[h.span(".sheet-title")[heading], code_line(code, writer)],
        h.p[writer.html("key.note")],
        [key_entry(*each, writer) for each in versions.items()],
    )
    lines = [line for each in versions.items() for line in key_lines(*each, code, writer)]
    columns = [(name, [line[at] for line in lines]) for at, name in enumerate(KEY_COLUMNS)]
    return reply | {"paper": entries, "csv": as_csv(columns), "fileName": f"key-{code}.csv"}
