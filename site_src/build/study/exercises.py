"""What a reader can work through beside the questions: problems, proofs and written answers."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from site_src.apps.papers.question import DERIVATION, PROBLEM, WRITTEN
from site_src.apps.practice.generator import LESSONS
from site_src.build.page import Page
from site_src.build.paths import CONTENT
from site_src.build.study.record import in_reading_order, records_by_lesson

PRACTICE_LINK = "practice/?practice.kind="
# For each folder of content/, what stands before a record's id in an exercise's id and in its link.
RECORDED = {
    "derivations": (DERIVATION, "derive/?derive.topic="),
    "written": (WRITTEN, "written-answers/#"),
}


@dataclass(frozen=True)
class Exercise:
    id: str  # Its outcomes are stored under this, such as "problem.round" or "derivation.<id>".
    lesson: str  # An address, such as "examples/adaboost/".
    title: str  # Plain text, in the page's language.
    link: str  # An address with its query or anchor, for `page.link`.


def problems(page: Page) -> list[Exercise]:
    titles = page.strings("practice")
    return [
        Exercise(PROBLEM + kind, lesson, titles[f"kind.{kind}"], PRACTICE_LINK + kind)
        for kind, lesson in LESSONS.items()
    ]


def recorded(page: Page) -> list[Exercise]:
    return [
        Exercise(
            prefix + record.fields["id"],
            lesson,
            record.filled("title", page),
            link + record.fields["id"],
        )
        for folder, (prefix, link) in RECORDED.items()
        for lesson, record in in_reading_order(folder, page, None)
    ]


def exercises(page: Page) -> list[Exercise]:
    """In reading order. One whose lesson or own page is not in the navigation is left out."""
    every = [*problems(page), *recorded(page)]
    offered = [each for each in every if urlsplit(each.link).path in page.titles]
    return [each for lesson in page.titles for each in offered if each.lesson == lesson]


def lessons_by_link() -> dict[str, str]:
    """The lesson of every exercise, whether or not it is in the navigation."""
    return {PRACTICE_LINK + kind: lesson for kind, lesson in LESSONS.items()} | {
        link + record.fields["id"]: lesson
        for folder, (_, link) in RECORDED.items()
        for lesson, records in records_by_lesson(CONTENT / folder).items()
        for record in records
    }
