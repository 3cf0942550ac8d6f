"""Puts cards and questions into a page."""

from collections.abc import Callable
from functools import partial

from htpy import Element

from site_src.apps.papers.question import Question
from site_src.apps.papers.renderer import Renderer, in_marks
from site_src.build.page import Page
from site_src.build.study.cards import text_cards
from site_src.build.study.deck import load_deck
from site_src.build.study.derivations import load_derivations
from site_src.build.study.exercises import exercises
from site_src.build.study.exports import ANKI_NOTE_TYPE, anki_deck
from site_src.build.study.questions import load_questions
from site_src.build.study.record import CORE, topic_titles
from site_src.build.study.syllabuses import syllabuses, usual_syllabus
from site_src.build.study.topics import topics as all_topics
from site_src.build.study.written import load_written


def quiz(page: Page) -> Callable[[Question], Element]:
    """Scripts shuffle again, but without them the right option must not always come first."""
    renderer = Renderer(page.writer("papers"), "quiz")
    return lambda question: renderer.question(question.shuffled("quiz"))


def review(page: Page) -> str:
    """The calling lesson's short check, its exercises and its cards."""
    cards, questions = text_cards(page, page.address), load_questions(page, page.address)
    own = [each for each in exercises(page) if each.lesson == page.address]
    return page.block(
        "study/review.html", cards=cards, questions=questions, exercises=own, quiz=quiz(page)
    )


def flashcards(page: Page) -> str:
    """Every card of the course, one at a time and as a list."""
    cards = load_deck(page)
    topics, questions = topic_titles(page, cards), load_questions(page)
    anki = {"note_type": ANKI_NOTE_TYPE.name, "deck": anki_deck(page, "mine")}
    return page.block("study/deck.html", cards=cards, topics=topics, questions=questions, anki=anki)


def progress(page: Page) -> str:
    """Backs the reader's progress up, restores it and erases it."""
    return page.block("study/progress.html")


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
        return page.block("no_exercises.html")
    return page.block("study/derive.html", derivations=derivations, quiz=quiz(page))


def written_answers(page: Page) -> str:
    """Each subject under a heading of its own, which the search and the contents then list."""
    block = partial(
        page.block,
        "study/written.html",
        quiz=quiz(page),
        in_marks=partial(in_marks, say=page.writer("papers")),
    )
    return "\n\n".join(
        f"## {subject.title} {{#{subject.anchor}}}\n\n{block(subject=subject)}"
        for subject in load_written(page)
    )


def readiness(page: Page) -> str:
    """The reader's exam, what to do next, and how each topic stands."""
    topics = all_topics(page)
    addresses = [topic.address for topic in topics]
    return page.block(
        "study/readiness.html",
        topics=topics,
        questions=load_questions(page),
        syllabuses=syllabuses(page, addresses),
        usual=usual_syllabus(page, addresses),
    )


def results(page: Page) -> str:
    """The way to the reader's results, which are on the study page."""
    return page.block("study/results.html")
