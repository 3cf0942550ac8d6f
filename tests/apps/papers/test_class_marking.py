import csv
import io
import json
import textwrap
from base64 import b64encode
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from site_src.apps.papers.answer_file import read_work
from site_src.apps.papers.pages import homework, marking, setting
from site_src.apps.papers.paper import Entry, Paper, read_paper, set_paper
from site_src.apps.papers.question import worth
from site_src.apps.papers.question_bank import read_bank
from site_src.apps.practice.generator import KINDS
from tests.apps.papers.small_question_bank import attempt, small_bank, soup, writer
from tests.classroom import answer_file, answers_of, version_of
from tests.harness import ROOT

BANK = read_bank(small_bank())
# Out of 6 + 2 + 2 + 2.
PAPER = set_paper(["problem.stump", "leaf", "share", "derivation.start"], 9, BANK, "<Week> 3")
FIXTURE = (ROOT / "tests/fixtures/homework-v1.json").read_bytes()


def handed(roll, /, slip="", choice=0, **fields):
    return answer_file(roll, PAPER, answers_of(roll, PAPER, BANK, slip, choice), **fields)


def upload(name, data):
    return {"name": name, "size": len(data), "data": b64encode(data).decode()}


def form_of(files, **fields):
    return {"link": PAPER.query, "files": [upload(*file) for file in files.items()]} | fields


def mark(files, bank=None, language="en", **fields):
    marking.marked_so_far.cache_clear()
    form = form_of(files, **fields)
    return marking.mark_class(form, bank or small_bank(), writer("marking", language))


def gradebook(reply, *columns):
    rows = csv.DictReader(
        io.StringIO(reply["downloads"]["gradebook"]["text"].removeprefix("\ufeff"))
    )
    return [tuple(row[column] for column in columns) for row in rows]


def set_aside(reply):
    return {li.b.text: li.p.text for li in soup(reply["html"]).select('[data-report="aside"] li')}


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_version_1_is_marked_with_follow_through(encoding):
    """y is 9, 2, 5, 24, 20. The student starts from its median, and makes no other slip."""
    data = FIXTURE.decode().replace("\n", "\r\n").encode(encoding)
    work = read_work(data)
    assert (work.paper.title, work.paper.seed, work.saved) == ("Week 3", 42, 1798761600000)
    assert work.answers["by-hand-row-overshoots/1"] == "e727c4"
    reply = mark({"a.json": data}, link=work.paper.query)
    columns = ("roll", "name", "Q1 problem.residuals", "out_of")
    assert gradebook(reply, *columns) == [("CS101", "Zoë आशा", "6", "7")]
    assert "That is the median" in reply["html"]


def test_a_class_from_the_link_to_the_gradebook(language):
    items = [entry.id for entry in PAPER.entries]
    made = setting.make_link(items, "9", "<Week> 3", small_bank(), writer("setting", language))
    assert read_paper(made["query"]) == PAPER
    files = {
        "a": handed("CS1", name="A. Self"),
        "b": handed("CS2", choice=1, roll=" cs 2\u200b"),
        "c": handed("CS10", choice=1, name="Late"),
        "d": answer_file("CS9", PAPER, {}),
    }
    reply = mark(files, language=language, rolls="CS3 Meera\nCS2 Ravi\nCS1 Asha")
    assert gradebook(reply, "roll", "name", "status", "marks", "out_of", "Q2 leaf", "file") == [
        ("CS3", "Meera", "missing", "", "12", "", ""),
        ("CS2", "Ravi", "marked", "6", "12", "0", "b"),
        ("CS1", "Asha", "marked", "12", "12", "2", "a"),
        ("CS9", "", "not_listed", "0", "12", "0", "d"),
        ("CS10", "Late", "not_listed", "6", "12", "0", "c"),
    ]
    report = soup(reply["html"])
    assert report.select_one('[data-report="missing"] p').text == "CS3 Meera"
    strays = report.select('[data-report="not_listed"] bdi')
    assert [each.text for each in strays] == ["CS9", "CS10 Late"]
    assert soup(reply["summary"]).select_one('[data-key="mean"]').text == "6"


def test_the_commonest_mistakes_are_counted_in_students():
    paper = Paper(3, (Entry("problem.round"), Entry("problem.median")))
    slips = {"1": "stale", "2": "no_rate", "3": "no_rate", "4": ""}
    files = {n: answer_file(n, paper, answers_of(n, paper, BANK, slips[n])) for n in slips}
    lines = soup(mark(files, link=paper.query)["html"]).select('[data-report="mistakes"] li')
    assert [(line.small.text, line.b.text) for line in lines] == [
        ("2 of 4 students. Question 1, 2.", "Forgotten ν."),
        ("1 of 4 students. Question 1.", "Stale residual."),
    ]


