"""The file that a student hands in. docs/guide/homework.md describes it."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from site_src.apps.papers.paper import Paper, read_paper
from site_src.apps.papers.question import LONGEST_ANSWER, Answers
from site_src.apps.papers.roll_list import LONGEST_ROLL, Student
from site_src.labs.kit import InputError, Verbatim

FORMAT, VERSION = "gbm-course-homework", 2
LARGEST_FILE, LONGEST_NAME = 100_000, 100
MOST_BRACKETS = 1_000  # Deeper nesting could overflow the browser's stack, and end its Python.


@dataclass(frozen=True)
class Work:
    paper: Paper
    student: Student
    saved: float  # By the student's own clock, so it only ever orders that student's files.
    answers: Answers
    editions: Mapping[str, str]  # Of each question, as it was shown when they answered it.

    def edition(self, number: int) -> str:
        """Empty for a question that was left blank."""
        return self.editions.get(self.paper.entries[number - 1].id, "")


def editions_answered(paper: Paper, answers: Answers, noted: Mapping[str, str]) -> dict[str, str]:
    """Version 1 `noted` none, and then the link's are the best guess."""
    begun = {name.partition("/")[0] for name in answers}
    return {e.id: noted.get(e.id, e.edition) for e in paper.entries if e.id in begun}


def tidy(text: str) -> str:
    """On one line, and without the control characters and invisible marks that pastes carry."""
    joiners = "\u200c\u200d"  # These shape the letters of many names.
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter for letter in spaced if letter.isprintable() or letter in joiners).strip()


def read_student(roll: str, name: str) -> Student:
    roll = tidy(roll)
    if not any(map(str.isdigit, roll)) or len(roll) > LONGEST_ROLL:
        raise InputError("roll", "papers.error.roll", most=LONGEST_ROLL)
    return Student(roll, tidy(name)[:LONGEST_NAME])


def header(paper: Paper, student: Student) -> dict[str, Any]:
    """The page adds the other fields, so that it can save without Python."""
    return {"format": FORMAT, "version": VERSION, "paper": paper.query, "roll": student.roll}


def file_name(paper: Paper, student: Student) -> str:
    return f"homework-{paper.code}-{re.sub(r'[^0-9A-Z]+', '-', student.identity)}.json"


def fault(cause: str, **parts: Any) -> InputError:
    return InputError("file", f"papers.file.{cause}", **parts)


def parsed(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise fault("large", most=LARGEST_FILE // 1000)
    if not data.strip():
        raise fault("empty")
    not_ours = fault("damaged" if FORMAT.encode() in data.replace(b"\0", b"") else "foreign")
    if data.count(b"[") + data.count(b"{") > MOST_BRACKETS:
        raise not_ours
    try:
        fields = json.loads(data)
    except ValueError:
        raise not_ours from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise not_ours
    return fields


def holds_short_texts(field: object) -> bool:
    return isinstance(field, dict) and all(
        isinstance(text, str) and len(text) <= LONGEST_ANSWER for text in field.values()
    )


def read_work(data: bytes) -> Work:
    """Takes the fields named here and no others, so a file cannot bring marks of its own."""
    fields = parsed(data)
    version, editions = fields.get("version"), fields.get("editions", {})
    if isinstance(version, int) and version > VERSION:
        raise fault("newer")
    sound = {
        "version": version in (1, VERSION),
        **{name: isinstance(fields.get(name), str) for name in ("paper", "roll")},
        "answers": holds_short_texts(fields.get("answers")),
        "editions": holds_short_texts(editions),
    }
    if unsound := [name for name in sound if not sound[name]]:
        raise fault("field", name=Verbatim(unsound[0]))
    # No mark depends on these two, so a fault in them costs nothing.
    name, saved = fields.get("name"), fields.get("saved")
    name = name if isinstance(name, str) else ""
    saved = saved if isinstance(saved, int | float) and 0 <= saved < 1e15 else 0
    try:
        paper, student = read_paper(fields["paper"]), read_student(fields["roll"], name)
    except InputError as error:
        raise fault(
            "field", name=Verbatim("roll" if error.control == "roll" else "paper")
        ) from None
    answers = fields["answers"]
    return Work(paper, student, saved, answers, editions_answered(paper, answers, editions))
