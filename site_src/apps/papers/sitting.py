"""A paper as one reader takes it up, perhaps after the course has changed under them."""

from collections.abc import Iterable, Mapping
from typing import Any

import htpy as h
from htpy import Node

from site_src.apps.papers.question import Answers, Version
from site_src.apps.papers.renderer import Renderer, in_questions
from site_src.labs.kit import Say
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer

# The reader's record of a paper, as docs/guide/progress.md describes it.
Attempt = Mapping[str, Any]


def warning(key: str, numbers: Iterable[int], say: Writer, *after: Node) -> Node:
    """About some questions, if there are any."""
    if not (numbers := list(numbers)):
        return None
    words = say.html(Say(key, questions=in_questions(numbers)))
    return h.p(".notice.warns")[h.span[words], after]


def in_todays_terms(version: Version, answers: Answers) -> dict[str, str]:
    """Each choice under the id that its option has now. One whose option has gone is blank."""
    boxes = (box for question in version.values() for box in question.boxes)
    chosen = {
        box.name: box.option(answers[box.name])
        for box in boxes
        if box.kind == "choice" and box.name in answers
    }
    return {**answers, **{name: option.id if option else "" for name, option in chosen.items()}}


def take_up(version: Version, attempt: Attempt, lead: Node, say: Writer) -> dict[str, Any]:
    """The blank paper, and the answers to put in it."""
    shown = attempt["editions"]
    edited = (n for n, each in version.items() if each.is_edited_since(shown.get(each.id, "")))
    paper = markup(lead, warning("papers.edited", edited, say), Renderer(say).paper(version))
    return {"html": paper, "answers": in_todays_terms(version, attempt["answers"])}
