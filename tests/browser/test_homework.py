"""Homework, from the instructor's link to the gradebook."""

import csv
import json
import random
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from site_src.apps.papers.answer_file import read_work
from site_src.apps.papers.paper import read_paper, set_paper
from site_src.apps.papers.question_bank import read_bank
from tests.browser.study import action, close_and_reopen
from tests.browser.test_every_page import PHONE, serious_findings
from tests.browser.test_worksheets import printed_pages
from tests.classroom import answer_file, answers_of
from tests.harness import wait_for_widgets

ITEMS = ("problem.stump", "by-hand-row-overshoots")  # 6 marks and 2.


def download(page, name):
    with page.expect_download() as started:
        action(page, name).click()
    return started.value.path().read_bytes()


def rows_of(data):
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


def drop(page, *paths):
    """As from the desktop. An event made by a script could not carry a folder."""
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 180, "y": 400, "data": data})


def go(page, url):
    """By a link, as instant navigation keeps Python running."""
    page.evaluate(
        "href => document.querySelector('article')"
        ".appendChild(Object.assign(document.createElement('a'), { href })).click()",
        url,
    )


def test_from_the_link_to_the_gradebook(new_context, site_dir, tmp_path):
    bank = read_bank((site_dir / "question-bank.json").read_text(encoding="utf-8"))
    context = new_context(viewport=PHONE)
    page = context.new_page()
    page.goto("marking/")
    page.locator('[data-topic="examples/by-hand/"] summary').click()
    for item in ITEMS:
        page.check(f'[value="{item}"]')
    page.fill('[name="title"]', "<i>Week</i> 3")
    page.click("[data-more] > summary")
    page.fill('[name="seed"]', "7")
    action(page, "make-link").click()
    expect(page.locator("[data-made]")).to_contain_text("Marks: 8")
    link = page.get_by_label("The link for your students").input_value()
    paper = read_paper(link)
    (first_box, first), *sums, (choice, token) = answers_of("CS1", paper, bank).items()

    # A first sitting, in which another roll number gets other numbers.
    go(page, link)
    expect(page.locator("[data-title]")).to_have_text("<i>Week</i> 3")
    page.fill('[name="name"]', "=Asha")
    page.fill('[name="roll"]', "cs1")
    action(page, "open").click()
    box = f'[name="{first_box}"]'
    page.fill(box, first)
    page.check(f'[name="{choice}"][value="{token}"]')
    begun = download(page, "download")
    assert serious_findings(page) == []
    page.fill('[name="roll"]', "CS2")
    expect(action(page, "download")).to_be_hidden()
    page.press('[name="roll"]', "Enter")
    expect(page.locator("[data-answers]")).to_contain_text("CS2")
    expect(page.locator("[data-answered]")).to_have_text("0 of 7 answered")
    assert b"Asha" not in download(page, "download")

    page = close_and_reopen(page, "homework/")
    page.get_by_role("button", name="Continue <i>Week</i> 3").click()
    page.fill('[name="roll"]', "cs1")
    action(page, "open").click()
    expect(page.locator(box)).to_have_value(first)
    for name, text in sums:
        page.fill(f'[name="{name}"]', text)
    finished = download(page, "download")
    assert read_work(finished).answers == answers_of("CS1", paper, bank)

    # An older file opens, and the later work is still there to switch to.
    page.fill('[name="roll"]', "")
    older = {"name": "old.json", "mimeType": "application/json", "buffer": begun}
    page.set_input_files('[name="file"]', older)
    expect(page.locator("[data-answered]")).to_have_text("2 of 7 answered")
    page.get_by_role("button", name="Switch to it").click()
    expect(page.locator("[data-answered]")).to_have_text("7 of 7 answered")

    folder = tmp_path / "class" / "Ravi"
    folder.mkdir(parents=True)
    (folder / "hw.json").write_bytes(answer_file("CS2", paper, {choice: token}))
    (tmp_path / "asha.json").write_bytes(finished)
    (tmp_path / "scan.pdf").write_bytes(bytes(200_000))
    go(page, "../marking/")
    expect(page.locator("[data-marking]:not([data-waiting])")).to_be_visible()
    drop(page, folder.parent, tmp_path / "asha.json", tmp_path / "scan.pdf")
    action(page, "use-paper").click()
    expect(page.locator('[data-key="marked"]')).to_have_text("2")
    deep = {"name": "deep.json", "mimeType": "text/plain", "buffer": b"[" * 999 + b"]" * 999}
    page.set_input_files('[name="files"]', [older, deep])
    expect(page.locator('[data-report="aside"] li > b')).to_have_text(
        ["scan.pdf", "deep.json", "old.json"]
    )
    page.locator("[data-roll-fold] summary").click()
    page.fill('[name="rolls"]', "CS1-CS3")
    expect(page.locator('[data-report="missing"] p')).to_have_text("CS3")
    assert [(r["name"], r["marks"], r["file"]) for r in rows_of(download(page, "gradebook"))] == [
        ("'=Asha", "8", "asha.json"),
        ("", "2", "class/Ravi/hw.json"),
        ("", "", ""),
    ]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert serious_findings(page) == []

    action(page, "prefer").click()
    expect(page.locator('[data-report="students"] tbody tr').first).to_contain_text("3 / 8")
    go(page, f"../worksheets/?{paper.query}")
    expect(page.locator("[data-own-paper]:visible")).to_have_count(0)
    page.locator('[data-worksheets] [name="rolls"]').fill("CS1")
    key = rows_of(download(page, "key-csv"))
    assert (len(key), round(float(first), 3)) == (7, float(key[0]["answer"]))

    page.go_back()
    page.get_by_role("button", name="Open all").click()
    expect(page.locator(".sheet-total")).to_have_text(["3 / 8", "2 / 8"])
    assert printed_pages(page) == 2


