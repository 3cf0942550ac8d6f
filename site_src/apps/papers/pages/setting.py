"""What the form that sets homework asks of Python."""

from collections.abc import Sequence
from typing import Any

from site_src.apps.papers.paper import set_paper
from site_src.apps.papers.problems import SEED
from site_src.apps.papers.question import worth
from site_src.apps.papers.question_bank import read_bank
from site_src.labs.kit import InputError, Say, Verbatim
from site_src.labs.kit.entry import refusal
from site_src.labs.kit.writer import Writer


def make_link(
    items: Sequence[str], seed: str, title: str, bank: str, writer: Writer
) -> dict[str, Any]:
    questions = read_bank(bank)
    try:
        paper = set_paper(items, SEED.read("seed", seed), questions, title)
    except InputError as error:
        return refusal(error, writer)
    marks = worth(paper.version("", questions, writer))
    summary = Say("summary", code=Verbatim(paper.code), questions=len(paper.entries), marks=marks)
    return {"query": paper.query, "summary": writer.text(summary)}
