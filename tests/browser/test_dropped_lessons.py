"""One small course, without the first worked example, classification, AdaBoost and XGBoost."""

from xml.etree.ElementTree import parse

import pytest
from playwright.sync_api import expect

from site_src.apps.papers.composing import compose
from site_src.apps.papers.marker import mark_paper, total
from site_src.apps.papers.paper import read_paper, set_paper
from site_src.apps.papers.question import worth
from site_src.apps.papers.question_bank import read_bank
from site_src.build.study.question_bank import bank_json, load_bank
from tests.apps.papers.small_question_bank import writer
from tests.browser.study import action, backup_of, restore
from tests.build.study_content import lessons_page
from tests.forks import broken_links, edit, fork, read_page
from tests.harness import build_site, serving, wait_for_widgets

pytestmark = [pytest.mark.sweep, pytest.mark.starts_python]

LESSONS = ["examples/shrinkage", "examples/multiclass", "recap"]
TOOLS = ["practice", "derive", "exam", "marking", "worksheets", "lectures", "handout"]
TOOLS += ["readiness", "cards"]
KINDS = ["round", "ensemble", "softmax", "mean"]

# A course's own kind, written as the first release's manual says. It names no lesson.
OWN_KIND = """
from site_src.apps.practice.problem import Cell


def mean(dice):
    other = {"median_for_mean": lambda _: 3}
    cell = Cell("F0", lambda _: 5, lambda _: "the mean of 2, 3 and 10", {}, other_slips=other)
    return Problem({}, {"y": [2, 3, 10]}, {"mean": [cell]})


KINDS["mean"] = mean
"""


def build_course(folder):
    nav = "".join(f"  - {name}.md\n" for name in ("index", *LESSONS, *TOOLS))
    project = fork(folder / "project", f"nav:\n{nav}")
    (project / "course.yml").write_text("languages: English\nteacher: Dr <Rao>\nversion: 1\n")
    edit(project / "site_src/apps/practice/generator.py", r"\Z", OWN_KIND)
    content = project / "site_src/content"
    edit(content / "strings/practice.yml", r"\Z", "kind.mean: A mean\nstatement.mean: Find it.\n")
    edit(content / "questions/why.yml", r"\Z", "- {id: unfinished, ask: No answer yet}\n")
    return build_site(folder / "site", project)


@pytest.fixture(scope="module")
def site(build_once):
    return build_once("dropped-lessons", build_course)


@pytest.fixture
def host(site):
    with serving({"/course/": site}) as host:
        yield host


@pytest.fixture(scope="module")
def banks(site):
    """From before the lessons were dropped, and after."""
    before = bank_json(load_bank(lessons_page()))
    return read_bank(before), read_bank((site / "question-bank.json").read_text("utf-8"))


def values(site, address, selector):
    return [each["value"] for each in read_page(site, address).select(selector)]


def test_only_the_problems_of_kept_lessons_are_offered(site, banks):
    assert values(site, "practice/", "[name=kind] option") == KINDS
    assert values(site, "worksheets/", "[name=kinds]") == KINDS
    questions = parse(site / "worksheets/moodle-en.xml").iterfind("question/name/text")
    names = {name.text for name in questions}
    assert {name[:-5] for name in names if name.endswith("-1001")} == set(KINDS)

    before, after = banks
    gone = {name for name, lesson in before.offered() if lesson.rstrip("/") not in LESSONS}
    gone = {name for name in gone if not name.startswith("core-")}
    assert {"problem.adaboost", "derivation.split-gain"} < gone
    drawn = {entry.id for entry in compose(60, before.topics, 1, after.with_written())[0].entries}
    planned = read_page(site, "readiness/").article.decode()
    assert gone.isdisjoint({*names, *drawn, *values(site, "marking/", "[name=items]")})
    assert [name for name in gone if f"question-{name}" in planned] == []


