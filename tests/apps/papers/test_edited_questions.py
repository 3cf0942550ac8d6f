"""Homework while its questions are being edited, from the records to the gradebook."""

import csv
import json
from base64 import b64encode
from dataclasses import replace

import pytest

from site_src.apps.papers.answer_file import read_work
from site_src.apps.papers.pages import homework, marking
from site_src.apps.papers.paper import Entry, set_paper
from site_src.apps.papers.question_bank import read_bank
from site_src.build.study.question_bank import bank_json, load_bank
from tests.apps.papers.small_question_bank import attempt, soup, writer
from tests.apps.papers.test_exam import course_bank
from tests.build.study_content import cards_page, use_content
from tests.classroom import answer_file, answers_of
from tests.harness import ROOT

MEAN, SUM, MOST = (f"    - {{text: The {name}, why: So}}\n" for name in ("maen", "sum", "most"))
LEAF = f"- id: leaf\n  cards: []\n  ask: What is the maen in a laef\n  options:\n{MEAN}{SUM}{MOST}"
HALF = "- {id: half, cards: [], ask: Hlaf of 8, tolerance: 0, numbers: [{value: 4, why: So}]}\n"
RECORDS = LEAF + HALF
NAMED = RECORDS.replace("{text: The maen", "{id: mean, text: The maen")
REWRITTEN = RECORDS.replace("of 8", "of 6").replace("value: 4", "value: 3")
TYPOS = [("laef", "leaf"), ("The maen", "The mean"), ("maen", "mean"), ("Hlaf", "Half")]


@pytest.fixture
def deploy(monkeypatch, tmp_path_factory):
    def bank(records):
        use_content(monkeypatch, tmp_path_factory.mktemp("content"), {"questions/why.yml": records})
        return bank_json(load_bank(cards_page()))

    return bank


def paper_on(bank):
    return set_paper(["leaf", "half"], 1, read_bank(bank))


def sat(paper, bank, roll="1", choice=0):
    """An attempt that was made on this `bank`."""
    questions = read_bank(bank)
    editions = {name: question.edition for name, question in questions.questions.items()}
    answers = answers_of(roll, paper, questions, choice=choice)
    return attempt(paper.query, answers, editions, roll=roll)


def marked(paper, bank, *files, **decisions):
    """Each student's marks, and the notes on the questions."""
    uploads = [{"name": "a", "size": len(f), "data": b64encode(f).decode()} for f in files]
    form = {"link": paper.query, "files": uploads} | decisions
    reply = marking.mark_class(form, bank, writer("marking"))
    rows = csv.DictReader(reply["downloads"]["gradebook"]["text"].splitlines())
    notes = [note.span.text for note in soup(reply["html"]).select(".notice")]
    return [f"{row['marks']}/{row['out_of']}" for row in rows], notes


def handed(paper, work):
    return answer_file(work["roll"], paper, work["answers"], editions=work["editions"])


@pytest.mark.parametrize("records", [RECORDS, NAMED], ids=["no ids", "ids"])
@pytest.mark.parametrize("mend", TYPOS, ids=str)
def test_a_mended_typo_costs_nobody_the_question(deploy, records, mend):
    before, after = deploy(records), deploy(records.replace(*mend))
    paper = paper_on(before)
    works = [sat(paper, before), sat(paper, after, "2"), sat(paper, before, "3", choice=1)]
    marks, (note,) = marked(paper, after, *(handed(paper, work) for work in works))
    assert marks == ["4/4", "4/4", "2/4"]
    assert "still counts for everyone" in note


@pytest.mark.parametrize("mend", TYPOS, ids=str)
def test_an_update_keeps_the_answers_and_names_the_question(deploy, mend):
    before, after = deploy(RECORDS), deploy(RECORDS.replace(*mend))
    posed = homework.pose(sat(paper_on(before), before), True, after, writer("homework"))
    page = soup(posed["html"])
    chosen = page.select_one(f'[value="{posed["answers"]["leaf/1"]}"]')
    assert chosen.parent.span.text in ("The maen", "The mean")
    assert posed["answers"]["half/1"] == "4.0"
    assert page.select_one(".notice").text.startswith(f"Question {1 + ('Half' in mend)}: edited")


def test_a_mended_key_is_the_one_that_marks(deploy):
    before, after = deploy(RECORDS), deploy(RECORDS.replace(MEAN + SUM, SUM + MEAN))
    paper = paper_on(before)
    files = [handed(paper, sat(paper, before, str(n + 1), choice=n)) for n in range(3)]
    assert marked(paper, after, *files)[0] == ["2/4", "4/4", "2/4"]


def test_a_reworded_option_is_never_taken_for_the_one_now_in_its_place(deploy):
    mended = SUM + MEAN.replace("maen", "median")
    before, after = deploy(RECORDS), deploy(RECORDS.replace(MEAN + SUM, mended))
    paper = paper_on(before)
    work = sat(paper, before)
    assert homework.pose(work, True, after, writer("homework"))["answers"]["leaf/1"] == ""
    assert marked(paper, after, handed(paper, work))[0] == ["2/2"]


