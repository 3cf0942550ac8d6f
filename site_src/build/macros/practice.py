"""Puts the hand-calculation problems into a page."""

from site_src.apps.papers.pages.practice import KIND, pose
from site_src.build.page import Page


def practice(page: Page) -> str:
    """The controls, and the first problem, which reads before Python has loaded."""
    say = page.writer("practice")
    return page.block("practice.html", kind=KIND, reply=pose({}, say), say=say)
