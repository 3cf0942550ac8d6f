"""A small bank whose answers are known."""

from bs4 import BeautifulSoup
from markupsafe import Markup

from site_src.apps.papers.question import Answer, Box, Part, Question
from site_src.apps.papers.question_bank import Bank
from site_src.build.records import load_strings
from site_src.build.study.question_bank import bank_json
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer

BY_HAND, LOSSES = "examples/by-hand/", "losses/"
PARAGRAPH = Markup("<p>{}</p>")


def choice(box, *names, heading=None, worth=1):
    options = [
        Answer(name.title(), PARAGRAPH.format(f"Why {name}."), name == names[0], name)
        for name in names
    ]
    return Part(heading, [Box(box, "choice", None, options, worth=worth)])


def question(name, lesson, ask, edition, *parts):
    return Question(name, lesson, "Concept", PARAGRAPH.format(ask), parts, edition)


SHARES = [Answer("25", "Yes.", value=25), Answer("75", "The rest.", is_right=False, value=75)]
LEAF = question(
    "leaf", BY_HAND, "A leaf?", "e1.a.b", choice("leaf/1", "mean", "sum", "most", worth=2)
)
SHARE = question(
    "share",
    LOSSES,
    "A share?",
    "e2.a.b",
    Part(None, [Box("share/1", "numeric", "Answer", SHARES, 0.5, 2)]),
)
START = question(
    "derivation.start",
    LOSSES,
    "Find c.",
    "e3.a.b",
    choice("derivation.start/1", "minus", "plus", heading="Slope"),
    choice("derivation.start/2", "average", "total", heading="Solve"),
)


def small_bank(*questions):
    asked = {question.id: question for question in questions or (LEAF, SHARE, START)}
    return bank_json(Bank({BY_HAND: "By <hand>", LOSSES: "Losses"}, asked))


def writer(namespace, language="en"):
    return Writer(load_strings(language), namespace)


def soup(html):
    return BeautifulSoup(str(html if isinstance(html, str) else markup(html)), "html.parser")


def attempt(paper, answers=(), editions=(), **fields):
    return {"paper": paper, "answers": dict(answers), "editions": dict(editions)} | fields
