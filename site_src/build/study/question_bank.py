"""The questions that a paper can ask, with their formulas drawn."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from site_src.apps.papers.question_bank import BANK_VERSION, HTML_FIELDS, Bank
from site_src.apps.practice.generator import LESSONS
from site_src.build.maths import draw_formulas
from site_src.build.page import Page
from site_src.build.study.derivations import load_derivations
from site_src.build.study.questions import load_questions
from site_src.build.study.record import CORE
from site_src.build.study.written import load_written

BANK_FILE = "question-bank.json"


def load_bank(page: Page) -> Bank:
    every = (*load_questions(page), *load_derivations(page))
    asked = {question.id: question for question in every if question.boxes[0].kind != "recall"}
    written = {subject.usual.id: subject.usual for subject in load_written(page)}
    used = {question.lesson for question in (asked | written).values()} | {*LESSONS.values()}
    topics = {CORE: page.strings("cards")["core"], **page.titles}
    return Bank({at: title for at, title in topics.items() if at in used}, asked, written)


def bank_link(page: Page) -> str:
    """The way to the file, which `Site.finish` then writes."""
    page.links_question_bank = True
    return page.link(BANK_FILE)


def bank_json(bank: Bank) -> str:
    def drawn(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        return {
            name: draw_formulas(str(value)) if name in HTML_FIELDS and value else value
            for name, value in fields
        }

    lists = {
        name: [asdict(question, dict_factory=drawn) for question in questions.values()]
        for name, questions in {"questions": bank.questions, "written": bank.written}.items()
    }
    fields = {"version": BANK_VERSION, "topics": bank.topics, **lists}
    return json.dumps(fields, ensure_ascii=False)


def write_bank(page: Page, site: Path) -> None:
    path = site / page.course.home(page.language) / BANK_FILE
    path.write_text(bank_json(load_bank(page)), encoding="utf-8")
