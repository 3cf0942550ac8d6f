"""Puts the hand-calculation problems into a page."""

from site_src.apps.papers.pages.practice import pose
from site_src.build.dropped import problem_kinds
from site_src.build.page import Page
from site_src.labs.kit import Choice


def practice(page: Page) -> str:
    """The controls, and the first problem, which reads before Python has loaded."""
    say, kinds = page.writer("practice"), problem_kinds(page)
    if not kinds:
        return page.block("no_exercises.html")
    menu = Choice(kinds[0], tuple(kinds))
    return page.block("practice.html", kind=menu, reply=pose({"kind": kinds[0]}, say), say=say)
