import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.labs import SAVE_DATA
from tests.browser.study import (
    action,
    backup_of,
    download_backup,
    expect_portion,
    expect_reviews,
    expect_showing,
    finish_sitting,
    grade,
    python_requests,
    restore,
)

FIRST, SECOND, THIRD = "core-tree-target", "core-function-space", "core-squared-residual"


def test_a_first_visit_by_touch_needs_no_python(new_context, host, home):
    page = new_context(has_touch=True, viewport={"width": 360, "height": 740}).new_page()
    page.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    page.clock.set_fixed_time("2027-03-01T18:00")
    page.goto(f"{home}cards/")
    expect_reviews(page, 0)
    expect(page.locator('[data-side="back"]')).to_be_hidden()
    action(page, "reveal").tap()
    expect(page.locator('[data-side="back"]')).to_contain_text("negative gradient")
    # FSRS's first stabilities for Hard, Good and Easy are 1.3, 2.3 and 8.3 days.
    soon = "abhi phir" if home else "soon"
    days = ["1 din", "2 din", "8 din"] if home else ["1 day", "2 days", "8 days"]
    expect(page.locator("[data-grade] small")).to_have_text([soon, *days])
    page.locator('[data-grade="easy"]').tap()
    expect_reviews(page, 1)
    expect_showing(page, SECOND)
    expect_portion(page, 1, 10)
    assert page.evaluate("window.askedToPersist")

    page.locator("a.language-link").click()
    expect(page.locator("html")).to_have_attribute("lang", "en" if home else "hi-Latn")
    expect_reviews(page, 1)
    expect_showing(page, SECOND)
    assert python_requests(host) == []


def test_keys_reveal_grade_skip_and_undo_once_each_after_navigating_back(page):
    page.goto("cards/")
    expect_reviews(page, 0)
    page.locator(".md-footer__link--next").click()
    expect(page.locator("[data-check]")).to_be_visible()
    page.go_back()
    expect_showing(page, FIRST)
    page.locator(".card-face").focus()
    page.keyboard.press("3")  # Not revealed yet, so not a grade.
    page.keyboard.press("ArrowRight")
    expect_showing(page, SECOND)
    page.keyboard.press("Space")
    expect(page.locator('[data-side="back"]')).to_be_focused()
    page.keyboard.press("4")
    expect_showing(page, THIRD)
    expect_reviews(page, 1)
    page.keyboard.press("u")
    expect_showing(page, SECOND)
    expect_reviews(page, 0)
    expect(page.locator("[data-storage]")).to_be_empty()  # An undo is not an eviction.
    page.locator('[data-grade="good"]').evaluate("button => { button.click(); button.click() }")
    expect_showing(page, THIRD)
    assert [len(reviews) for reviews in download_backup(page)["reviews"].values()] == [1]


def test_a_skipped_card_comes_before_one_that_is_failed_later(page):
    page.goto("cards/?cards.deck=core")
    expect_showing(page, FIRST)
    action(page, "next").click()
    for name in [*["good"] * 8, "again"]:
        grade(page, name)
    expect_showing(page, FIRST)


def test_cramming_repeats_misses_and_leaves_the_schedule_alone(page):
    page.goto("cards/?cards.deck=core&cards.mode=cram")
    expect_showing(page, FIRST)
    grade(page, "again")
    for _ in range(9):
        grade(page, "good")
    expect_showing(page, FIRST)
    grade(page, "good")
    expect(page.locator("[data-ending]")).to_have_text("You have been through the whole deck.")
    assert download_backup(page)["reviews"] == {}

    action(page, "cram").click()
    seen = set()
    for _ in range(12):
        action(page, "shuffle").click()
        seen.add(page.locator(".card-face").get_attribute("data-showing"))
    assert seen - {FIRST, SECOND, THIRD}


def test_a_lesson_shows_its_cards_and_links_to_their_deck(page):
    page.add_init_script(SAVE_DATA)
    page.goto("hi-Latn/derivation/")
    cards = page.locator("[data-lesson-cards] [data-card]")
    first = cards.first.get_attribute("data-card")
    page.locator("[data-lesson-cards] summary").first.click()
    cards.first.locator("summary").click()
    expect(cards.first.locator("> div")).to_be_visible()
    page.locator("[data-lesson-cards] a").click()
    expect_showing(page, first)
    count = page.locator('[data-card][data-topic="derivation/"]').count()
    assert len(finish_sitting(page)) == count
    expect(page.locator("[data-ending]")).to_have_text("Aaj ke liye yeh deck ho gaya.")
    page.locator('[name="deck"]').select_option("core")
    page.reload()
    expect_showing(page, FIRST)


@pytest.mark.sweep
def test_in_kolkata_a_one_day_card_waits_for_the_next_morning(new_context):
    page = new_context(timezone_id="Asia/Kolkata").new_page()

    def open_at(time):
        page.clock.set_fixed_time(datetime.fromisoformat(f"{time}+05:30"))
        page.goto("cards/?cards.deck=core")

    open_at("2027-03-01T05:00")
    grade(page, "hard")
    expect_reviews(page, 1)
    for time, due in [("2027-03-01T06:00", 0), ("2027-03-01T23:59", 0), ("2027-03-02T04:30", 1)]:
        open_at(time)
        expect_portion(page, 1 - due, 10)
        expect_showing(page, FIRST if due else SECOND)


def test_a_reworded_and_moved_card_keeps_its_history(page, site_dir):
    page.goto("cards/")
    grade(page, "hard")
    html = (site_dir / "cards/index.html").read_text(encoding="utf-8")
    edited = html.replace("tree fitted to?", "tree trained on?").replace(
        f'data-card="{FIRST}" data-topic="core"', f'data-card="{FIRST}" data-topic="derivation/"'
    )
    page.route(
        lambda url: "cards.deck" in url,
        lambda route: route.fulfill(body=edited, content_type="text/html"),
    )
    page.clock.set_fixed_time(datetime.now().timestamp() + 2 * 86_400)
    page.goto("cards/?cards.deck=derivation/")
    expect(page.locator('[data-side="front"]')).to_contain_text("tree trained on?")
    expect_showing(page, FIRST)  # It comes before the lesson's new cards.


@pytest.mark.sweep
def test_a_year_of_reviews_is_restored_reopened_and_added_to(page):
    page.goto("cards/")
    ids = page.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")
    reviews = {card_id: [] for card_id in ids}
    for n in range(20_000):
        review = {"at": 1_700_000_000_000 + n * 1_576_800, "offset": 330}
        reviews[ids[n % len(ids)]].append(review | {"grade": "good" if n % 7 else "again"})
    restore(page, backup_of(reviews=reviews))
    page.reload()
    expect_reviews(page, 20_000)
    assert download_backup(page) == json.loads(backup_of(reviews=reviews))
    grade(page, "good")
    expect_reviews(page, 20_001)


def test_a_link_to_a_deck_that_the_course_has_dropped_says_so(page):
    page.goto("cards/?cards.deck=gone/")
    note = page.locator("[data-deck] [data-left-out]")
    expect(note).to_be_visible()
    page.select_option('[name="deck"]', "core")
    expect(note).to_have_count(0)
