"""Puts cards and questions into a page."""

from collections.abc import Callable

from htpy import Element

from site_src.apps.papers.question import Question
from site_src.apps.papers.renderer import Renderer
from site_src.build.page import Page
from site_src.build.study.cards import load_cards
from site_src.build.study.derivations import load_derivations
from site_src.build.study.exercises import exercises
from site_src.build.study.questions import load_questions
from site_src.build.study.readiness import topics as all_topics
from site_src.build.study.record import CORE, topic_titles


def quiz(page: Page) -> Callable[[Question], Element]:
    """Scripts shuffle again, but without them the right option must not always come first."""
    renderer = Renderer(page.writer("papers"), "quiz")
    return lambda question: renderer.question(question.shuffled("quiz"))


def review(page: Page) -> str:
    """The calling lesson's short check, its exercises and its cards."""
    cards, questions = load_cards(page, page.address), load_questions(page, page.address)
    own = [each for each in exercises(page) if each.lesson == page.address]
    return page.block(
        "study/review.html", cards=cards, questions=questions, exercises=own, quiz=quiz(page)
    )


def flashcards(page: Page) -> str:
    """Every card of the course, one at a time and as a list."""
    cards = load_cards(page)
    topics, questions = topic_titles(page, cards), load_questions(page)
    return page.block("study/deck.html", cards=cards, topics=topics, questions=questions)


def progress(page: Page) -> str:
    """What is learned and due among the page's `flashcards`, with backup and restore."""
    return page.block("study/progress.html", topics=topic_titles(page, load_cards(page)))


def card_exports(page: Page) -> str:
    """Links to the files that `Site.finish` then writes beside the page."""
    page.links_card_exports = True
    return page.block("study/exports.html")


def core_questions(page: Page) -> str:
    questions = load_questions(page, CORE)
    return page.block("study/check.html", questions=questions, quiz=quiz(page))


def self_test(page: Page) -> str:
    """The lessons' questions, one at a time."""
    core = load_questions(page, CORE)
    questions = [question for question in load_questions(page) if question not in core]
    topics = topic_titles(page, questions)
    return page.block("study/test.html", questions=questions, topics=topics, quiz=quiz(page))


def derive(page: Page) -> str:
    """The guided derivations, one at a time."""
    derivations = load_derivations(page)
    if not derivations:
        return ""
    return page.block("study/derive.html", derivations=derivations, quiz=quiz(page))


def readiness(page: Page) -> str:
    """What is solid and what to do next, by topic."""
    return page.block(
        "study/readiness.html", topics=all_topics(page), questions=load_questions(page)
    )


def results(page: Page) -> str:
    """The reader's latest answers to the page's questions, by topic."""
    return page.block("study/results.html", topics=topic_titles(page, load_questions(page)))
