"""What the student's homework page asks of Python. It never marks."""

from collections.abc import Mapping
from typing import Any

import htpy as h

from site_src.apps.papers.answer_file import (
    editions_answered,
    file_name,
    header,
    read_student,
    read_work,
)
from site_src.apps.papers.paper import read_paper
from site_src.apps.papers.question import worth
from site_src.apps.papers.question_bank import read_bank
from site_src.apps.papers.sitting import Attempt, take_up, warning
from site_src.apps.papers.uploads import unpack
from site_src.labs.kit import InputError, Say, Verbatim
from site_src.labs.kit.entry import refusal
from site_src.labs.kit.writer import Writer


def identify(link: str, roll: str, bank: str, writer: Writer) -> dict[str, Any]:
    """Where this student's attempt is kept, and how their file begins."""
    try:
        paper, student = read_paper(link), read_student(roll, "")
    except InputError as error:
        return refusal(error, writer)
    return {
        "id": f"homework.{paper.code}.{student.identity}",
        "header": header(paper, student),
        "fileName": file_name(paper, student),
    }


def pose(attempt: Attempt, is_latest: bool, bank: str, writer: Writer) -> dict[str, Any]:
    """Unless the bank `is_latest`, a question that differs from the link's may be older than it."""
    paper, student = read_paper(attempt["paper"]), read_student(attempt["roll"], "")
    dealt = paper.version(student.identity, read_bank(bank), writer)
    withheld = [] if is_latest else paper.edited(read_bank(bank))
    version = {number: question for number, question in dealt.items() if number not in withheld}
    lacking = (n for n, _ in enumerate(paper.entries, 1) if n not in version)
    counts = {"questions": len(version), "marks": worth(version)}
    rubric = writer.text(Say("rubric", roll=Verbatim(student.roll), **counts))
    lead = [h.p[rubric], warning("gone" if is_latest else "update_first", lacking, writer)]
    editions = editions_answered(paper, attempt["answers"], attempt["editions"])
    return take_up(version, {**attempt, "editions": editions}, lead, writer)


def reopen(file: Mapping[str, Any], bank: str, writer: Writer) -> dict[str, Any]:
    """What a file holds, for a student who carries on from it on another device."""
    try:
        work = read_work(unpack([file])[-1].read())
    except InputError as error:
        return refusal(InputError("file", error.message.key, **error.message.parts), writer)
    known = {"name": work.student.name, "answers": work.answers, "editions": work.editions}
    return {"paper": work.paper.query, "roll": work.student.roll} | known