def test_homework_that_is_out_is_dealt_and_marked_as_before(banks):
    before, after = banks
    concept = next(q.id for q in before.questions.values() if q.lesson == "examples/adaboost/")
    link = set_paper(["problem.gain", concept, "derivation.adaboost-alpha"], 7, before).query
    say, paper = writer("marking"), read_paper(link)
    then, now = (paper.version("cs101", bank, say) for bank in banks)
    answers = {box.name: box.right.id or box.right.text for q in then.values() for box in q.boxes}
    assert len(now) == 3
    assert paper.edited(after) == []
    assert total(now, mark_paper(now, answers, say)) == worth(then)


def test_no_line_leads_to_a_dropped_lesson(site):
    assert broken_links(site) == []
    assert "Next, see" not in read_page(site, "examples/shrinkage/").article.text
    boxes = [box.text[:-1] for box in read_page(site, "recap/").select(".formula-sheet h3")]
    assert boxes == ["Gradient boosting", "Trees and leaves", "Many classes", "Tuning"]

    plan = read_page(site, "lectures/").article
    assert [heading.text.removesuffix("¶") for heading in plan("h2")] == [
        "1. Gradient descent in function space",
        "2. Overfitting and revision",
    ]
    assert [row.a["href"] for row in plan.select("tbody tr")] == [
        "../examples/shrinkage/?present",
        "../marking/#mark",
        "../recap/?present",
    ]
    assert all(item.a for item in plan("li"))
    assert [a["href"].partition("?")[2] for a in plan.select("li a[href*='=']")] == [
        "practice.kind=round",
        "handout.lessons=examples/shrinkage/",
        "handout.lessons=recap/",
    ]


def test_a_link_to_a_dropped_topic_says_so(page):
    note = page.get_by_text("not part of this course. Choose")
    page.goto("derive/?derive.topic=adaboost-alpha")
    expect(note).to_be_visible()
    expect(page.locator("[data-derivation]:visible")).to_have_count(0)
    for address in ("exam/?exam.topics=examples/adaboost/", "handout/?handout.lessons=why/"):
        page.goto(address)
        expect(note).to_be_visible()

    page.goto("practice/?practice.kind=adaboost")
    expect(note).to_be_visible()
    expect(page.locator("[data-problem]")).to_be_hidden()
    page.locator("[name=kind]").select_option("mean")
    expect(page.locator("[data-problem]")).to_contain_text("Find it.")
    expect(note).to_be_hidden()
    page.locator("[name=F0]").fill("3")
    page.keyboard.press("Enter")
    expect(page.locator('[data-answer="F0"]')).to_contain_text("median")


def test_what_is_printed_names_the_teacher(site, page):
    assert "Dr <Rao>" in read_page(site, "handout/").select_one(".handout-cover").text
    page.goto("worksheets/")
    wait_for_widgets(page)
    page.fill("[name=rolls]", "7")
    for made, part in (("sheets", ".sheet"), ("key", "[data-paper]:has(.sheet-key)")):
        action(page, made).click()
        expect(page.locator(part)).to_contain_text("Gradient Boosting · Dr <Rao>")


def test_work_that_was_begun_on_a_dropped_lesson(page, banks):
    query = "minutes=15&seed=4&topics=examples%2Fadaboost%2F"
    paper = set_paper(["derivation.adaboost-alpha"], 4, banks[0]).query
    blank = {"at": 1, "answers": {}, "editions": {}, "checks": [], "help": [], "order": []}
    sitting = blank | {"paper": paper, "minutes": 15, "ends": 4 * 10**12}
    attempts = {f"exam.{query}": [sitting], "problem.adaboost.5": [blank]}
    page.goto("cards/")
    restore(page, backup_of(attempts=attempts))

    page.goto("exam/?exam.minutes=15&exam.seed=4&exam.topics=examples/adaboost/")
    expect(page.locator('[data-answers] [data-item="derivation.adaboost-alpha"]')).to_be_visible()
    page.goto("practice/")
    expect(page.locator("[data-practice]")).to_have_attribute("data-state", "live")
    expect(page.locator("[data-problem]")).to_have_attribute("data-kind", "round")
