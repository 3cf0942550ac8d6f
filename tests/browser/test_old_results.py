"""A result belongs to the inputs beside it."""

import pytest
from playwright.sync_api import expect

from tests.browser.labs import SAVE_DATA, live_lab, numbers_in
from tests.browser.study import action


def test_a_lab_hides_or_labels_what_its_inputs_did_not_produce(page):
    page.add_init_script(SAVE_DATA)
    page.goto("examples/by-hand/?by-hand.y=4,10,11")
    lab = page.locator('[data-lab="by-hand"]')
    summary, label = lab.locator(".lab-summary"), lab.locator(".old-label")
    y, rate, rounds, shown = (
        lab.locator(f'[name="{name}"]') for name in ("y", "learning_rate", "rounds", "round")
    )
    expect(label).to_have_text("No result yet for these inputs.")
    expect(summary).to_be_hidden()
    expect(lab.locator('[data-key="F.0.1"]')).to_be_hidden()

    action(lab, "start").click()
    assert numbers_in(live_lab(page, "by-hand"))["F.0.1"] == pytest.approx(25 / 3)
    expect(summary).to_have_css("opacity", "1")
    expect(label).to_be_empty()

    y.fill("4, ten, 11")
    expect(label).to_have_text("Old result, from before your last change.")
    expect(summary).to_have_css("opacity", "0.35")
    y.fill("4,10,11")
    expect(label).to_be_empty()

    for typed in ("1/2", "1", "50%"):
        rate.fill(typed)
        slider = lab.locator('[data-control="learning_rate"] [type="range"]')
        expect(slider).to_have_value("1" if typed == "1" else "0.5")

    # On the way to 16, Rounds passes through 1.
    rounds.fill("12")
    live_lab(page, "by-hand")
    shown.fill("9")
    rounds.fill("1")
    expect(shown).to_have_value("1")
    rounds.fill("16")
    expect(shown).to_have_value("9")
    shown.fill("20")
    live_lab(page, "by-hand")
    shown.blur()
    expect(shown).to_have_value("16")

    action(lab, "reset").click()
    expect(y).to_have_value("2, 5, 9")
    lab.get_by_role("button", name="Undo the reset").click()
    expect(y).to_have_value("4,10,11")
    assert "F.16.1" in numbers_in(live_lab(page, "by-hand"))


@pytest.mark.sweep
@pytest.mark.starts_python
def test_a_change_made_without_python_is_labelled_and_survives_a_reload(page):
    page.context.route("**/*.wasm.xz", lambda route: None)
    page.goto("examples/by-hand/")
    lab = page.locator('[data-lab="by-hand"]:not([data-waiting])')
    lab.locator('[name="rounds"]').fill("7")
    expect(lab).to_have_attribute("data-old", "labelled")
    lab.locator('[name="rounds"]').fill("2")
    expect(lab.locator(".old-label")).to_be_empty()
    lab.locator('[name="rounds"]').fill("8")
    page.reload()
    expect(lab.locator('[name="rounds"]')).to_have_value("8")
    expect(lab).to_have_attribute("data-old", "hidden")


def test_a_linked_problem_cannot_be_answered_as_another(page):
    page.add_init_script(SAVE_DATA)
    page.goto("practice/?practice.seed=7")
    expect(page.locator("[data-practice]")).to_have_attribute("data-old", "hidden")
    expect(page.locator("[data-problem]")).to_be_hidden()
    expect(action(page, "check")).to_be_disabled()
