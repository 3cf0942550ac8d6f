"""The questions that a paper can ask, as the build writes them in one language."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from site_src.apps.papers.question import PROBLEM, Answer, Box, Part, Question
from site_src.apps.practice.generator import LESSONS

BANK_VERSION = 2
HTML_FIELDS = ("title", "statement", "heading", "label", "text", "why")


@dataclass(frozen=True, eq=False)
class Bank:
    topics: Mapping[str, str]  # Each lesson's title, by its address, in reading order.
    questions: Mapping[str, Question]  # With those of dropped lessons, for papers that are out.
    # Only their writer can mark these, so they are apart from what homework and worksheets deal.
    written: Mapping[str, Question] = field(default_factory=dict)

    def with_written(self) -> "Bank":
        """For a paper that the reader marks."""
        return Bank(self.topics, {**self.questions, **self.written})

    def offered(self) -> Iterator[tuple[str, str]]:
        """The id and lesson of all that can be set, in the order that a paper keeps."""
        lessons = {PROBLEM + kind: lesson for kind, lesson in LESSONS.items()}
        lessons |= {question.id: question.lesson for question in self.questions.values()}
        return ((name, lesson) for name, lesson in lessons.items() if lesson in self.topics)


def revived(fields: dict[str, Any], **lists: list[Any]) -> dict[str, Any]:
    return fields | {name: Markup(fields[name]) for name in HTML_FIELDS if fields.get(name)} | lists


def read_box(box: dict[str, Any]) -> Box:
    return Box(**revived(box, answers=[Answer(**revived(each)) for each in box["answers"]]))


def read_part(part: dict[str, Any]) -> Part:
    return Part(**revived(part, boxes=list(map(read_box, part["boxes"]))))


def read_questions(listed: list[dict[str, Any]]) -> dict[str, Question]:
    return {
        each["id"]: Question(**revived(each, parts=list(map(read_part, each["parts"]))))
        for each in listed
    }


@lru_cache(maxsize=1)
def read_bank(text: str) -> Bank:
    bank = json.loads(text)
    return Bank(bank["topics"], read_questions(bank["questions"]), read_questions(bank["written"]))