def test_everyone_is_marked_out_of_the_same_total():
    paper = Paper(5, tuple(Entry(f"problem.{kind}") for kind in KINDS))
    assert len({worth(version_of(str(roll), paper, BANK)) for roll in range(12)}) == 1


def test_a_files_own_claims_earn_nothing():
    easier = set_paper(["leaf"], 9, BANK, PAPER.title)
    files = {
        "boasts": answer_file("1", PAPER, {"leaf/1": "sum", "extra/1": "1"}, marks=12, total=12),
        "borrowed": handed("2", roll="3"),
        "own paper": answer_file("4", easier, {"leaf/1": "mean"}),
    }
    reply = mark(files)
    boasts, borrowed = gradebook(reply, "marks", "Q1 problem.stump")
    assert boasts == ("0", "0")
    assert int(borrowed[1]) < 6
    assert "another paper" in set_aside(reply)["own paper"]


def test_a_files_paper_is_offered_and_never_assumed():
    for link in ("", set_paper(["leaf"], 1, BANK).query):
        reply = mark({"a": handed("1")}, link=link)
        assert not reply.get("downloads")
        assert soup(reply["html"]).select_one('[data-action="use-paper"]')["value"] == PAPER.query
    assert mark({"a": handed("1")}, link=PAPER.query[:-9])["error"]["control"] == "link"


def test_each_bad_file_is_listed_with_its_cause_and_the_rest_are_marked():
    good = handed("1", name=None, saved="NA")
    causes = {
        "empty": (b"", "empty"),
        "cut": (good[:-30], "cut short"),
        "essay.pdf": (b"%PDF-1.7 \xff\xfe", "not an answer file"),
        "backup": ((ROOT / "tests/fixtures/progress-v2.json").read_bytes(), "not an answer file"),
        "list": (b"[1]", "not an answer file"),
        "deep": (b"[" * 90_000, "not an answer file"),
        "big": (good + b" " * 100_000, "100 kB"),
        "newer": (handed("2", version=3), "newer version"),
        "version": (handed("2", version="1"), "“version”"),
        "no roll": (handed("2", roll="Asha"), "“roll”"),
        "link": (handed("2", paper=PAPER.query[:-3]), "“paper”"),
        "numbers": (answer_file("2", PAPER, {"share/1": 25}), "“answers”"),
        "editions": (handed("2", editions=["e1"]), "“editions”"),
        "long": (answer_file("2", PAPER, {"share/1": "1" * 61}), "“answers”"),
        "cut.zip": (zipped({"a": good})[:-30], "zip archive is damaged"),
        "none.zip": (zipped({}), "empty"),
    }
    files = {"good": good} | {name: data for name, (data, _) in causes.items()}
    reply = mark(files)
    assert gradebook(reply, "roll", "marks") == [("1", "12")]
    listed = set_aside(reply)
    assert {name: cause in listed[name] for name, (_, cause) in causes.items()} == dict.fromkeys(
        causes, True
    )
    assert set_aside(mark(files, language="hi-Latn")).keys() == listed.keys()


def test_of_repeated_files_the_latest_counts_until_the_instructor_chooses():
    files = {
        "new": handed("1", choice=1, saved=9),
        "old": handed("1"),
        "copy": handed("1", choice=1),
    }
    reply = mark(files)
    assert gradebook(reply, "marks", "file") == [("6", "new")]
    assert "repeats the answers" in set_aside(reply)["copy"]
    (offer,) = soup(reply["html"]).select('[data-action="prefer"]')
    assert "marks: 12" in offer.text
    assert gradebook(mark(files, preferred=[int(offer["value"])]), "marks", "file") == [
        ("12", "old")
    ]


def test_an_archive_is_opened_within_the_limits():
    inside = {"Asha_1/a.json": handed("1"), "__MACOSX/._a.json": b"x", "big": b" " * 5_000_000}
    reply = mark({"class.ZIP": zipped(inside)})
    assert gradebook(reply, "file") == [("class.ZIP/Asha_1/a.json",)]
    assert list(set_aside(reply)) == ["class.ZIP/big"]
    crowd = zipped(dict.fromkeys(map(str, range(1001)), b""))
    assert "1000" in mark({"crowd.zip": crowd})["error"]["message"]


