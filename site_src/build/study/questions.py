"""The questions in content/questions/."""

from site_src.apps.papers.arithmetic import calculate
from site_src.apps.papers.question import Answer, Box, Part, Question
from site_src.build.mistakes import noted
from site_src.build.page import Page
from site_src.build.study.options import Key, edition, original, read_options
from site_src.build.study.record import (
    Record,
    check_id,
    in_reading_order,
    is_list_of,
    lesson_address,
)
from site_src.labs.kit import Num, Say, Verbatim

MARKS = 2
FIELDS = {"options": (), "numbers": ("tolerance",), "answer": ()}


def number_in(record: Record, name: str, page: Page) -> float:
    text = record.filled(name, page)
    try:
        (number,) = calculate(text)
    except ValueError as error:
        raise record.mistake(f"'{name}' is '{text}', which is not a number: {error}") from error
    return number


def cards_of(record: Record) -> tuple[str, ...]:
    cards = record.fields["cards"]
    if not is_list_of(str, cards):
        raise record.mistake("'cards' must be a list of card ids, such as [weak-learner]")
    for card in cards:
        check_id("cards", card, record)
    return tuple(cards)


def numbers_of(record: Record, tolerance: float, page: Page) -> list[Answer]:
    """The first is right, and the others are typical slips."""
    if tolerance < 0:
        raise record.mistake("'tolerance' cannot be negative")
    numbers: list[Answer] = []
    for part in record.parts("numbers"):
        part.expect("value", "why")
        value = number_in(part, "value", page)
        if any(abs(value - earlier.value) <= tolerance for earlier in numbers):
            raise part.mistake(f"{value:g} is within the tolerance of an earlier value")
        shown, why = str(Num(value, digits=4)), part.text("why", page).html
        numbers.append(Answer(shown, why, is_right=not numbers, value=value))
    return numbers


def read_box(record: Record, page: Page) -> tuple[Box, Key]:
    name, say = f"{record.fields['id']}/1", page.writer("papers")
    if "options" in record.fields:
        options, key = read_options(record, "options", "text", name, page)
        return Box(name, "choice", None, options, worth=MARKS), key
    if "answer" in record.fields:
        model = Answer(None, record.text("answer", page).html)
        return Box(name, "recall", say.html("your_words"), [model], worth=MARKS), Key(None, None)
    tolerance = number_in(record, "tolerance", page)
    numbers = numbers_of(record, tolerance, page)
    within = Say("answer_within", tolerance=Verbatim(f"{tolerance:g}")) if tolerance else "answer"
    right = f"{numbers[0].value:.6g}"
    box = Box(name, "numeric", say.html(within), numbers, tolerance, MARKS)
    return box, Key((right, tolerance), right)


def read_question(record: Record, lesson: str, page: Page) -> Question:
    marked_by = next((name for name in FIELDS if name in record.fields), None)
    if marked_by is None:
        raise record.mistake(f"a question needs one of {', '.join(FIELDS)}")
    record.expect("id", "cards", "ask", marked_by, *FIELDS[marked_by], optional=("reread",))
    if "reread" in record.fields:
        reread = lesson_address(record.filled("reread", page), record.place)
        lesson = reread if reread in page.titles else lesson
    cards, ask = cards_of(record), record.text("ask", page).html
    box, key = read_box(record, page)
    title, parts = page.writer("papers").html("concept"), [Part(None, [box])]
    asks = [original(record, "ask", page)]
    return Question(record.fields["id"], lesson, title, ask, parts, edition(asks, [key]), cards)


def load_questions(page: Page, only: str | None = None) -> list[Question]:
    """The course's questions in the page's language, or those of `only` one lesson's address.

    Their formulas are still TeX.
    """
    questions = []
    for lesson, record in in_reading_order("questions", page, only):
        with noted():
            questions.append(read_question(record, lesson, page))
    return questions
