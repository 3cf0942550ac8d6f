"""How any lab behaves, shown on the by-hand lab."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.labs import SAVE_DATA, live_lab, numbers_in, open_menu, search_hit
from tests.browser.study import python_requests

BY_HAND = "examples/by-hand/"


def test_state_in_the_address_bad_input_and_reset(page, home, language):
    page.goto(f"{home}{BY_HAND}?by-hand.y=4,10,11&by-hand.learning_rate=0.5")
    lab = live_lab(page, "by-hand")
    # The mean is 25/3, and the first stump puts x = 1 alone, with the residual −13/3.
    assert numbers_in(lab)["F.1.1"] == pytest.approx(25 / 3 - 13 / 6)
    expect(lab.locator('[name="y"]')).to_have_value("4,10,11")
    good = numbers_in(lab)

    lab.locator('[name="y"]').fill("4 <b>ten</b> 11")
    expect(lab).to_have_attribute("data-state", "error")
    words = {"en": "is not a finite number", "hi-Latn": "finite number nahi hai"}[language]
    expect(lab.locator('[name="y"]')).to_have_accessible_description(
        re.compile(f"<b>ten</b>.*{words}")
    )
    assert numbers_in(lab) == good

    lab.locator('[name="y"]').fill("−2\n5\n9\n")
    assert numbers_in(live_lab(page, "by-hand"))["F.0.1"] == 4
    expect(lab.locator('[name="y"]')).to_have_accessible_description("")
    assert "by-hand.y=%E2%88%922%0A5%0A9" in page.url

    lab.locator('[data-action="reset"]').click()
    assert numbers_in(live_lab(page, "by-hand"))["F.2.3"] == pytest.approx(9.75)
    assert page.url.endswith(BY_HAND)

    lab.locator('[data-action="play"]').click()
    expect(lab.locator('[data-action="play"]')).to_have_attribute("aria-pressed", "false")
    expect(lab.locator('[name="round"]')).to_have_value("2")


def test_a_bad_address_is_explained_and_carried_to_the_other_language(page):
    page.goto(f"{BY_HAND}?by-hand.rounds=99999")
    lab = page.locator('[data-lab="by-hand"]')
    lab.scroll_into_view_if_needed()
    expect(lab).to_have_attribute("data-state", "error")
    expect(lab.locator('[name="rounds"]')).to_have_accessible_description(re.compile("1 to 20"))
    assert numbers_in(lab)["F.2.3"] == pytest.approx(9.75)

    page.locator(".language-link").click()
    expect(page).to_have_url(re.compile(f"/course/hi-Latn/{BY_HAND}.by-hand.rounds=99999$"))


@pytest.mark.starts_python
def test_python_survives_navigation_and_back(page, home):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(home or "./")
    page.evaluate("window.neverReloaded = true")

    def go(address, marker):
        page.locator(f'a[href$="/{address}"]').first.evaluate("link => link.click()")
        expect(page.locator(marker).first).to_be_attached()

    go(BY_HAND, '[data-lab="by-hand"]')
    live_lab(page, "by-hand").locator('[name="rounds"]').fill("5")
    live_lab(page, "by-hand")
    go("cards/", '[data-action="reveal"]')
    page.go_back()
    lab = live_lab(page, "by-hand")
    assert "F.5.1" in numbers_in(lab)
    lab.locator('[data-action="next"]').click()
    expect(live_lab(page, "by-hand").locator('[name="round"]')).to_have_value("2")

    assert page.locator(".katex").count() > 0
    assert page.locator(".arithmatex").count() == 0
    assert page.evaluate("window.neverReloaded")
    assert sorted(Path(worker.url).name for worker in workers) == ["downloader.js", "worker.js"]


@pytest.mark.sweep
@pytest.mark.starts_python
@pytest.mark.parametrize("trouble", ["fails", "stalls"])
def test_a_troubled_download_leaves_the_built_result_and_a_retry(page, problems, trouble):
    page.clock.install()
    page.context.route("**/*.wasm*", lambda route: trouble == "fails" and route.abort())
    page.goto(BY_HAND)
    lab = page.locator('[data-lab="by-hand"]')
    lab.scroll_into_view_if_needed()
    retry = lab.locator('[data-action="retry"]')
    if trouble == "stalls":
        expect(lab.locator("progress")).to_be_visible()
        for _ in range(1000):  # Other files are still arriving, and each resets the clock.
            if retry.is_visible():
                break
            page.clock.fast_forward("01:00")
    expect(lab).to_have_attribute("data-state", "error")
    assert numbers_in(lab)["F.2.3"] == pytest.approx(9.75)
    expect(lab.locator("[data-figure] > svg").first).to_be_visible()

    # Not `provokes`, which would excuse a failed request after the retry too.
    problems[:] = [problem for problem in problems if "ERR_FAILED" not in problem]
    page.context.unroute("**/*.wasm*")
    retry.click()
    live_lab(page, "by-hand")


def test_a_page_that_is_being_left_keeps_out_of_the_next_address(page):
    page.goto(BY_HAND)
    lab = live_lab(page, "by-hand")
    held = []
    page.route("**/derivation/", lambda route: held.append(route))
    with page.expect_request("**/derivation/"):
        page.locator(".md-footer__link--next").click()
    lab.locator('[name="rounds"]').fill("5")
    expect(lab.locator('[data-key="F.5.1"]').first).to_be_attached()
    live_lab(page, "by-hand")
    held[0].continue_()
    expect(page.locator("[data-pinned]")).to_be_attached()
    assert "by-hand" not in page.url


def test_save_data_waits_for_a_tap(page, host):
    page.add_init_script(SAVE_DATA)
    page.goto(BY_HAND)
    lab = page.locator('[data-lab="by-hand"]')
    lab.scroll_into_view_if_needed()
    expect(lab.locator(".python-status")).to_contain_text("MB")
    page.wait_for_load_state("networkidle")
    assert not python_requests(host)
    lab.locator('[data-action="start"]').click()
    live_lab(page, "by-hand")


def test_a_lab_opens_alone_in_its_state(page):
    page.goto(f"{BY_HAND}?by-hand.learning_rate=0.5")
    with page.expect_popup() as opened:
        open_menu(live_lab(page, "by-hand")).locator('[data-action="alone"]').click()
    alone = opened.value
    lab = live_lab(alone, "by-hand")
    assert numbers_in(lab)["F.2.2"] == pytest.approx(241 / 48)
    assert alone.locator("body").inner_text().strip() == lab.inner_text().strip()


def test_search_finds_pages_in_the_readers_language(page, home):
    page.goto(f"{home}connections/")
    search_hit(page, "shrinkage", '[href*="examples/shrinkage"]').click()
    expect(page).to_have_url(re.compile(f"/course/{home}examples/shrinkage/"))
    expect(page.locator('[data-lab="shrinkage"]')).to_be_attached()