def test_no_damaged_byte_stops_the_marking_of_other_files():
    random = Random(0)
    damaged = {}
    for name, data in {"json": handed("2"), "zip": zipped({"a": handed("3")})}.items():
        for place in range(len(data)):
            damaged[f"{place}.{name}"] = data[:place] + random.randbytes(1) + data[place + 1 :]
    files = dict(random.sample(sorted(damaged.items()), 700)) | {"good": handed("CS1", saved=9)}
    assert ("CS1", "12") in gradebook(mark(files), "roll", "marks")


def test_names_stay_text_on_the_page_and_in_the_gradebook():
    roll, name, file = '=1"><IMG>', '\t@SUM(A1),"<script>x</script>\n{count}', "+<img src=x>"
    files = {file: handed(roll, name=name), f"{file}2": handed(roll, choice=1, saved=0)}
    reply = mark(files, rolls="7")
    shown = '@SUM(A1),"<script>x</script> {count}'
    assert gradebook(reply, "roll", "name", "file")[1] == (f"'{roll}", f"'{shown}", f"'{file}")
    back = marking.hand_back(form_of(files), roll, small_bank(), writer("marking"))
    for page in (soup(reply["html"]), soup(back["html"])):
        assert not page.select("img, script, week")
        assert roll in page.text
        assert shown in page.text


def test_one_student_is_one_row_and_is_marked_on_the_problems_that_they_were_dealt():
    files = {"a": handed("CS-105", choice=1), "b": handed("7"), "c": handed("SC9", name="Meera")}
    files["later"] = handed("CS105", saved=9)
    rolls = "CS105 Asha\n007 Ravi\nCS9 Meera"
    reply = mark(files, rolls=rolls)
    assert gradebook(reply, "roll", "status", "marks", "file") == [
        ("CS105", "marked", "12", "later"),
        ("007", "marked", "12", "b"),
        ("CS9", "missing", "", ""),
        ("SC9", "not_listed", "12", "c"),
    ]
    report = soup(reply["html"])
    matches = [each.text for each in report.select('[data-report="matched"] bdi')]
    assert matches == ["CS-105", "CS105 Asha", "7", "007 Ravi"]
    assert [each["value"] for each in report.select("option")] == ["", "CS9", "CS105", "007"]

    decided = mark(files, rolls=rolls, given={"SC9": "CS9", "7": "7"})
    assert gradebook(decided, "roll", "marks")[1:] == [("007", ""), ("CS9", "12"), ("7", "12")]
    own = list(csv.reader(io.StringIO(decided["downloads"]["own-list"]["text"])))
    assert [(row[0], row[-1]) for row in own[1:]] == [("CS105", "12"), ("007", ""), ("CS9", "12")]
    assert "own-list" not in mark(files)["downloads"]


def test_answers_that_came_as_text_are_found_among_messages():
    wrapped = textwrap.fill(handed("2", name="रवि").decode(), 72, break_on_hyphens=False)
    chat = f"[9:14] Asha: Sir, my file {{1}}\n{handed('1').decode()}\nThanks\r\nRavi: {wrapped} ok"
    reply = mark({"chat.txt": chat.encode(), "note.txt": b"I was ill"})
    assert gradebook(reply, "roll", "name", "marks") == [("1", "", "12"), ("2", "रवि", "12")]
    assert "not an answer file" in set_aside(reply)["note.txt"]
    assert gradebook(mark({"a.txt": handed("3").decode().encode("utf-16")}), "roll") == [("3",)]


def test_the_students_page_writes_a_file_that_opens_again(language):
    say = writer("homework", language)
    found = homework.identify(f"?{PAPER.query}", " cs/1 ", small_bank(), say)
    assert found["fileName"] == f"homework-{PAPER.code}-CS-1.json"
    work = attempt(PAPER.query, {"leaf/1": "sum"}, {"leaf": "e1.a.b"}, roll="cs/1", name="Asha")
    for name in ("a.json", "pasted.txt"):
        file = upload(name, json.dumps(found["header"] | work, indent=1).encode())
        assert homework.reopen(file, small_bank(), say) == work
    refused = [
        homework.identify(PAPER.query, "Asha", small_bank(), say),
        homework.identify(PAPER.query[:-1], "1", small_bank(), say),
        homework.reopen({"name": "a", "size": 9}, small_bank(), say),
    ]
    assert [reply["error"]["control"] for reply in refused] == ["roll", "link", "file"]
