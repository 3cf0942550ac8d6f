"""Pressing Update reloads a tab, which may hold work from before progress version 3."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.study import close_and_reopen, outcomes
from tests.harness import ROOT

# At 9:00, paper 3 was handed in with 111 in its first box, and paper 4 was begun with 222.
# Of one student's two files, the teacher preferred the earlier, since the later is blank.
HELD = json.loads((ROOT / "tests/fixtures/tab-v2.json").read_text(encoding="utf-8"))


@pytest.fixture
def tab(page):
    page.context.clock.set_fixed_time(datetime(2027, 3, 1, 9, 5, tzinfo=UTC))
    page.goto("./")
    page.evaluate("held => void Object.assign(sessionStorage, held)", HELD)
    return page


def test_its_sittings_go_on_and_none_is_counted_again(tab):
    box = '[data-answers] [type="text"]'
    tab.goto("exam/")
    expect(tab.locator(box).first).to_have_value("222")
    expect(tab.locator("[data-clock]")).to_have_text("10:00")
    tab.locator(box).first.fill("333")
    tab.reload()
    expect(tab.locator(box).first).to_have_value("333")

    tab = close_and_reopen(tab, "exam/?exam.minutes=15&exam.seed=3")
    expect(tab.locator("[data-result] .given").first).to_have_text("111")
    assert outcomes(tab) == {}


def test_its_files_are_marked_as_the_teacher_chose(tab):
    tab.goto("marking/")
    for _ in range(2):
        expect(tab.locator('[data-report="students"] tbody tr')).to_contain_text("8 / 11")
        expect(tab.locator('[data-report="aside"] li > b')).to_have_text(["late.json"])
        tab.reload()