def test_nobody_is_marked_on_a_question_that_they_never_saw(deploy):
    before, after = deploy(RECORDS), deploy(REWRITTEN)
    paper = paper_on(before)
    early, late = handed(paper, sat(paper, before)), handed(paper, sat(paper, after, "2"))
    marks, (note,) = marked(paper, after, early, late)
    assert marks == ["2/2", "2/2"]
    assert note.startswith("Question 2: edited so much that earlier answers may not fit, so it is")
    assert marked(paper, after, early, late, counted={"2": True})[0] == ["2/4", "4/4"]
    assert marked(paper, after, late)[0] == ["4/4"]
    assert marked(paper, after, late, counted={"2": False})[0] == ["2/2"]


@pytest.mark.parametrize(("mend", "marks"), [(TYPOS[0], "4/4"), (TYPOS[1], "2/2")], ids=str)
def test_a_first_version_file_loses_nothing_by_an_option_that_was_reworded(deploy, mend, marks):
    """It knows an option by its words alone, and its link has only the first hash of an edition."""
    before, after = deploy(RECORDS), deploy(RECORDS.replace(*mend))
    paper = paper_on(before)
    answers = sat(paper, before)["answers"]
    answers["leaf/1"] = answers["leaf/1"].partition(".")[0]
    paper = replace(paper, entries=tuple(Entry(e.id, e.edition[:4]) for e in paper.entries))
    assert marked(paper, after, answer_file("1", paper, answers))[0] == [marks]


def test_a_blank_answer_takes_no_question_from_the_class(deploy):
    before, after = deploy(RECORDS), deploy(REWRITTEN)
    paper = paper_on(before)
    files = handed(paper, sat(paper, after)), answer_file("2", paper, {}, editions={})
    assert marked(paper, after, *files)[0] == ["4/4", "0/4"]


@pytest.mark.parametrize("held", [RECORDS.replace("value: 4", "value: 5"), LEAF])
def test_a_class_is_not_marked_from_a_copy_that_may_be_older_than_the_link(deploy, held):
    current = deploy(RECORDS)
    paper = paper_on(current)
    assert marked(paper, current, handed(paper, sat(paper, current)), is_latest=False)[0] == ["4/4"]
    form = {"link": paper.query, "files": [], "is_latest": False}
    refused = marking.mark_class(form, deploy(held), writer("marking"))["error"]
    assert refused["message"].startswith("Question 2: your saved copy differs")


def test_one_file_cannot_take_a_question_from_the_class(deploy):
    before, after = deploy(RECORDS), deploy(RECORDS.replace("Hlaf", "Half"))
    paper = paper_on(before)
    claims = sat(paper, before) | {"editions": {"half": "0000.000.000"}}
    assert marked(paper, after, handed(paper, claims))[0] == ["4/4"]


def test_a_question_that_has_gone_is_named_and_left_out(deploy):
    before, after = deploy(RECORDS), deploy(LEAF)
    paper, added = paper_on(before), deploy(HALF.replace("half", "new") + RECORDS)
    work = sat(paper, before)
    marks, (note,) = marked(paper, after, handed(paper, work))
    assert (marks, note.split(",")[0]) == (["2/2"], "Question 2: no longer in the course")
    assert "Question 2: not in" in homework.pose(work, True, after, writer("homework"))["html"]
    assert marked(paper, added, handed(paper, work)) == (["4/4"], [])


def test_a_copy_that_may_be_older_than_the_link_withholds_the_question(deploy, language):
    held, paper = deploy(RECORDS), paper_on(deploy(REWRITTEN))
    say = writer("homework", language)
    page = soup(homework.pose(attempt(paper.query, roll="1"), False, held, say)["html"])
    assert [each["data-item"] for each in page.select("[data-item]")] == ["leaf"]
    assert "update" in page.select_one(".notice").text


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_file_is_marked_whole_on_todays_course(version):
    """Each starts from the median and slips nowhere else: 6 of 7. One concept of two is right."""
    data = (ROOT / f"tests/fixtures/homework-v{version}.json").read_bytes()
    assert marked(read_work(data).paper, bank_json(course_bank()), data)[0] == ["8/11"]


def test_every_option_of_a_released_paper_still_has_its_id():
    """Answer files hold these ids. Reword an option freely, and leave its `id` alone."""
    released = json.loads((ROOT / "tests/fixtures/options-v1.json").read_bytes())
    boxes = {box.name: box for each in course_bank().questions.values() for box in each.boxes}
    for name, ids in released.items():
        assert name not in boxes or all(map(boxes[name].option, ids.split())), name
    assert len(released.keys() & boxes.keys()) > 50
