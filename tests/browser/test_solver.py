"""The solver on a phone. tests/apps/solver/ checks its numbers."""

import math
from urllib.parse import urlencode

import numpy as np
import pytest
from playwright.sync_api import expect

from site_src.build.presets import presets
from tests.apps.solver.asking import COMMUTE, RENTS, csv, solved
from tests.browser.labs import SAVE_DATA, live_lab, numbers_in, set_control
from tests.browser.test_every_page import serious_findings
from tests.harness import wait_for_widgets

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  const options = { clipboardData, bubbles: true, cancelable: true };
  field.dispatchEvent(new ClipboardEvent("paste", options));
}"""


@pytest.fixture
def page(new_context):
    return new_context(viewport={"width": 360, "height": 740}).new_page()


def open_solver(page, home="", flags="", **inputs):
    query = urlencode({f"solver.{name}": text for name, text in inputs.items()})
    page.goto(f"{home}solve/?{flags}{query}")
    return live_lab(page, "solver")


def cell(page, row, column):
    return page.locator(f'[data-cell-at="{row} {column}"]')


def press(page, action):
    button = page.locator(f'[data-action="{action}"]')
    button.evaluate("button => button.closest('details')?.setAttribute('open', '')")
    button.click()


def expect_number(page, key, value):
    number = page.locator(f'[data-lab="solver"]:not([data-old]) [data-key="{key}"]')
    expect(number).to_have_text(value)


def test_the_worker_agrees_with_cpython_on_every_preset(page, home):
    for preset in presets().values():
        found = numbers_in(open_solver(page, home, **preset.inputs))
        assert found == pytest.approx(solved(**preset.inputs).numbers)


def test_a_table_is_pasted_mended_in_the_grid_and_kept(page):
    lab = open_solver(page)
    cell(page, 2, 1).evaluate(PASTE, RENTS.replace(",", "\t").replace("60", "6o"))
    expect(lab).to_have_attribute("data-state", "error")
    expect(page.locator('[data-grid] [aria-invalid="true"]')).to_have_value("6o")
    cell(page, 3, 0).fill("")
    cell(page, 3, 0).press_sequentially("60")
    set_control(lab, "max_leaves", "3")
    expect_number(page, "F.2.6", "21.49")
    expect(page.locator('[data-grid] [aria-invalid="true"]')).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    expect(lab).to_have_attribute("data-state", "live")
    page.reload()
    expect_number(page, "F.2.6", "21.49")
    page.locator("a.language-link").click()
    expect(lab.locator(".why").first).to_contain_text("Kyun?")
    expect_number(page, "F.2.6", "21.49")
    lab.locator(".why a").first.click()
    expect(page.locator('[data-lab="by-hand"]')).to_be_visible()
    page.go_back()
    expect(cell(page, 3, 0)).to_have_value("60")
    expect_number(page, "F.2.6", "21.49")

    # After a teacher's link, a new visit opens on an example. The menu still has the reader's own.
    set_control(open_solver(page, table=COMMUTE), "rounds", "1")
    expect(lab).to_have_attribute("data-state", "live")
    open_solver(page)
    page.locator("[data-example]").select_option("own")
    expect_number(page, "F.2.6", "21.49")


def test_a_table_is_typed_from_nothing_and_a_deletion_is_undone(page):
    open_solver(page)
    press(page, "clear")
    expect(cell(page, 0, 0)).to_have_value("x")
    cell(page, 1, 0).focus()
    for text in ["1", "2", "2", "5", "3", "9", "4", "1,000"]:
        page.keyboard.type(text)
        page.keyboard.press("Enter")
    expect_number(page, "start.1", "254")
    cell(page, 4, 1).focus()
    press(page, "delete_row")
    expect_number(page, "start.1", "5.3333")
    press(page, "add_new")
    page.keyboard.type("7")
    expect_number(page, "new.1", "6.03")
    press(page, "add_column")
    expect(page.locator('[data-grid] [aria-invalid="true"]')).to_have_count(4)
    press(page, "undo")
    expect_number(page, "new.1", "6.03")
    for _ in range(3):
        press(page, "undo")
    expect_number(page, "start.1", "254")
    expect(cell(page, 4, 1)).to_have_value("1,000")

    cell(page, 1, 0).evaluate(PASTE, "10\r\n20\r\n30\r\n1,00,000\r\n")
    set_control(live_lab(page, "solver"), "rounds", "1")
    page.locator('[data-menus] [data-subject="x"]').select_option("target")
    expect_number(page, "start.1", "25015")
    cell(page, 0, 0).fill("price")
    expect(page.locator(".solver-step th").get_by_text("price").first).to_be_attached()
    expect_number(page, "start.1", "25015")


def test_a_split_is_imposed_and_a_tie_is_turned(page):
    lab = open_solver(page, table=RENTS, rounds=1, max_leaves=3)
    lab.get_by_role("button", name="Take lift").click()
    expect(lab.locator(".option-taken > summary").last).to_contain_text("lift")
    lab.locator(".own-split > summary").first.click()
    lab.locator(".imposing input").first.fill("area < 70")
    page.keyboard.press("Enter")
    expect_number(page, "gain.1", "80.667")
    expect(lab).to_have_attribute("data-state", "live")  # By then the address has the split.
    page.reload()
    expect(lab).to_contain_text("would be better")
    lab.get_by_role("button", name="Remove").first.click()
    expect_number(page, "gain.1", "147")


def test_my_working_is_marked_and_kept_for_its_own_problem(page):
    lab = open_solver(page, table=COMMUTE, method="adaboost", check=1)
    alpha, scaled = (lab.locator(f'[data-answer="{key}"]') for key in ("alpha.1", "scaled.1.5"))
    alpha.locator("input").fill(f"{math.log(7):.3f}")
    scaled.locator("input").fill("7/8")
    press(page, "check")
    expect(alpha).to_contain_text("The ½ is missing")
    expect(scaled).to_have_attribute("data-verdict", "carried")
    assert serious_findings(page) == []
    assert "1.946" not in page.url

    page.reload()
    expect(scaled).to_have_attribute("data-verdict", "carried")
    set_control(lab, "alpha", "whole")
    expect(alpha.locator("input")).to_have_value("")
    expect(alpha).not_to_have_attribute("data-verdict", "wrong")
    set_control(lab, "alpha", "half")
    expect(alpha.locator("input")).to_have_value("1.946")
    alpha.locator("input").fill("0.97")
    expect(alpha).to_have_attribute("data-verdict", "edited")
    page.keyboard.press("Enter")
    expect(alpha).to_have_attribute("data-verdict", "right")


TYPE_AT_ONCE = """new MutationObserver((_, observer) => {
  const field = document.querySelector('[data-answer="alpha.1"] input');
  if (!field || field.readOnly) return;
  observer.disconnect();
  field.value = "0.97";
  field.dispatchEvent(new Event("input", { bubbles: true }));
}).observe(document, { childList: true, attributes: true, subtree: true })"""


def test_what_is_typed_as_soon_as_a_box_allows_is_kept(page):
    page.add_init_script(TYPE_AT_ONCE)
    lab = open_solver(page, table=COMMUTE, method="adaboost", check=1)
    alpha = lab.locator('[data-answer="alpha.1"]')
    expect(alpha.locator("input")).to_have_attribute("form", "")
    assert alpha.locator("input").input_value() == "0.97"


def test_a_books_answer_is_explained_and_adopted(page):
    lab = open_solver(page, table=RENTS, rounds=1)
    set_control(lab, "claim", "28.00")
    lab.get_by_role("button", name="Solve it that way").first.click()
    expect_number(page, "new.1", "28")
    expect(lab.locator("[data-findings]")).to_contain_text("It agrees")


@pytest.mark.starts_python
def test_the_presets_and_a_lessons_link_need_no_python(page, host):
    page.add_init_script(SAVE_DATA)
    page.goto("examples/by-hand/")
    page.get_by_role("link", name="Open this example in the solver").click()
    expect_number(page, "F.2.3", "9.75")
    expect(cell(page, 3, 1)).to_have_value("9")
    wait_for_widgets(page)
    page.locator("[data-example]").select_option("0")
    page.locator('[name="method"]').select_option("adaboost")
    expect_number(page, "error.1", "0.1667")
    expect(cell(page, 0, 2)).to_have_value("spam")
    expect(page.locator('[data-lab="solver"]')).to_have_attribute("data-state", "static")
    assert not [path for path, *_ in host.requests if ".wasm" in path]


def test_a_table_at_the_limits_fits_in_an_address_that_a_host_takes(page):
    rng = np.random.default_rng(0)
    cities = rng.choice(["तिरुवनंतपुरम", "विशाखापत्तनम", "नवी मुंबई"], (30, 4))
    rows = np.column_stack([cities, rng.integers(10**6, 10**8, (30, 5))])
    table = csv([f"स्तंभ {j}" for j in "कखगघचछजझट"], rows)
    lab = open_solver(page)
    set_control(lab, "table", table)
    expect(lab.locator('[data-key="F.2.30"]')).to_be_attached()
    expected, link = numbers_in(live_lab(page, "solver")), page.url
    assert len(link) < 8000 < len(urlencode({"table": table}))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.goto(link)
    assert numbers_in(live_lab(page, "solver")) == expected
    page.goto(link[:-40])
    expect(lab.get_by_text("cut short")).to_be_visible()
    expect(cell(page, 1, 0)).to_have_value("")


def test_paper_has_the_sheet_and_no_fields(new_context):
    page = new_context(viewport={"width": 690, "height": 900}).new_page()
    lab = open_solver(page, table=RENTS, max_leaves=3)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(lab.locator(":is(input, select, textarea, button):visible")).to_have_count(0)
    expect(lab.get_by_text("area ≤ 57.5", exact=True).first).to_be_visible()
    assert lab.locator(".scrolls").evaluate_all(
        "all => all.every(box => box.firstElementChild.getBoundingClientRect().right <= innerWidth)"
    )


def test_projected_it_goes_step_by_step(new_context):
    page = new_context(viewport={"width": 1280, "height": 720}).new_page()
    lab = open_solver(page, flags="present&only=solver&", table=RENTS, rounds=1)
    expect(lab.locator("[data-grid]")).to_be_hidden()
    last, seen = lab.locator('[data-key="new.1"]'), set()
    expect(last).to_be_hidden()
    for _ in range(12):
        seen |= set(lab.locator(".solver-step .lab-title:visible").all_text_contents())
        page.keyboard.press("ArrowRight")
    assert len(seen) == 6
