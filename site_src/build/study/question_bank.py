"""The questions that a paper can ask, with their formulas drawn."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from site_src.apps.papers.question import Question
from site_src.apps.papers.question_bank import BANK_VERSION, HTML_FIELDS, Bank
from site_src.apps.practice.generator import LESSONS
from site_src.build.maths import draw_formulas
from site_src.build.mistakes import mistakes
from site_src.build.page import Page
from site_src.build.paths import BuildError
from site_src.build.study.derivations import load_derivations, read_derivation
from site_src.build.study.questions import load_questions, read_question
from site_src.build.study.record import CORE, Record, all_records, topic_names
from site_src.build.study.written import load_written, read_subject

BANK_FILE = "question-bank.json"
READERS: dict[str, Callable[[Record, str, Page], Question]] = {
    "questions": read_question,
    "derivations": read_derivation,
    "written": lambda record, lesson, page: read_subject(record, lesson, page).usual,
}


@contextmanager
def skipping_mistakes() -> Iterator[None]:
    """A mistake ends this block, and the build does not hear of it."""
    gathering, mistakes.gathering = mistakes.gathering, False
    try:
        with suppress(BuildError):
            yield
    finally:
        mistakes.gathering = gathering


def dropped_questions(page: Page) -> list[Question]:
    """No new paper asks these, but one that was set before their lesson was dropped still does.

    A course may have deleted what one of them needs, such as a lab, and that stops no build.
    """
    questions = []
    for folder, read in READERS.items():
        for lesson, records in all_records(folder, page).items():
            for record in records if lesson not in (CORE, *page.titles) else ():
                with skipping_mistakes():
                    # Not the lesson that it says to reread, under which it would be offered.
                    questions.append(replace(read(record, lesson, page), lesson=lesson))
    return questions


def load_bank(page: Page, *others: Question) -> Bank:
    subjects = (subject.usual for subject in load_written(page))
    every = (*load_questions(page), *load_derivations(page), *subjects, *others)
    asked = {q.id: q for q in every if not q.is_written and q.boxes[0].kind != "recall"}
    written = {question.id: question for question in every if question.is_written}
    used = {question.lesson for question in (asked | written).values()} | {*LESSONS.values()}
    topics = {lesson: title for lesson, title in topic_names(page).items() if lesson in used}
    return Bank(topics, asked, written)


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
    path.write_text(bank_json(load_bank(page, *dropped_questions(page))), encoding="utf-8")
