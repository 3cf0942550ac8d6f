"""What the mock exam's page asks of Python."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import htpy as h
from htpy import Node

from site_src.apps.papers.composing import compose
from site_src.apps.papers.marker import Marks, earned, mark_paper, named_mistakes, outcome, total
from site_src.apps.papers.paper import read_paper
from site_src.apps.papers.problems import SEED
from site_src.apps.papers.question import Version, worth
from site_src.apps.papers.question_bank import Bank, read_bank
from site_src.apps.papers.renderer import Renderer, in_questions, table
from site_src.apps.papers.sitting import Attempt, take_up, warning
from site_src.labs.kit import Choice, InputError, Num, Say
from site_src.labs.kit.elements import markup
from site_src.labs.kit.entry import refusal
from site_src.labs.kit.writer import Writer

LENGTH = Choice("30", ("15", "30", "60"))


def set_exam(
    minutes: str, topics: Sequence[str], seed: str, bank: str, writer: Writer
) -> dict[str, Any]:
    questions = read_bank(bank).with_written()
    try:
        length, number = int(LENGTH.read("minutes", minutes)), SEED.read("seed", seed)
        if not questions.topics.keys() & topics:
            raise InputError("topics", "error.no_topics")
    except InputError as error:
        return refusal(error, writer)
    paper, allowed = compose(length, topics, number, questions)
    return {"paper": paper.query, "minutes": allowed}


def pose(attempt: Attempt, bank: str, writer: Writer) -> dict[str, Any]:
    paper = read_paper(attempt["paper"])
    version = paper.version("", read_bank(bank).with_written(), writer)
    parts = {"questions": len(version), "marks": worth(version), "minutes": attempt["minutes"]}
    rubric = writer.text(Say("rubric", **parts))
    return take_up(version, attempt, h.p[rubric], writer)


def by_topic(version: Version, marks: Marks, bank: Bank, home: str, say: Writer) -> Node:
    """The topic that lost the most marks comes first, with a link to its lesson."""
    got, possible = Counter[str](), Counter[str]()
    for question in version.values():
        got[question.lesson] += earned(question.boxes, marks)
        possible[question.lesson] += question.worth

    def row(lesson: str) -> list[Node]:
        # The core questions have no page to reread.
        link = lesson.endswith("/") and h.a(href=home + lesson)[say.html("reread")]
        advice = "✓" if got[lesson] == possible[lesson] else link
        return [bank.topics[lesson], f"{got[lesson]} / {possible[lesson]}", advice]

    asked = [lesson for lesson in bank.topics if lesson in possible]
    asked.sort(key=lambda lesson: got[lesson] - possible[lesson])
    return table(map(say.html, ("topic", "marks", "next")), map(row, asked))


def mistakes(version: Version, marks: Marks, say: Writer) -> Node:
    listed = [
        h.li[h.small[say.html(in_questions(numbers))], h.div[mistake]]
        for mistake, numbers in named_mistakes(version, marks).items()
    ]
    return listed and [h.h2[say.html("mistakes")], h.ul(".paper-mistakes")[listed]]


def hand_in(attempt: Attempt, home: str, bank: str, writer: Writer) -> dict[str, Any]:
    """`outcomes` are for the reader's progress. A question that was left blank has none.

    The reader ticks a written answer's points afterwards, and the page then asks again for the
    parts that are marked `data-tally`.
    """
    questions = read_bank(bank).with_written()
    answers, shown = attempt["answers"], attempt["editions"]
    dealt = read_paper(attempt["paper"]).version("", questions, writer)
    version = {n: q for n, q in dealt.items() if not q.is_rewritten_since(shown.get(q.id, ""))}
    marks = mark_paper(version, answers, writer)
    score = {"earned": Num(total(version, marks), "earned"), "worth": Num(worth(version), "worth")}
    written = {n: q for n, q in version.items() if q.is_written}
    marked = {n: q for n, q in version.items() if not q.is_written}
    renderer = Renderer(writer, "marked", answers, marks, solutions=True)
    result = markup(
        h.p(".paper-score", data_tally="score")[writer.html(Say("score", **score))],
        warning("rewritten", dealt.keys() - version.keys(), writer),
        [h.p[writer.html("mark_yourself")], renderer.paper(written)] if written else None,
        h.div(data_tally="topics")[by_topic(version, marks, questions, home, writer)],
        mistakes(version, marks, writer),
        h.h2[writer.html("marked")],
        renderer.paper(marked),
    )
    tried = [q for q in marked.values() if any(marks[b.name].verdict != "blank" for b in q.boxes)]
    outcomes = {q.id: bool(outcome(marks[box.name] for box in q.boxes)) for q in tried}
    return {"html": result, "outcomes": outcomes}
