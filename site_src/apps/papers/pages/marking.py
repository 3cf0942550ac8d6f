"""What the marking page asks of Python."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import Any

import htpy as h
from htpy import Node

from site_src.apps.papers.class_report import button, class_report
from site_src.apps.papers.collecting import Pile, SetAside, read_pile, seats
from site_src.apps.papers.gradebook import Gradebook, Scheme, open_gradebook
from site_src.apps.papers.marker import Marks
from site_src.apps.papers.paper import Paper, read_paper
from site_src.apps.papers.question import Version
from site_src.apps.papers.question_bank import read_bank
from site_src.apps.papers.renderer import Renderer, in_questions
from site_src.apps.papers.returning import list_with_marks
from site_src.apps.papers.roll_list import RollList, read_roll_list
from site_src.apps.papers.sheet import sheet
from site_src.apps.papers.uploads import unpack
from site_src.labs.kit import InputError, Num, Say, Verbatim
from site_src.labs.kit.elements import markup
from site_src.labs.kit.entry import refusal
from site_src.labs.kit.writer import Writer

# The form's fields and `files`, and the instructor's decisions: the places of `preferred` files,
# the student to whom each stray roll number is `given`, and which edited questions are `counted`.
# `is_latest` is false if the bank is the browser's own copy, which may be older than the link.
Form = Mapping[str, Any]
Report = Callable[[list[int]], object]  # Hears how many students are done, and of how many.


@lru_cache(maxsize=1)
def marked_so_far(paper: Paper, bank: str) -> dict[str, tuple[Version, Marks]]:
    """So that one more file, or an edit to the roll list, does not mark the whole class again."""
    return {}


def roll_list(form: Form) -> RollList | None:
    rolls = form.get("rolls", "")
    return read_roll_list(rolls, form.get("roll_choices", "")) if rolls.strip() else None


def take_in(form: Form, pile: Pile, bank: str, say: Writer) -> tuple[Gradebook, list[SetAside]]:
    paper, listed, questions = read_paper(form["link"]), roll_list(form), read_bank(bank)
    differing = paper.gone(questions) + paper.edited(questions)
    if differing and not form.get("is_latest", True):
        raise InputError("link", "error.update_first", questions=in_questions(differing))
    pile = pile.answering(paper)
    decisions = form.get("preferred", []), form.get("given", {})
    places = seats(listed.students if listed else [], pile.scripts, *decisions)
    scheme = Scheme(paper, questions, say, marked_so_far(paper, bank))
    book = open_gradebook(scheme, places, form.get("counted", {}))
    return book, [*pile.aside, *(repeat for seat in places for repeat in seat.repeats())]


def offer_of(paper: Paper | None, say: Writer) -> Node:
    """A file's paper is never used unasked, since a student could have chosen their own."""
    if paper is None:
        return None
    found = Say("offer", paper=Verbatim(paper.name), questions=len(paper.entries))
    use = button("use-paper", paper.query, say.html("use_paper"))
    return h.p(".notice")[say.text(found), " ", use]


def summary(totals: Sequence[int], aside: int, worth: int) -> list[Say]:
    counts = Say("summary", marked=Num(len(totals), "marked"), aside=Num(aside, "set_aside"))
    if not totals:
        return [counts]
    return [counts, Say("mean", mean=Num(fmean(totals), "mean", 1), worth=Num(worth, "worth"))]


def mark_class(form: Form, bank: str, writer: Writer, report: Report = len) -> dict[str, Any]:
    try:
        pile = read_pile(unpack(form["files"]))
        if not form["link"].strip():
            asking = h.p(".notice.warns")[writer.html("no_link")]
            return {"html": markup(asking, offer_of(pile.commonest_paper, writer))}
        book, aside = take_in(form, pile, bank, writer)
    except InputError as error:
        return refusal(error, writer)
    totals = {}
    for done, seat in enumerate(book.seats, 1):
        if (total := book.total(seat)) is not None:
            totals[seat.student.identity] = total
        report([done, len(book.seats)])
    paper, downloads = book.scheme.paper, {}
    if totals:
        text = f"\ufeff{book.csv()}"  # Spreadsheets then take it for UTF-8.
        downloads["gradebook"] = {"name": f"gradebook-{paper.code}.csv", "text": text}
    if totals and (listed := roll_list(form)):
        heading = paper.title or f"Homework {paper.code}"
        text = list_with_marks(listed, totals, heading, book.worth)
        downloads["own-list"] = {"name": f"marks-{paper.code}.csv", "text": text}
    offer = offer_of(None if totals else pile.commonest_paper, writer)
    lines = summary(list(totals.values()), len(aside), book.worth)
    return {
        "summary": " ".join(map(writer.html, lines)),
        "html": markup(offer, class_report(book, aside, writer)),
        "downloads": downloads,
    }


def hand_back(
    form: Form, only: str, bank: str, writer: Writer, report: Report = len
) -> dict[str, Any]:
    """The marked paper of `only` one identity, or of everyone, to read or to print."""
    book, _ = take_in(form, read_pile(unpack(form["files"])), bank, writer)
    paper = book.scheme.paper
    title = paper.title or writer.text("papers.homework")
    wanted = [
        (seat, seat.counted.work)
        for seat in book.seats
        if seat.counted and only in ("", seat.student.identity)
    ]
    sheets = []
    for seat, work in wanted:
        version, marks = book.marked(work)
        score = h.b(".sheet-total")[f"{book.total(seat)} / {book.worth}"]
        questions = Renderer(writer, "marked", work.answers, marks).paper(version)
        sheets.append(markup(sheet(title, paper.code, seat.student, score, questions, writer)))
        report([len(sheets), len(wanted)])
    return {"html": markup(sheets)}
