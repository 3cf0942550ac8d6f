"""What the practice page asks of Python, at build time and in the browser."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import htpy as h

from site_src.apps.papers.marker import Marks, mark, outcome
from site_src.apps.papers.problems import SEED, problem_question
from site_src.apps.papers.question import Answers
from site_src.apps.papers.renderer import Renderer, comment
from site_src.apps.practice import KINDS
from site_src.labs.kit import Choice, InputError, Say, Verbatim
from site_src.labs.kit.elements import markup
from site_src.labs.kit.entry import refusal
from site_src.labs.kit.writer import Writer

KIND = Choice(next(iter(KINDS)), tuple(KINDS))


def pose(inputs: Mapping[str, str], writer: Writer) -> dict[str, Any]:
    """The problem that the controls name, with its hints and solution for the page to hold back."""
    try:
        kind = KIND.read("kind", inputs.get("kind", KIND.default_text))
        seed = SEED.read("seed", inputs.get("seed", SEED.default_text))
    except InputError as error:
        return refusal(error, writer)
    question = problem_question(kind, seed, writer, alone=True)
    assert question.problem
    hints = [
        h.p(data_hint=name, hidden=True)[h.b[part.heading, "."], " ", part.hint]
        for name, part in zip(question.problem.steps, question.parts, strict=True)
    ]
    return {
        "kind": kind,
        "seed": seed,
        "problem": markup(Renderer(writer).question(question)),
        "help": markup(hints, h.div(data_solution=True, hidden=True)[question.solution]),
    }


def check(kind: str, seed: int, answers: Answers, writer: Writer) -> dict[str, Any]:
    marks = mark(problem_question(kind, seed, writer, alone=True), answers, writer)
    return {
        "summary": " ".join(map(writer.html, summary(marks))),
        "correct": outcome(marks.values()),
        "marks": {
            name: {"verdict": each.verdict, "comment": markup(comment(each, writer))}
            for name, each in marks.items()
        },
    }


def summary(marks: Marks) -> list[Say]:
    count = Counter(each.verdict for each in marks.values())
    if count["right"] == len(marks):
        return [Say("summary.perfect")]
    if count["blank"] == len(marks):
        return [Say("summary.nothing")]
    earned = count["right"] + count["carried"]
    score = Say("summary.score", earned=Verbatim(str(earned)), total=Verbatim(str(len(marks))))
    notes = [
        Say(f"summary.{verdict}", count=Verbatim(str(count[verdict])))
        for verdict in ("wrong", "carried", "unreadable", "blank")
        if count[verdict]
    ]
    return [score, *notes]
