"""Puts the mock exam, the homework, its marking and the worksheets into a page."""

from collections import defaultdict
from typing import Any

from site_src.apps.papers.answer_file import LARGEST_FILE, LONGEST_NAME
from site_src.apps.papers.pages.exam import LENGTH
from site_src.apps.papers.paper import LONGEST_TITLE
from site_src.apps.papers.question import DERIVATION, PROBLEM
from site_src.apps.papers.question_bank import BANK_VERSION
from site_src.apps.papers.uploads import LARGEST_ARCHIVE, MOST_FILES
from site_src.build.dropped import problem_kinds
from site_src.build.page import Page
from site_src.build.study.question_bank import bank_link, load_bank
from site_src.build.study.record import inline
from site_src.build.study.syllabuses import usual_syllabus


def paper_block(page: Page, name: str, **variables: Any) -> str:
    bank = {"link": bank_link(page), "version": BANK_VERSION}
    return page.block(f"papers/{name}.html", words=page.strings(name), bank=bank, **variables)


def mock_exam(page: Page) -> str:
    topics = load_bank(page).topics
    usual = usual_syllabus(page, topics)
    return paper_block(page, "exam", topics=topics, usual=usual, length=LENGTH)


def homework(page: Page) -> str:
    """Where a student answers the paper that the address names."""
    return paper_block(page, "homework", longest_name=LONGEST_NAME, largest=LARGEST_FILE)


def set_homework(page: Page) -> str:
    """Every question that can be set, by topic."""
    bank, say = load_bank(page), page.writer("practice")

    def label(name: str) -> tuple[str, object]:
        if name.startswith(PROBLEM):
            return "sum", say.html(f"kind.{name.removeprefix(PROBLEM)}")
        if name.startswith(DERIVATION):
            return "derivation", bank.questions[name].title
        return "concept", inline(str(bank.questions[name].statement))

    offered = defaultdict(list)
    for name, lesson in bank.offered():
        offered[lesson].append((name, *label(name)))
    topics = {lesson: title for lesson, title in bank.topics.items() if lesson in offered}
    return paper_block(page, "setting", topics=topics, offered=offered, longest_title=LONGEST_TITLE)


def marking(page: Page) -> str:
    limits = {"files": MOST_FILES, "file": LARGEST_FILE, "archive": LARGEST_ARCHIVE}
    return paper_block(page, "marking", limits=limits)


def worksheets(page: Page) -> str:
    """The form that makes printable sheets and their key."""
    say = page.writer("practice")
    topics = {kind: say.text(f"kind.{kind}") for kind in problem_kinds(page)}
    return paper_block(page, "worksheets", topics=topics, longest_title=LONGEST_TITLE)


def moodle_export(page: Page) -> str:
    """A link to the question bank that `Site.finish` then writes beside the page."""
    page.links_moodle_export = True
    return page.block("moodle.html", say=page.writer("worksheets"))
