"""A double tap, or a double click, is one press."""

import pytest
from playwright.sync_api import expect

from tests.browser.labs import SAVE_DATA
from tests.browser.study import action, expect_reviews
from tests.harness import wait_for_widgets

# However slow the machine, taps then come at the moment that the test sets.
STOPPED_CLOCK = """
window.now = 0;
addEventListener("click", (tap) => Object.defineProperty(tap, "timeStamp", { value: now }), true);
"""


class Reader:
    def __init__(self, page, by_touch):
        self.page, self.by_touch = page, by_touch

    def open(self, address):
        self.page.goto(address)
        wait_for_widgets(self.page)
        return self.page

    def press(self, button):
        self.page.evaluate("now += 1000")
        button.tap() if self.by_touch else button.click()

    def press_twice(self, button):
        self.page.evaluate("now += 1000")
        if self.by_touch:
            button.tap()
            button.tap()
        else:
            button.dblclick()


@pytest.fixture(params=["touch", "mouse"])
def reader(new_context, request):
    by_touch = request.param == "touch"
    screen = {"width": 360, "height": 740}
    page = new_context(is_mobile=by_touch, has_touch=by_touch, viewport=screen).new_page()
    page.add_init_script(SAVE_DATA)
    page.add_init_script(STOPPED_CLOCK)
    return Reader(page, by_touch)


def test_undo_takes_back_one_review(reader):
    page = reader.open("cards/")
    for _ in range(3):
        reader.press(action(page, "reveal"))
        reader.press(page.locator('[data-grade="easy"]'))
    expect_reviews(page, 3)
    undo = action(page, "undo")
    undo.evaluate("button => { window.undos = 0; button.onclick = () => undos++ }")
    reader.press_twice(undo)
    assert page.evaluate("undos") == 1
    expect_reviews(page, 2)
    reader.press(undo)
    expect_reviews(page, 1)


@pytest.mark.sweep
def test_two_single_clicks_of_a_mouse_both_count_however_quick(page):
    page.add_init_script(STOPPED_CLOCK)
    page.goto("cards/")
    wait_for_widgets(page)
    backup = action(page, "backup")
    backup.evaluate("button => { window.presses = 0; button.onclick = () => presses++ }")
    backup.click()
    backup.click()
    assert page.evaluate("presses") == 2


def test_hint_gives_one_hint(reader):
    page = reader.open("practice/")
    reader.press_twice(action(page, "hint"))
    expect(page.locator("[data-hint]:visible")).to_have_count(1)
    expect(page.locator("[data-solution]")).to_be_hidden()


@pytest.mark.sweep
def test_a_stepper_repeats_and_reset_keeps_its_undo(reader):
    lab = reader.open("examples/by-hand/").locator('[data-lab="by-hand"]')
    shown = lab.locator(".lab-steppers [name]")
    built = shown.input_value()
    shown.fill("0")
    reader.press_twice(action(lab, "next"))
    expect(shown).to_have_value("2")

    reader.press_twice(action(lab, "reset"))
    expect(shown).to_have_value(built)
    reader.press(action(lab, "reset"))  # It changes nothing.
    expect(action(lab, "undo-reset")).to_be_visible()
    reader.press(action(lab, "undo-reset"))
    expect(shown).to_have_value("2")


@pytest.mark.sweep
def test_the_presenting_bar_repeats(reader):
    page = reader.open("myths/?present=1")
    forward = action(page, "present-next")
    forward.evaluate("button => { window.moves = 0; button.onclick = () => moves++ }")
    reader.press_twice(forward)
    assert page.evaluate("moves") == 2
