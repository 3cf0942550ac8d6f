"""The export against Moodle's documented XML format, and the fields that its importer reads."""

import math
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from site_src.apps.practice.generator import generate
from site_src.build.moodle import VARIANTS, write_moodle_export
from site_src.build.page import Course, Page
from site_src.build.study.questions import load_questions
from tests.apps.papers.students import CUTS, ROUNDS, work
from tests.harness import HOMES, addresses

SHARED = {"name", "questiontext", "generalfeedback", "defaultgrade", "idnumber"}
READ_BY_MOODLE = {
    "category": {"category"},
    "essay": SHARED | {"graderinfo"},
    "multichoice": SHARED | {"single", "shuffleanswers", "answernumbering", "answer"},
    "numerical": SHARED | {"answer"},
}


@pytest.fixture(scope="module", params=HOMES)
def exported(request, tmp_path_factory):
    titles = {address: f"Lesson {n}" for n, address in enumerate(addresses())}
    page = Page(Course("AI/ML & <more>", tuple(HOMES)), request.param, "", titles)
    folder = tmp_path_factory.mktemp("moodle")
    write_moodle_export(page, folder)
    return page, (folder / f"moodle-{request.param}.xml").read_bytes()


@pytest.fixture
def quiz(exported):
    return ElementTree.fromstring(exported[1])


def of_type(quiz, kind):
    found = quiz.findall(f"question[@type='{kind}']")
    assert found
    return found


def test_the_file_has_the_documented_shape(exported, quiz):
    assert re.match(rb"<\?xml version=.1\.0. encoding=.UTF-8.\?>\n<quiz>", exported[1])
    assert quiz[0].get("type") == "category"
    for question in quiz:
        assert question.tag == "question"
        assert {child.tag for child in question} <= READ_BY_MOODLE[question.get("type")]
        if question.get("type") != "category":
            assert 0 < len(question.findtext("name/text")) <= 100
            assert question.findtext("questiontext[@format='html']/text")
    # HTML must be escaped: the importer refuses a <text> that holds elements.
    assert all(text.text and not len(text) for text in quiz.iter("text"))
    assert max(Counter(number.text for number in quiz.iter("idnumber")).values()) == 1


def test_a_slash_in_a_name_does_not_start_a_category(quiz):
    for question in of_type(quiz, "category"):
        context, top, course, *rest = re.split("(?<!/)/(?!/)", question.findtext("category/text"))
        assert (context, top) == ("$course$", "top")
        assert course.startswith("AI // ML & <more> (")
        assert len(rest) in (1, 2)


def test_marked_questions_have_one_right_answer_and_feedback_on_all(quiz):
    for question in of_type(quiz, "multichoice") + of_type(quiz, "numerical"):
        right, *wrong = answers = question.findall("answer")
        assert right.get("fraction") == "100"
        assert all(answer.get("fraction") == "0" for answer in wrong)
        assert all(answer.findtext("feedback/text") for answer in answers)
    for question in of_type(quiz, "multichoice"):
        assert question.findtext("single") == question.findtext("shuffleanswers") == "true"


def test_no_slip_falls_within_the_tolerance_of_the_right_number(quiz):
    for question in of_type(quiz, "numerical"):
        right, *slips = (float(answer.findtext("text")) for answer in question.findall("answer"))
        tolerance = float(question.findtext("answer/tolerance"))
        assert math.isfinite(right)
        assert all(abs(slip - right) > tolerance for slip in slips)


def test_every_question_of_the_course_is_there_with_its_maths_as_tex(exported, quiz):
    asked = {each.findtext("name/text"): each.findtext("questiontext/text") for each in quiz}
    assert {question.id for question in load_questions(exported[0])} < asked.keys()
    assert r"\(\nu\)" in asked["core-rate-trade-off"]


def test_a_variant_is_answered_by_the_table_that_it_shows(quiz):
    variants = [each for each in quiz if each.findtext("name/text", "").startswith("log-loss-10")]
    assert len({each.findtext("questiontext/text") for each in variants}) == 20
    for question in variants:
        table = BeautifulSoup(question.findtext("questiontext/text"), "html.parser")
        y, F = (float(cell.text.replace("−", "-")) for cell in table.select("td:last-child"))
        assert float(question.findtext("answer/text")) == pytest.approx(y / (1 + math.exp(y * F)))
        slips = [float(answer.findtext("text")) for answer in question.findall("answer")[1:]]
        assert pytest.approx(y / (1 + math.exp(-y * F))) in slips


def test_a_variant_is_answered_by_its_trees_read_as_plain_lists(quiz):
    question = quiz.find("question[idnumber='ensemble-1001']")
    shown = BeautifulSoup(question.findtext("questiontext/text").replace("−", "-"), "html.parser")
    F0, nu, *row = map(float, re.findall(r"= (\d+(?:\.\d+)?)", shown.p.text))
    for node in shown.select(".tree > li"):
        while node.ul:
            feature, threshold = re.match(r"x(.) ≤ (\d+)", node.span.text).groups()
            answer = (
                r"(yes|haan): " if row["₁₂".index(feature)] <= int(threshold) else r"(no|nahi): "
            )
            (node,) = (li for li in node.ul.children if re.match(answer, li.text, re.I))
        F0 += nu * float(node.span.text)
    assert float(question.findtext("answer/text")) == pytest.approx(F0)


@pytest.mark.parametrize("kind", ["adaboost", "softmax", "newton"])
def test_a_variant_accepts_two_decimals_kept_at_every_step(quiz, kind):
    for seed in VARIANTS:
        right = quiz.find(f"question[idnumber='{kind}-{seed}']/answer")
        problem = generate(kind, seed)
        for keep in (ROUNDS, CUTS):
            miss = work(kind, problem, keep)[problem.cells[-1].key] - float(right.findtext("text"))
            assert abs(miss) <= float(right.findtext("tolerance")) < 0.04
