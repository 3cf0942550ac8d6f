"""The question bank in Moodle's XML format, with numeric variants from the problem generator."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from site_src.apps.practice.generator import KINDS, generate
from site_src.apps.practice.marking import TOLERANCE
from site_src.apps.practice.problem import Problem
from site_src.apps.practice.wording import statement, worked_solution
from site_src.build.page import Page
from site_src.build.study.questions import (
    ChoiceQuestion,
    NumericQuestion,
    Question,
    RecallQuestion,
    load_questions,
)
from site_src.build.study.record import CORE, topic_titles
from site_src.labs.kit import Say

VARIANTS = range(1001, 1021)  # Their problem numbers on the practice page.

Answers = Iterable[tuple[float, str]]  # Values with their feedback. The first is right.


def add_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def add_settings(parent: Element, **settings: str) -> None:
    for tag, value in settings.items():
        SubElement(parent, tag).text = value


def add_answer(question: Element, text: str, why: str, right: bool, format: str) -> Element:
    answer = add_text(question, "answer", text, fraction="100" if right else "0", format=format)
    add_text(answer, "feedback", why, format="html")
    return answer


def category(page: Page, *path: str) -> Element:
    """Moodle files the questions that follow under this. It reads "//" as a slash in a name."""
    course = f"{page.course.name} ({page.strings('worksheets')['moodle.language']})"
    names = (name.replace("/", " // ") for name in (course, *path))
    element = Element("question", type="category")
    add_text(element, "category", "/".join(["$course$", "top", *names]))
    return element


def new_question(kind: str, name: str, ask: str) -> Element:
    element = Element("question", type=kind)
    add_text(element, "name", name)
    add_text(element, "questiontext", ask, format="html")
    add_settings(element, defaultgrade="1", idnumber=name)
    return element


def numerical(name: str, ask: str, answers: Answers, tolerance: float) -> Element:
    element = new_question("numerical", name, ask)
    for place, (value, why) in enumerate(answers):
        answer = add_answer(element, f"{value:.10g}", why, place == 0, "plain_text")
        add_settings(answer, tolerance=f"{tolerance:.10g}")
    return element


def from_bank(question: Question) -> Element:
    name, ask = question.id, question.ask.html
    if isinstance(question, NumericQuestion):
        answers = ((number.value, number.why.html) for number in question.numbers)
        return numerical(name, ask, answers, question.tolerance)
    if isinstance(question, ChoiceQuestion):
        element = new_question("multichoice", name, ask)
        # The right option comes first, and Moodle does not shuffle unless told to.
        add_settings(element, single="true", shuffleanswers="true", answernumbering="abc")
        for place, option in enumerate(question.options):
            add_answer(element, option.text.html, option.why.html, place == 0, "html")
        return element
    assert isinstance(question, RecallQuestion)
    element = new_question("essay", name, ask)
    for tag in ("generalfeedback", "graderinfo"):
        add_text(element, tag, question.answer.html, format="html")
    return element


def slips_by_result(problem: Problem, key: str) -> dict[float, list[str]]:
    """What one cell comes to under each mistake. Different mistakes can end at the same number."""
    right = problem.solve()[key]
    found: dict[float, list[str]] = {}
    for name in dict.fromkeys(name for cell in problem.cells for name in cell.slips):
        result = problem.solve(name)[key]
        if abs(result - right) > 2 * TOLERANCE:
            near = next((other for other in found if abs(result - other) <= TOLERANCE), result)
            found.setdefault(near, []).append(name)
    return found


def variant(page: Page, kind: str, seed: int) -> Element:
    """Moodle cannot carry a slip forward, so only a problem's last number is asked for."""
    problem, practice = generate(kind, seed), page.writer("practice")
    last = problem.cells[-1]
    ask = practice.html(Say("ask_last", label=last.label))
    steps = "".join(f"<li>{practice.html(f'step.{name}')}</li>" for name in problem.steps)
    answers: list[tuple[float, str]]
    answers = [(problem.solve()[last.key], practice.html("verdict.right"))]
    for result, names in slips_by_result(problem, last.key).items():
        causes = (f"<p>{practice.html(f'slip.{name}')}</p>" for name in names)
        answers.append((result, f"<p>{practice.html('or')}</p>".join(causes)))
    # Moodle has none of the course's styles, but it does have Bootstrap's.
    given = statement(kind, problem, practice).replace('"numbers"', '"table table-sm w-auto"')
    given = given.replace("</small>", ":</small> ")  # A tree shows as a list: "yes: 4".
    element = numerical(
        f"{kind}-{seed}", f"{given}<p>{ask}</p><ol>{steps}</ol>", answers, TOLERANCE
    )
    add_text(element, "generalfeedback", worked_solution(problem, practice), format="html")
    return element


def bank(page: Page) -> Iterator[Element]:
    questions = load_questions(page)
    for lesson, title in topic_titles(page, questions).items():
        yield category(page, page.strings("worksheets")["moodle.core"] if lesson == CORE else title)
        yield from (from_bank(question) for question in questions if question.lesson == lesson)
    for kind in KINDS:
        topic = page.writer("practice").text(f"kind.{kind}")
        yield category(page, page.strings("worksheets")["moodle.variants"], topic)
        yield from (variant(page, kind, seed) for seed in VARIANTS)


def write_moodle_export(page: Page, site: Path) -> None:
    quiz = Element("quiz")
    quiz.extend(bank(page))
    indent(quiz)
    path = site / page.url / f"moodle-{page.language}.xml"
    ElementTree(quiz).write(path, encoding="UTF-8", xml_declaration=True)
