"""Links, versions and marks, which the exam, the homework and the worksheets share."""

from dataclasses import replace
from statistics import fmean

import pytest

from site_src.apps.papers.marker import earned, mark_paper, meant
from site_src.apps.papers.paper import Entry, Paper, read_paper, set_paper
from site_src.apps.papers.question import Answer, Box
from site_src.apps.papers.question_bank import read_bank
from site_src.apps.papers.renderer import Renderer
from site_src.apps.practice import KINDS
from site_src.labs.kit import InputError
from tests.apps.papers.small_question_bank import LEAF, choice, small_bank, soup, writer
from tests.classroom import version_of

BANK = read_bank(small_bank())
IDS = ["problem.residuals", "leaf", "share", "derivation.start"]
PAPER = set_paper(IDS[::-1], 7, BANK, " Week 3:  A&B? ")
LINK = f"https://example.org/course/homework/?{PAPER.query}"
VERSION = version_of("CS1", PAPER, BANK)


def marks_of(answers):
    return mark_paper(VERSION, answers, writer("exam"))


def test_a_paper_keeps_the_banks_order_and_editions():
    assert PAPER.title == "Week 3: A&B?"
    editions = ["leaf:e1.a.b", "share:e2.a.b", "derivation.start:e3.a.b"]
    assert [*map(str, PAPER.entries)] == [IDS[0], *editions]


@pytest.mark.parametrize(
    "link",
    [
        PAPER.query,
        f"{LINK}#top",
        f"Homework (due Friday): <{LINK}>.",
        f"{LINK[:70]}\r\n{LINK[70:]}",
        LINK.replace("&", "&amp;"),
        LINK.replace(",", "%2C") + "&fbclid=x",
    ],
)
def test_a_link_survives_being_sent(link):
    assert read_paper(link) == PAPER


def test_a_link_that_is_cut_short_or_edited_is_never_another_paper():
    for link in [*(LINK[:end] for end in range(len(LINK))), LINK.replace("seed=7", "seed=8")]:
        with pytest.raises(InputError):
            read_paper(link)
    with pytest.raises(InputError, match="newer_link"):
        read_paper(LINK.replace("paper.v=2", "paper.v=3"))


def test_a_seed_keeps_its_students_problems():
    """Homework that is out, and sheets that were printed before an update, depend on this."""
    paper = Paper(1, (Entry("problem.round"), Entry("problem.log-loss")))
    assert [item.seed for item in version_of("CS101", paper, BANK).values()] == [506475, 376929]


def test_the_order_of_options_varies_by_student_and_owes_nothing_to_the_record():
    def order(identity, bank):
        form = soup(Renderer(writer("exam")).paper(version_of(identity, PAPER, bank)))
        return tuple(field["value"] for field in form.select('[name="leaf/1"]'))

    turned = read_bank(small_bank(replace(LEAF, parts=[choice("leaf/1", "most", "sum", "mean")])))
    assert len({order(str(roll), BANK) for roll in range(40)}) == 6
    assert all(order(str(roll), BANK) == order(str(roll), turned) for roll in range(5))


def test_a_slip_costs_one_mark_and_is_named():
    y = version_of("CS1", PAPER, BANK)[1].problem.columns["y"]
    start = fmean(y) + 1
    answers = {f"{IDS[0]}/r.{row}": str(each - start) for row, each in enumerate(y, 1)}
    answers |= {f"{IDS[0]}/F0": str(start), f"{IDS[0]}/sse": str(sum((v - start) ** 2 for v in y))}
    marks = marks_of(answers)
    verdicts = [marks[box.name].verdict for box in VERSION[1].boxes]
    assert verdicts == ["wrong", *["carried"] * (len(y) + 1)]
    assert earned(VERSION[1].boxes, marks) == len(y) + 1
    flipped = marks_of({f"{IDS[0]}/r.1": str(fmean(y) - y[0])})[f"{IDS[0]}/r.1"]
    assert "Flipped sign" in flipped.mistake


def test_a_paper_of_zeros_earns_only_what_is_right_by_luck():
    version = version_of("CS1", Paper(1, tuple(Entry(f"problem.{k}") for k in KINDS)), BANK)
    for question in version.values():
        zeros = {box.name: "0" if n else "0.0" for n, box in enumerate(question.boxes)}
        lucky = sum(abs(value) < 0.01 for value in question.problem.solve().values())
        assert earned(question.boxes, mark_paper({1: question}, zeros, writer("exam"))) == lucky


def test_a_quiz_holds_the_markers_word_on_each_foreseen_answer():
    quiz = soup(Renderer(writer("exam"), "quiz").paper({2: VERSION[2], 3: VERSION[3]}))
    given = {
        each.get("data-option") or each.get("data-span"): (each["data-gives"], each.text)
        for each in quiz.select("[data-gives]")
    }
    assert given == {
        "mean": ("right", "Right"),
        "sum": ("wrong", "Not quite.Why sum."),
        "most": ("wrong", "Not quite.Why most."),
        "24.499999999 25.500000001": ("right", "Right"),
        "74.499999999 75.500000001": ("wrong", "Not quite.The rest."),
        None: ("wrong", "Not quite."),
    }


@pytest.mark.parametrize("form", ["blank", "printed"])
def test_an_unmarked_paper_gives_no_answer_away(form):
    paper = soup(Renderer(writer("exam"), form).paper(VERSION))
    assert len(paper.select("[data-answer]")) == len(VERSION[1].boxes) + 4
    assert not paper.select("[data-gives], .model-answer, details")
    assert "Why" not in paper.text


@pytest.mark.parametrize(
    ("box", "text", "verdict", "marks", "mistake"),
    [
        ("leaf/1", "mean", "right", 2, ""),
        ("leaf/1", "sum", "wrong", 0, "A leaf?✗ SumWhy sum."),
        ("leaf/1", "0", "unreadable", 0, ""),
        ("share/1", "25,5", "right", 2, ""),
        ("share/1", "25 %", "right", 2, ""),
        ("share/1", "25.51", "wrong", 0, ""),
        ("share/1", "150/2", "wrong", 0, "A share?✗ 75The rest."),
        ("share/1", "a quarter", "unreadable", 0, ""),
        ("share/1", " ", "blank", 0, ""),
        ("derivation.start/2", "average", "right", 1, ""),
    ],
)
def test_concepts_and_derivations(box, text, verdict, marks, mistake):
    marked = marks_of({box: text})
    got = sum(earned(question.boxes, marked) for question in VERSION.values())
    assert (marked[box].verdict, got, soup(marked[box].mistake).text) == (verdict, marks, mistake)


def test_typed_markup_stays_text_and_any_number_can_be_marked(language):
    version, say = version_of("CS1", PAPER, BANK), writer("exam", language)
    boxes = [field["name"] for field in soup(Renderer(say).paper(version)).select("input")]
    for text in ("<img src=x>", "1e308", "-1e308", "1e-320", "0", "{n}"):
        answers = dict.fromkeys(boxes, text)
        shown = soup(
            Renderer(say, "marked", answers, mark_paper(version, answers, say)).paper(version)
        )
        assert text in shown.text
        assert not shown.select("img")


def test_a_number_matches_within_the_tolerance_including_its_edge():
    known = [Answer("a", value=0.55), Answer("b", is_right=False, value=0.45)]
    box = Box("box", "numeric", None, known, tolerance=0.01)
    found = [meant(box, text) for text in ("0.55", "0.56", "0.54", "0.561", "0.45", "-0.55")]
    assert [each and each.text for each in found] == ["a", "a", "a", None, "b", None]
