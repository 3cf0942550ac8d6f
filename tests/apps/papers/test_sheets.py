import csv
import io
import re
from dataclasses import replace
from statistics import fmean

import pytest

from site_src.apps.papers.pages import worksheets
from site_src.apps.papers.paper import set_paper
from site_src.apps.papers.question_bank import read_bank
from site_src.apps.practice.generator import KINDS, generate
from tests.apps.papers.small_question_bank import LEAF, small_bank, soup, writer
from tests.classroom import version_of

BANK = small_bank()
FORM = dict.fromkeys(["roll_choices", "title", "link"], "")
FORM |= {"rolls": "1", "kinds": ["residuals"], "seed": "1"}


def make(rolls, kinds=("residuals",), seed="1", title="", key=False, language="en"):
    form = FORM | {"rolls": rolls, "kinds": kinds, "seed": seed, "title": title}
    return worksheets.make(form, key, "", writer("worksheets", language))


def paper(*arguments, **keywords):
    return soup(make(*arguments, **keywords)["paper"])


def data_by_roll(sheets):
    return {
        sheet["data-roll"].upper(): tuple(cell.text for cell in sheet.select("td"))
        for sheet in sheets.select(".sheet")
    }


def test_a_sheet_depends_only_on_the_seed_and_its_roll_number():
    alone = data_by_roll(paper("cs102"))["CS102"]
    assert data_by_roll(paper("CS103\nCS102 Asha\nCS101"))["CS102"] == alone
    assert data_by_roll(paper("CS102", seed="2"))["CS102"] != alone


def test_a_class_is_marked_out_of_one_total():
    sheets = paper("1-30", ["residuals", "round"]).select(".sheet")
    totals = {sheet.select_one(".sheet-row > b").text for sheet in sheets}
    assert (len(sheets), len(totals)) == (30, 1)


def test_sheets_and_their_key_share_a_code_that_any_difference_changes():
    def code(bank=BANK, **fields):
        made = (worksheets.make(FORM | fields, key, bank, writer("worksheets")) for key in (0, 1))
        pages = (soup(reply["paper"]) for reply in made)
        (shared,) = {page.select_one(".sheet-code").text for page in pages}
        return shared

    link = set_paper(["leaf"], 1, read_bank(small_bank())).query
    edited = small_bank(replace(LEAF, edition="e9.x.b"))
    others = [code(seed="2"), code(kinds=["stump"]), code(link=link), code(edited, link=link)]
    assert len({code(), *others}) == 5
    assert code() == code(rolls="7\n8", title="Another heading")


def test_the_key_answers_each_students_own_sheet():
    rolls = "\n".join(map(str, range(300)))
    sheets, entries = data_by_roll(paper(rolls)), paper(rolls, key=True).select(".sheet-key")
    assert len(set(sheets.values())) == len(entries) == 300
    for found in entries:
        y = [float(text) for text in sheets[found["data-roll"]]]
        r = [each - fmean(y) for each in y]
        answers = [float(b.text.replace("−", "-")) for b in found.select("span > b")]
        assert answers == [fmean(y), *r, sum(each**2 for each in r)]
        assert generate("residuals", int(re.search(r"#(\d+)", found.text)[1])).columns["y"] == y


def test_a_sheet_has_a_blank_for_each_answer_in_the_key_and_no_answers(language):
    sheets, key = (paper("7", KINDS, key=key, language=language) for key in (False, True))
    blanks = [blank.text.strip() for blank in sheets.select("[data-answer]")]
    assert blanks == [answer.text.rsplit(" ", 1)[0] for answer in key.select("li > span")]
    assert len(sheets.select(".question")) == len(KINDS)
    assert "#" not in sheets.text


@pytest.mark.parametrize("key", [False, True])
def test_markup_stays_text(key):
    roll, name, title = '1"><img>', "<b onclick=x>{count}</b>", "<script>=A</script>"
    made = paper(f"Roll\tName\n{roll}\t{name}", title=title, key=key)
    assert not made.select("img, script, [onclick]")
    assert all(text in made.text for text in (roll, name, title))


def test_the_summary_and_the_errors_are_in_words(language):
    summary = make("Class\n1\n2\n2", language=language)["summary"]
    assert all(part in summary for part in ("2 (“1”, “2”)", ": “2”.", "1 (“Class”)"))
    refused = [make(""), make("1", kinds=[]), make("1", seed="x", language=language)]
    assert [reply["error"]["control"] for reply in refused] == ["rolls", "kinds", "seed"]


def test_a_sheet_shows_the_marks_of_each_part_and_their_total():
    sheet = paper("7", ["log-loss", "stump"])
    shown = [marks.text for marks in sheet.select(".sheet-row > b, legend small")]
    total, *parts = (int(re.search(r"\d+", text)[0]) for text in shown)
    assert parts[:2] == [3, 3]
    assert total == sum(parts) == 12


def test_a_link_prints_the_homework_with_a_csv_key(language):
    bank, say = small_bank(), writer("worksheets", language)
    homework = set_paper(["problem.residuals", "leaf", "share"], 4, read_bank(bank), "Week 3")
    form = {"rolls": "1 =Asha\n2 Ravi", "kinds": [], "seed": "x", "link": homework.query}
    sheets, key = (worksheets.make(FORM | form, key, bank, say) for key in (False, True))
    assert "csv" not in sheets
    lines = list(csv.DictReader(io.StringIO(key["csv"])))
    assert lines[0]["name"] == "'=Asha"
    for sheet in soup(sheets["paper"]).select(".sheet"):
        roll = sheet["data-roll"]
        *sums, letter, share = (line["answer"] for line in lines if line["roll"] == roll)
        y = [float(cell.text) for cell in sheet.select("td")]
        assert y == version_of(roll, homework, read_bank(bank))[1].problem.columns["y"]
        assert [*map(float, sums[:-1])] == [fmean(y), *(each - fmean(y) for each in y)]
        assert f"{letter} Mean" in [option.text for option in sheet.select(".option")]
        assert float(share) == 25
        assert sum(int(line["marks"]) for line in lines if line["roll"] == roll) == len(y) + 6
