from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from site_src.apps.papers.composing import compose
from site_src.apps.papers.question_bank import read_bank
from tests.browser.study import action, back_within_the_page, close_and_reopen, outcomes
from tests.browser.test_every_page import PHONE, serious_findings
from tests.classroom import version_of

START = datetime(2027, 3, 1, 9)


@pytest.mark.provokes("ERR_FAILED")
def test_an_exam_from_its_link_to_its_result(new_context, site_dir):
    bank = read_bank((site_dir / "question-bank.json").read_text(encoding="utf-8"))
    topics = ["examples/by-hand/", "losses/"]
    problem, *_, derivation = version_of("", compose(15, topics, 4, bank)[0], bank).values()
    first_cell, right = next(iter(problem.problem.solve().items()))
    page = new_context(viewport=PHONE).new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    page.clock.set_fixed_time(START)
    page.goto(f"exam/?exam.minutes=15&exam.seed=4&exam.topics={','.join(topics)}")
    expect(page.locator("[data-topic-count]")).to_contain_text("2 of")

    page.route("**/question-bank.json", lambda route: route.abort(), times=1)
    action(page, "begin").click()
    action(page.locator("[data-no-bank]"), "retry").click()
    clock, box = page.locator("[data-clock]"), page.locator(f'[name="{problem.id}/{first_cell}"]')
    box.fill("two")
    box.press("Enter")
    expect(box).to_have_attribute("aria-invalid", "true")
    box.fill(str(right))
    for line in derivation.boxes:
        page.check(f'[name="{line.name}"][value="{line.right.id}"]')
    expect(clock).to_have_text("15:00")
    expect(page.locator("[data-verdict]")).to_have_count(0)
    assert serious_findings(page) == []

    page.clock.set_fixed_time(START + timedelta(minutes=5))
    page.locator('article a[href$="readiness/"]').last.click()
    page.wait_for_url("**/readiness/")
    page.go_back()
    expect(box).to_have_value(str(right))
    page.reload()
    expect(box).to_have_value(str(right))
    page.locator(".language-link").click()
    expect(action(page, "hand-in")).to_have_text("Submit karo")
    expect(box).to_have_value(str(right))
    expect(clock).to_have_text("10:00")

    page.clock.set_fixed_time(START + timedelta(minutes=15))
    earned = page.locator('[data-key="earned"]')
    expect(earned).to_have_text(str(1 + derivation.worth))
    expect(page.locator("[data-note]")).to_contain_text("Time khatam")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert serious_findings(page) == []

    action(page, "another").click()
    expect(page.locator('[name="seed"]')).not_to_have_value("4")
    back_within_the_page(page)
    expect(earned).to_be_visible()
    page.go_forward()
    action(page, "begin").click()
    expect(clock).to_be_visible()
    action(page, "hand-in").press("Enter")
    expect(earned).to_have_text("0")

    assert outcomes(page) == {problem.id: [False], derivation.id: [True]}


@pytest.mark.sweep
def test_a_sitting_outlives_its_tab(page):
    page.clock.set_fixed_time(START)
    page.goto("exam/")
    action(page, "begin").click()
    box = page.locator('[data-answers] [type="text"]').first
    box.fill("12345")
    name, link = box.get_attribute("name"), page.url
    page.clock.set_fixed_time(START + timedelta(minutes=10))
    for address in ("exam/", link):
        page = close_and_reopen(page, address)
        expect(page.locator(f'[name="{name}"]')).to_have_value("12345")
        expect(page.locator("[data-clock]")).to_have_text("20:00")

    page.context.clock.set_fixed_time(START + timedelta(days=1))
    page = close_and_reopen(page, "exam/")
    expect(page.locator(f'[data-result] [data-answer="{name}"]')).to_contain_text("12345")
    page = close_and_reopen(page, "exam/")
    expect(action(page, "begin")).to_be_visible()
    assert outcomes(page) == {name.partition("/")[0]: [False]}


@pytest.mark.sweep
def test_a_tab_that_was_left_behind_follows_the_sitting(page):
    page.context.on("dialog", lambda dialog: dialog.accept())
    page.context.clock.set_fixed_time(START)
    page.goto("exam/?exam.minutes=15&exam.seed=4")
    action(page, "begin").click()
    boxes = '[data-answers] [type="text"]'
    page.locator(boxes).first.fill("111")
    other = page.context.new_page()
    other.goto("exam/")
    other.locator(boxes).first.fill("222")
    expect(page.locator(boxes).first).to_have_value("222")
    action(other, "hand-in").click()
    page.context.clock.set_fixed_time(START + timedelta(minutes=16))
    for tab in (other, page):
        expect(tab.locator("[data-result] .given").first).to_have_text("222")
    assert list(outcomes(page).values()) == [[False]]
