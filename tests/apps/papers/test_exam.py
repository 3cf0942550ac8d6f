from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from site_src.apps.papers.composing import compose
from site_src.apps.papers.pages import exam, homework, setting, worksheets
from site_src.apps.papers.paper import read_paper, set_paper
from site_src.apps.papers.question_bank import read_bank
from site_src.build.selection import pages_in
from site_src.build.study.question_bank import bank_json, load_bank
from tests.apps.papers.small_question_bank import (
    LEAF,
    LOSSES,
    SHARE,
    START,
    attempt,
    small_bank,
    soup,
    writer,
)
from tests.build.study_content import cards_page
from tests.harness import CONFIG


@cache
def course_bank():
    lessons = [page.replace(".md", "/") for page in pages_in(CONFIG["nav"])]
    return load_bank(cards_page(titles={lesson: lesson for lesson in lessons}))


def sorts(paper):
    return Counter(entry.id.rpartition(".")[0] for entry in paper.entries)


@pytest.mark.parametrize(
    ("minutes", "problems", "written", "derivations", "concepts"),
    [(15, 1, 0, 1, 2), (30, 1, 1, 1, 6), (60, 3, 1, 2, 12)],
)
def test_a_paper_mixes_and_spreads_its_questions(minutes, problems, written, derivations, concepts):
    bank = course_bank().with_written()
    mix = {"problem": problems, "written": written, "derivation": derivations, "": concepts}
    lessons, papers = dict(bank.offered()), set()
    for seed in range(10):
        paper, allowed = compose(minutes, bank.topics, seed, bank)
        assert sorts(paper) == Counter(mix)
        assert allowed == minutes
        assert len({lessons[entry.id] for entry in paper.entries}) >= min(len(paper.entries), 15)
        papers.add(paper.entries)
    assert len(papers) == 10


def test_every_question_of_the_course_can_earn_full_marks():
    bank = course_bank()
    text = bank_json(bank)
    for name, _ in bank.offered():
        paper = set_paper([name], 3, bank)
        (question,) = paper.version("", bank, writer("exam")).values()
        answers = {box.name: box.right.id or box.right.text for box in question.boxes}
        reply = exam.hand_in(attempt(paper.query, answers), "/", text, writer("exam"))
        assert reply["outcomes"] == {name: True}


def written_paper():
    return set_paper(["problem.round", "written.adaboost"], 3, course_bank().with_written()).query


def test_a_written_answer_shows_its_scheme_only_once_handed_in_and_ticks_earn_marks():
    bank, say = bank_json(course_bank()), writer("exam")
    posed = soup(exam.pose(attempt(written_paper(), minutes=14), bank, say)["html"])
    asked = posed.select_one('[data-item="written.adaboost"]')
    assert "neat diagram" in asked.text
    assert not asked.select("input, svg, [data-answer]")
    ticks = {"written.adaboost/vote": "on", "written.adaboost/alpha": "on"}
    reply = exam.hand_in(attempt(written_paper(), ticks), "/", bank, say)
    result = soup(reply["html"])
    assert {tick["name"] for tick in result.select("input[checked]")} == ticks.keys()
    assert result.select_one('[data-key="earned"]').text == "2"
    assert "2 / 5" in [cell.text for cell in result.select(".study-table td")]
    assert reply["outcomes"] == {}


def test_homework_and_worksheets_never_deal_a_written_answer():
    bank, paper = bank_json(course_bank()), written_paper()
    assert "error" in setting.make_link(["written.adaboost"], "1", "", bank, writer("setting"))
    posed = homework.pose(attempt(paper, roll="7"), True, bank, writer("homework"))["html"]
    form = {"rolls": "7", "roll_choices": "", "link": paper}
    printed = worksheets.make(form, False, bank, writer("worksheets"))["paper"]
    for html in (posed, printed):
        assert [each["data-item"] for each in soup(html).select(".question")] == ["problem.round"]


def test_a_narrow_choice_gives_a_shorter_paper_on_those_topics():
    reply = exam.set_exam("60", [LOSSES, "dropped/"], "5", small_bank(), writer("exam"))
    asked = [entry.id for entry in read_paper(reply["paper"]).entries]
    assert asked == ["problem.median", "share", "derivation.start"]
    assert reply["minutes"] == 7 + 2 + 4


def test_choices_are_refused_beside_their_fields(language):
    choices = [("45", [LOSSES], "1"), ("30", ["dropped/"], "1"), ("30", [LOSSES], "-1")]
    replies = [exam.set_exam(*each, small_bank(), writer("exam", language)) for each in choices]
    assert [reply["error"]["control"] for reply in replies] == ["minutes", "topics", "seed"]


def test_the_result_gives_marks_by_topic_mistakes_and_what_to_reread(language):
    bank, say = small_bank(), writer("exam", language)
    paper = set_paper(["leaf", "share", "derivation.start"], 1, read_bank(bank)).query
    assert "Why" not in exam.pose(attempt(paper, minutes=8), bank, say)["html"]
    answers = {"leaf/1": "mean", "derivation.start/1": "plus", "derivation.start/2": "average"}
    reply = exam.hand_in(attempt(paper, answers), "/course/", bank, say)
    result = soup(reply["html"])
    assert {s["data-key"]: s.text for s in result.select("[data-key]")} == {
        "earned": "3",
        "worth": "6",
    }
    rows = [(row.th.text, row.td.text) for row in result.select(".study-table tbody tr")]
    assert rows == [("Losses", "1 / 4"), ("By <hand>", "2 / 2")]
    assert [link["href"] for link in result.select("a")] == ["/course/losses/"]
    assert [li.div.text for li in result.select(".paper-mistakes li")] == ["Slope✗ PlusWhy plus."]
    assert reply["outcomes"] == {"leaf": True, "derivation.start": False}


def test_a_question_that_is_rewritten_during_a_sitting_is_named_and_left_out():
    paper, say = set_paper(["leaf", "share"], 1, read_bank(small_bank())).query, writer("exam")
    shown = {"leaf": LEAF.edition, "share": SHARE.edition}
    sitting = attempt(paper, {"leaf/1": "mean", "share/1": "3"}, shown, minutes=4)
    later = small_bank(replace(LEAF, edition="e8.x.b"), replace(SHARE, edition="e9.x.y"), START)
    assert "Question 1, 2: edited since" in exam.pose(sitting, later, say)["html"]
    reply = exam.hand_in(sitting, "/", later, say)
    assert reply["outcomes"] == {"leaf": True}
    assert soup(reply["html"]).p.text == "2 of 2 marks"
    assert "Question 2: rewritten" in reply["html"]
