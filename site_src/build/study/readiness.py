"""Everything that can be learned or answered, by topic, for the readiness view."""

from dataclasses import dataclass
from urllib.parse import quote

from site_src.build.page import Page
from site_src.build.study.cards import Card, load_cards
from site_src.build.study.exercises import exercises
from site_src.build.study.questions import load_questions
from site_src.build.study.record import CORE, in_reading_order, topic_titles


@dataclass(frozen=True)
class Topic:
    address: str
    title: str
    link: str  # To the lesson. The core cards have none.
    deck_link: str
    cards: list[Card]
    asked: list[tuple[str, str, str]]  # The id of each answer, its kind, and where it is asked.

    @property
    def totals(self) -> dict[str, int]:
        kinds = [kind for _, kind, _ in self.asked]
        return {"cards": len(self.cards)} | {k: kinds.count(k) for k in ("questions", "problems")}


def topics(page: Page) -> list[Topic]:
    """What a course has left out cannot be done, so it does not count against the reader."""
    cards = load_cards(page) if "cards/" in page.titles else []
    questions, problems = load_questions(page), exercises(page)
    homes = dict.fromkeys((question.id for question in questions), "self-test/")
    if "self-test/" not in page.titles:
        records = in_reading_order("questions", page, None)
        homes = {record.fields["id"]: lesson for lesson, record in records if lesson != CORE}
        questions = [question for question in questions if question.id in homes]

    def asked(lesson: str) -> list[tuple[str, str, str]]:
        """The anchor leads to the question itself, which is then blank if it was marked before."""
        every = [
            *((q.id, "questions", homes[q.id]) for q in questions if q.lesson == lesson),
            *((p.id, "problems", p.link) for p in problems if p.lesson == lesson),
        ]
        return [(name, kind, page.link(f"{to}#question-{name}")) for name, kind, to in every]

    return [
        Topic(
            lesson,
            title,
            "" if lesson == CORE else page.link(lesson),
            page.link(f"cards/?cards.deck={quote(lesson)}" if cards else "self-test/"),
            [card for card in cards if card.lesson == lesson],
            asked(lesson),
        )
        for lesson, title in topic_titles(page, [*cards, *questions, *problems]).items()
    ]
