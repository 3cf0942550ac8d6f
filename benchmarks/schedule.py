"""The work that the flashcards ask of a simulated student, and what is recalled at the exam.

The student reads one lesson of the usual syllabus a day, and sits the exam on day 21. Recall is the
mean chance of recalling those lessons' cards on that day. A card that is failed and repeated counts
as several reviews. `student.mjs` has the assumptions about memory.
"""

from collections.abc import Iterator
from statistics import mean
from typing import Any

from benchmarks.report import table
from site_src.build.page import Course, Page
from site_src.build.study.record import CORE, in_reading_order
from site_src.build.study.syllabuses import usual_syllabus
from tests.harness import addresses
from tests.web.scripts import evaluate

SEEDS = 20
POLICIES = {"portions": "No plan", "plan": "With a plan"}
STUDENTS: dict[str, dict[str, object]] = {
    "As modelled": {},
    "Forgets twice as fast": {"forgets": 2},
    "Away on days 4 to 10": {"away": list(range(4, 11))},
}


def course() -> dict[str, object]:
    """The course's cards, and the topics of its usual syllabus."""
    lessons = dict.fromkeys(addresses("{{ review("), "")
    page = Page(Course("", ("en",)), "en", "", lessons)
    cards = [
        {"id": record.fields["id"], "topic": lesson, "questions": []}
        for lesson, record in in_reading_order("cards", page, None)
    ]
    return {"cards": cards, "topics": usual_syllabus(page, [CORE, *lessons])}


def simulate(seeds: int, **settings: object) -> list[dict[str, Any]]:
    cases = [course() | settings | {"seed": seed} for seed in range(1, seeds + 1)]
    imports = 'import { simulate } from "../../benchmarks/student.mjs"'
    runs: list[dict[str, Any]] = evaluate(imports, "simulate", cases)
    return runs


def run() -> Iterator[str]:
    rows = []
    for student, habits in STUDENTS.items():
        for policy, name in POLICIES.items():
            runs = simulate(SEEDS, policy=policy, **habits)
            reviews = [each["reviews"] for each in runs]
            figures = [
                f"{mean(map(sum, reviews)):.0f}",
                f"{mean(map(max, reviews)):.0f}",
                f"{max(map(max, reviews))}",
                f"{mean(each['recall'] for each in runs):.1%}",
                f"{min(each['recall'] for each in runs):.1%}",
            ]
            rows.append([student, name, *figures])
    yield "## Three weeks to an exam"
    header = ["Reviews in all", "Busiest day", "Worst of all runs", "Recall", "Lowest recall"]
    yield table(["Student", "Schedule", *header], rows, 2)
