"""Students who answer a paper, for the tests and the benchmark of marking."""

import json

from site_src.apps.papers.paper import Paper
from site_src.apps.papers.question import Version
from site_src.apps.papers.question_bank import Bank
from site_src.build.records import load_strings
from site_src.labs.kit.writer import Writer


def version_of(roll: str, paper: Paper, bank: Bank) -> Version:
    return paper.version(roll, bank, Writer(load_strings("en"), "papers"))


def answers_of(
    roll: str, paper: Paper, bank: Bank, slip: str = "", choice: int = 0
) -> dict[str, str]:
    """Of a student who always makes one `slip`, and takes each record's answer number `choice`."""
    answers: dict[str, str] = {}
    for question in version_of(roll, paper, bank).values():
        if question.problem:
            solved = question.problem.solve(slip)
            answers |= {f"{question.id}/{key}": f"{value:.4f}" for key, value in solved.items()}
        else:
            for box in bank.questions[question.id].boxes:
                answer = box.answers[choice % len(box.answers)]
                answers[box.name] = answer.id or str(answer.value)
    return answers


def answer_file(roll: str, paper: Paper, answers: object, /, **fields: object) -> bytes:
    header = {"format": "gbm-course-homework", "version": 2, "paper": paper.query, "roll": roll}
    return json.dumps(header | {"name": "", "answers": answers, "saved": 1} | fields).encode()
