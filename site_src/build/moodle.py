"""The question bank in Moodle's XML format, with numeric variants from the problem generator."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import htpy as h
from htpy import Node

from site_src.apps.papers.examiner import TOLERANCE, rounding_error
from site_src.apps.papers.problems import problem_question
from site_src.apps.papers.question import Answer, Box, Question
from site_src.apps.practice import Problem
from site_src.build.dropped import problem_kinds
from site_src.build.page import Page
from site_src.build.study.questions import load_questions
from site_src.build.study.record import CORE, topic_titles
from site_src.labs.kit import Say
from site_src.labs.kit.elements import markup

VARIANTS = range(1001, 1021)  # Their problem numbers on the practice page.


def as_html(node: Node) -> str:
    return str(markup(node))  # Not Markup, whose `replace` would escape again.


def add_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def add_settings(parent: Element, **settings: str) -> None:
    for tag, value in settings.items():
        SubElement(parent, tag).text = value


def add_answer(question: Element, text: str, foreseen: Answer, format: str) -> Element:
    fraction = "100" if foreseen.is_right else "0"
    answer = add_text(question, "answer", text, fraction=fraction, format=format)
    add_text(answer, "feedback", as_html(foreseen.why), format="html")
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


def exported(name: str, ask: str, box: Box) -> Element:
    if box.kind == "recall":
        element = new_question("essay", name, ask)
        for tag in ("generalfeedback", "graderinfo"):
            add_text(element, tag, as_html(box.right.why), format="html")
    elif box.kind == "choice":
        element = new_question("multichoice", name, ask)
        # The right option comes first, and Moodle does not shuffle unless told to.
        add_settings(element, single="true", shuffleanswers="true", answernumbering="abc")
        for option in box.answers:
            add_answer(element, as_html(option.text), option, "html")
    else:
        element = new_question("numerical", name, ask)
        for number in box.answers:
            answer = add_answer(element, f"{number.value:.10g}", number, "plain_text")
            add_settings(answer, tolerance=f"{box.tolerance:.10g}")
    return element


def from_bank(question: Question) -> Element:
    return exported(question.id, as_html(question.statement), question.boxes[0])


def slips_by_result(problem: Problem, key: str, tolerance: float) -> dict[float, list[str]]:
    """What one cell comes to under each mistake. Different mistakes can end at the same number."""
    right = problem.solve()[key]
    found: dict[float, list[str]] = {}
    for name in dict.fromkeys(name for cell in problem.cells for name, _ in cell.every_slip):
        result = problem.solve(name)[key]
        if abs(result - right) > 2 * tolerance:
            near = next((other for other in found if abs(result - other) <= tolerance), result)
            found.setdefault(near, []).append(name)
    return found


def variant(page: Page, kind: str, seed: int) -> Element:
    """Moodle cannot follow a reader's own numbers, so only a problem's last one is asked for.

    Its tolerance leaves room for keeping two decimals all the way there.
    """
    say = page.writer("practice")
    question = problem_question(kind, seed, say)
    assert question.problem
    last, box = question.problem.cells[-1], question.boxes[-1]
    tolerance = max(TOLERANCE, round(rounding_error(question.problem, last.key) + 0.001, 3))
    answers = [replace(box.right, why=say.html("papers.verdict.right"))]
    for result, names in slips_by_result(question.problem, last.key, tolerance).items():
        causes = (h.p[say.html(f"slip.{name}")] for name in names)
        why = markup(h.p[say.html("or")]).join(causes)
        answers.append(Answer(None, why, is_right=False, value=result))
    steps = h.ol[[h.li[part.heading] for part in question.parts]]
    ask = as_html([question.statement, h.p[say.html(Say("ask_last", label=last.label))], steps])
    # Moodle has none of the course's styles, but it does have Bootstrap's.
    ask = ask.replace('"numbers"', '"table table-sm w-auto"')
    ask = ask.replace("</small>", ":</small> ")  # A tree shows as a list: "yes: 4".
    element = exported(f"{kind}-{seed}", ask, replace(box, answers=answers, tolerance=tolerance))
    add_text(element, "generalfeedback", as_html(question.solution), format="html")
    return element


def bank(page: Page) -> Iterator[Element]:
    questions = load_questions(page)
    for lesson, title in topic_titles(page, questions).items():
        yield category(page, page.strings("worksheets")["moodle.core"] if lesson == CORE else title)
        yield from (from_bank(question) for question in questions if question.lesson == lesson)
    for kind in problem_kinds(page):
        topic = page.writer("practice").text(f"kind.{kind}")
        yield category(page, page.strings("worksheets")["moodle.variants"], topic)
        yield from (variant(page, kind, seed) for seed in VARIANTS)


def write_moodle_export(page: Page, site: Path) -> None:
    quiz = Element("quiz")
    quiz.extend(bank(page))
    indent(quiz)
    path = site / page.url / f"moodle-{page.language}.xml"
    ElementTree(quiz).write(path, encoding="UTF-8", xml_declaration=True)
