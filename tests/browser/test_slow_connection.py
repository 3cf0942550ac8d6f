"""A button shows before its code arrives. A press in that gap must still count."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.labs import SAVE_DATA
from tests.browser.study import action
from tests.built_pages import parsed
from tests.harness import addresses
from tests.sweeps import first_then_sweep


@contextmanager
def still_loading(page, address, script):
    """Open a page, and keep one of its scripts from arriving until the block ends."""
    page.add_init_script(SAVE_DATA)
    held = []
    page.route(f"**/assets/web-*/{script}", lambda route: held.append(route))
    with page.expect_request(f"**/assets/web-*/{script}"):
        page.goto(address, wait_until="commit")
    yield
    [route] = held
    route.continue_()


@pytest.mark.parametrize("script", first_then_sweep(["main.js", "practice-*.js"]))
def test_impatient_presses_count_once(page, script):
    with still_loading(page, "practice/", script):
        action(page, "new").click()
        action(page, "hint").click(click_count=2)
        expect(page.locator("[data-held]")).to_have_attribute("data-action", "hint")
        expect(page.locator("[data-hint]:visible")).to_have_count(0)
    expect(page.locator("[data-hint]:visible")).to_have_count(1)
    expect(page.locator('[name="seed"]')).to_have_value("1")
    expect(page.locator("[data-held]")).to_have_count(0)


@pytest.mark.sweep
def test_an_early_prediction_is_judged_and_does_not_reload_the_page(page):
    form = page.locator('[data-prediction="myth-trees"]')
    with still_loading(page, "myths/", "prediction-*.js"):
        form.locator('[value="rises"]').check()
        action(form, "predict").press("Enter")
    expect(form).to_have_attribute("data-verdict", "right")
    assert page.url.endswith("/myths/")


@pytest.mark.sweep
def test_a_press_in_a_labs_tools_waits_for_the_lab_too(page):
    with still_loading(page, "playground/", "lab-*.js"):
        action(page, "pin").click()
    expect(action(page, "pin")).to_have_attribute("aria-pressed", "true")
    page.wait_for_url("**/*toy.pinned=*")


@pytest.mark.sweep
def test_the_finale_waits_for_the_steps_that_it_runs(page):
    finale = page.locator("[data-finale]")
    with still_loading(page, "build-it/", "exercise-*.js"):
        finale.locator("[data-figure]").scroll_into_view_if_needed()
        expect(finale.locator("[data-figure] > svg")).to_be_visible()  # Its own code has run.
        action(finale, "run").click()
        expect(finale).to_have_attribute("data-state", "static")
    expect(finale).not_to_have_attribute("data-state", "static")


@pytest.mark.sweep
def test_an_early_press_saves_the_course(new_context):
    page = new_context(service_workers="allow").new_page()
    with still_loading(page, "./", "main.js"):
        action(page, "save-offline").click()
    expect(page.locator('[data-offline="ready"]')).to_be_visible()


def test_every_button_in_the_course_can_be_held(site_dir):
    pages = [parsed(site_dir / address / "index.html") for address in addresses()]
    assert any(page.css("article button") for page in pages)
    loose = "article button:not([data-waiting], [data-waiting] *)"
    assert [button.html for page in pages for button in page.css(loose)] == []