@pytest.fixture
def bank(site_dir):
    return read_bank((site_dir / "question-bank.json").read_text(encoding="utf-8"))


def open_paper(page, paper, roll, name=""):
    page.goto(f"homework/?{paper.query}")
    wait_for_widgets(page)
    page.fill('[name="roll"]', roll)
    if name:
        page.fill('[name="name"]', name)
    action(page, "open").click()
    expect(page.locator("[data-answers]")).to_contain_text(roll)


@pytest.mark.sweep
def test_a_second_student_in_the_same_tab_finds_no_trace_of_the_first(page, bank):
    paper = set_paper(ITEMS, 7, bank)
    open_paper(page, paper, "CS1", "Asha")
    page.locator('[data-answers] [type="text"]').first.fill("4321")
    page.reload()
    expect(page.locator('[name="name"]')).to_have_value("Asha")
    expect(page.locator("[data-answered]")).to_have_text("1 of 7 answered")

    # Ravi types over both fields, his name first. Then Meera follows the link.
    page.fill('[name="name"]', "Ravi")
    page.fill('[name="roll"]', "CS2")
    action(page, "open").click()
    expect(page.locator("[data-answers]")).to_contain_text("CS2")
    ravi = json.loads(download(page, "download"))
    assert (ravi["name"], ravi["answers"]) == ("Ravi", {})
    page.goto("cards/")
    page.goto(f"homework/?{paper.query}")
    wait_for_widgets(page)
    assert [page.input_value(f'[name="{name}"]') for name in ("roll", "name")] == ["", ""]
    assert "CS" not in page.locator("[data-homework]").inner_text()
    open_paper(page, paper, "CS1")
    assert json.loads(download(page, "download"))["name"] == "Asha"


@pytest.mark.sweep
def test_a_name_typed_over_another_goes_with_the_next_roll_number(page, bank):
    paper = set_paper(ITEMS, 7, bank)
    open_paper(page, paper, "CS1")
    page.fill('[name="name"]', "Asha")
    download(page, "download")
    page.fill('[name="name"]', "Ravi")
    for roll, name in (("CS2", "Ravi"), ("CS1", "Asha")):
        page.fill('[name="roll"]', roll)
        action(page, "open").click()
        expect(page.locator("[data-answers]")).to_contain_text(roll)
        assert json.loads(download(page, "download"))["name"] == name


