"""Puts the mock exam, the homework and its marking into a page."""

from collections import defaultdict
from html import escape
from typing import Any

from site_src.apps.papers.answer_file import LARGEST_FILE, LONGEST_NAME
from site_src.apps.papers.bank import DERIVATION, PROBLEM
from site_src.apps.papers.exam import LENGTH
from site_src.apps.papers.paper import LONGEST_TITLE
from site_src.apps.papers.uploads import LARGEST_ARCHIVE, MOST_FILES
from site_src.apps.practice.generator import KINDS
from site_src.build.page import Page
from site_src.build.study.bank import bank_link, load_bank
from site_src.build.study.derivations import load_derivations
from site_src.build.study.questions import load_questions


def paper_block(page: Page, name: str, **variables: Any) -> str:
    variables |= {"words": page.strings(name), "bank_link": bank_link(page)}
    return page.block(f"papers/{name}.html", **variables)


def mock_exam(page: Page) -> str:
    return paper_block(page, "exam", topics=load_bank(page).topics, length=LENGTH)


def homework(page: Page) -> str:
    """Where a student answers the paper that the address names."""
    return paper_block(page, "homework", longest_name=LONGEST_NAME, largest=LARGEST_FILE)


def set_homework(page: Page) -> str:
    """Every question that can be set, by topic."""
    bank, say = load_bank(page), page.writer("practice")
    labels: dict[str, tuple[str, str]]
    labels = {PROBLEM + kind: ("sum", say.html(f"kind.{kind}")) for kind in KINDS}
    labels |= {q.id: ("concept", q.ask.inline) for q in load_questions(page)}
    labels |= {DERIVATION + d.id: ("derivation", escape(d.title)) for d in load_derivations(page)}
    offered = defaultdict(list)
    for name, lesson in bank.offered():
        offered[lesson].append((name, *labels[name]))
    return paper_block(
        page, "setting", topics=bank.topics, offered=offered, longest_title=LONGEST_TITLE
    )


def marking(page: Page) -> str:
    limits = {"files": MOST_FILES, "file": LARGEST_FILE, "archive": LARGEST_ARCHIVE}
    return paper_block(page, "marking", limits=limits)
