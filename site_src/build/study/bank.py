"""The questions and derivations that a paper can ask, with their formulas drawn."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from site_src.apps.papers.bank import BANK_VERSION, HTML_FIELDS, Bank
from site_src.apps.practice.generator import LESSONS
from site_src.build.maths import draw_formulas
from site_src.build.page import Page
from site_src.build.study.derivations import load_derivations
from site_src.build.study.questions import load_questions
from site_src.build.study.record import CORE

BANK_FILE = "question-bank.json"


def load_bank(page: Page) -> Bank:
    """All that a machine can mark."""
    every = (*load_questions(page), *load_derivations(page))
    asked = {question.id: question for question in every if question.boxes[0].kind != "recall"}
    used = {question.lesson for question in asked.values()} | {*LESSONS.values()}
    topics = {CORE: page.strings("cards")["core"], **page.titles}
    return Bank({lesson: title for lesson, title in topics.items() if lesson in used}, asked)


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

    questions = [asdict(question, dict_factory=drawn) for question in bank.questions.values()]
    fields = {"version": BANK_VERSION, "topics": bank.topics, "questions": questions}
    return json.dumps(fields, ensure_ascii=False)


def write_bank(page: Page, site: Path) -> None:
    path = site / page.course.home(page.language) / BANK_FILE
    path.write_text(bank_json(load_bank(page)), encoding="utf-8")
