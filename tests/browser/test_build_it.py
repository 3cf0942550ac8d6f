from playwright.sync_api import expect

from site_src.apps.build_it.steps import STEPS
from tests.apps.right_answers import LOOPS


def write_and_check(step, code):
    step.locator(".editor").scroll_into_view_if_needed()
    step.locator(".cm-content").fill(code)
    step.locator('[data-action="run"]').click()


def test_a_reader_builds_a_model_and_keeps_the_drafts(page):
    page.goto("build-it/")
    first, finale = page.locator('[data-exercise="best-constant"]'), page.locator("[data-finale]")

    write_and_check(first, "def best_constant(y):\n    return np.median(y)")
    expect(first.locator("[data-evidence]")).to_contain_text(["y = [2, 5, 11]", "6", "5"])
    expect(first.locator(".exercise-done")).to_be_hidden()

    for name, code in LOOPS.items():
        step = page.locator(f'[data-exercise="{name}"]')
        write_and_check(step, f"# mine{code}")
        expect(step.locator(".exercise-done")).to_be_visible()

    finale.locator('[data-action="run"]').click()
    expect(finale.locator('[data-feedback="passed"]')).to_contain_text("agree at every")
    expect(finale.locator("[data-figure] > svg")).to_be_visible()

    # Success goes with the code that earned it.
    solution = first.locator("[data-solution]").text_content() + "  # mine"
    write_and_check(
        first, "def best_constant(y):\n    print('stuck')\n    while True: pass  # mine"
    )
    expect(first.locator("[data-output]")).to_contain_text("stuck")
    expect(finale).to_have_attribute("data-old", "labelled")
    first.locator('[data-action="stop"]').click()
    expect(first).to_have_attribute("data-state", "error")
    expect(first.get_by_role("status")).to_have_text("Stopped.")
    expect(first.locator("[data-feedback]")).to_be_empty()
    expect(first.locator(".exercise-done")).to_have_text("Passed earlier")
    first.locator(".cm-content").fill(f"{solution}\n1 / 0")
    finale.locator('[data-action="run"]').click()
    expect(finale.locator('[data-feedback="failed"]')).to_be_visible()
    expect(finale.locator("[data-figure]")).to_be_hidden()

    page.goto("hi-Latn/build-it/")
    expect(page.locator(".editor", has_text="# mine")).to_have_count(len(STEPS))
    expect(page.locator(".exercise-done:visible")).to_have_count(len(STEPS))
    for answer, kept in (("dismiss", len(STEPS)), ("accept", len(STEPS) - 1)):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        first.locator('[data-action="reset"]').click()
        expect(page.locator(".editor", has_text="# mine")).to_have_count(kept)