@pytest.mark.sweep
def test_text_copied_where_nothing_downloads_is_marked_and_kept(new_context, bank):
    paper = set_paper(ITEMS, 7, bank, "Week 3")
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    open_paper(page, paper, "CS-105")
    *_, (choice, option) = answers_of("CS-105", paper, bank).items()
    page.check(f'[name="{choice}"][value="{option}"]')
    action(page, "download").click()
    action(page, "copy-text").click()
    text = page.evaluate("navigator.clipboard.readText()")

    page.goto("marking/")
    marking = page.locator("[data-marking]:not([data-waiting])")
    marking.locator('[name="link"]').fill(paper.query)
    marking.get_by_text("Paste the text of an answer file").click()
    marking.locator("[data-pasted]").fill(f"Sir, this is mine:\n{text}\nThank you")
    action(marking, "add-pasted").click()
    # More than the tab's own storage could hold.
    files = {"stray.json": answer_file("SC9", paper, {}), "scans.zip": random.randbytes(6_000_000)}
    uploads = [{"name": n, "mimeType": "text/plain", "buffer": data} for n, data in files.items()]
    page.set_input_files('[name="files"]', uploads)
    marking.locator("[data-roll-fold] > summary").click()
    marking.locator('[name="rolls"]').fill("Roll,Name,Quiz\nCS105,Asha,4\nCS9,Ravi,5\nCS3,Meera,")
    expect(marking.locator('[data-report="matched"]')).to_contain_text("CS-105 → CS105 Asha")
    marking.get_by_label("SC9").select_option("CS9")
    expect(marking.locator('[data-report="matched"] li')).to_have_count(2)

    page.reload()
    expect(marking.locator('[data-report="matched"] li')).to_have_count(2)
    expect(action(marking, "clear")).to_contain_text("(3)")
    own = [(row["Roll"], row["Quiz"], row["Week 3"]) for row in rows_of(download(page, "own-list"))]
    assert own == [("CS105", "4", "2"), ("CS9", "5", "0"), ("CS3", "", "")]
    page = close_and_reopen(page, "marking/")
    expect(action(page, "clear")).to_be_hidden()


@pytest.mark.sweep
def test_a_tab_keeps_its_files_for_days_or_says_that_they_are_gone(page, bank):
    start = datetime(2027, 3, 1)
    page.context.clock.set_fixed_time(start)
    page.goto("marking/")
    paper = set_paper(ITEMS, 7, bank)
    file = {"name": "a", "mimeType": "text/plain", "buffer": answer_file("SC9", paper, {})}
    wait_for_widgets(page)
    page.fill('[name="link"]', paper.query)
    page.set_input_files('[name="files"]', file)
    page.locator("[data-roll-fold] > summary").click()
    page.fill('[name="rolls"]', "CS9\nCS3")
    page.get_by_label("SC9").select_option("CS9")
    matched = page.locator('[data-report="matched"]')
    for day in (0, 2, 4):
        expect(matched).to_contain_text("SC9 → CS9")
        page.context.clock.set_fixed_time(start + timedelta(days=day))
        page.reload()
    expect(action(page, "clear")).to_contain_text("(1)")

    other = page.context.new_page()
    other.goto("marking/")
    wait_for_widgets(other)
    expect(other.locator("[data-lost]")).to_be_hidden()
    page.reload()
    expect(page.locator("[data-lost]")).to_be_visible()
    page.set_input_files('[name="files"]', file)
    expect(matched).to_contain_text("SC9 → CS9")


@pytest.mark.sweep
@pytest.mark.provokes("ERR_FAILED")
def test_a_browser_that_holds_an_earlier_build_gets_the_question_that_was_set(
    new_context, host, site_dir, bank, tmp_path
):
    page = new_context(service_workers="allow").new_page()
    page.goto("homework/")
    page.wait_for_function("navigator.serviceWorker.controller")
    open_paper(page, set_paper(ITEMS, 1, bank), "CS1")
    page.evaluate("fetch('../question-bank.json').then(reply => reply.text())")  # Now it is saved.

    edited = json.loads((site_dir / "question-bank.json").read_bytes())
    (question,) = (each for each in edited["questions"] if each["id"] == ITEMS[1])
    question |= {"statement": "<p>Newly worded</p>", "edition": "0000.000.000"}
    (tmp_path / "bank.json").write_text(json.dumps(edited))
    host.folders = {"/course/question-": tmp_path} | host.folders
    paper = set_paper(ITEMS, 2, read_bank(json.dumps(edited)))
    open_paper(page, paper, "CS1")
    expect(page.locator("[data-answers]")).to_contain_text("Newly worded")

    page.context.route("**/*?latest", lambda route: route.abort())
    page.reload()
    expect(page.locator("[data-answers] .notice")).to_contain_text("Question 2: not shown")
    expect(page.locator("[data-item]")).to_have_count(1)
