"""The playground in a browser. tests/apps/ covers its arithmetic and how it reads tables."""

import json
import re
import zipfile
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.apps.playground.asking import ask, houses, sample, table_of, workbook, written
from tests.browser.labs import live_lab, numbers_in, set_control
from tests.hand_worked.playground import EXPECTED
from tests.labs.running import numbers

TABLE_LAB = '[data-lab="playground"]'
MARKUP = "<img src=x onerror=alert(1)>"


def settled(lab, state="live"):
    expect(lab).to_have_attribute("data-state", state)
    return numbers_in(lab)


def assert_as_in_cpython(lab, data, **settings):
    shown, expected = settled(lab), ask(data, **settings).numbers
    assert shown == pytest.approx({key: expected[key] for key in shown}, rel=1e-6, abs=1e-9)


def upload(lab, data, name="table.csv", field="file"):
    buffer = data.encode() if isinstance(data, str) else data
    file = {"name": name, "mimeType": "text/csv", "buffer": buffer}
    lab.locator(f'[name="{field}"]').set_input_files(file)


def assert_no_result(lab):
    settled(lab, "error")
    expect(lab.locator('[data-key="test_score"]')).to_be_hidden()
    expect(lab.locator('[data-file="predictions"]')).to_be_disabled()
    expect(lab.locator('[name="new_rows"]')).to_be_disabled()


def in_address(page, key):
    return parse_qs(urlsplit(page.url).query).get(key, [""])[0]


def test_table_numbers_agree(new_context, page, host, home):
    without_scripts = new_context(java_script_enabled=False).new_page()
    without_scripts.goto(f"{home}playground/")
    static = numbers_in(without_scripts.locator(TABLE_LAB))
    assert {key: static[key] for key in EXPECTED} == pytest.approx(EXPECTED)

    page.goto(f"{home}playground/?only=playground")
    lab = live_lab(page, "playground")
    assert numbers_in(lab) == pytest.approx(static, rel=1e-6, abs=1e-9)
    assert [path.split("/")[-1] for path, _, _ in host.requests if ".csv" in path] == [
        "penguins.csv"
    ]

    settings = {"rounds": "12", "dataset": "breast_cancer", "target": "mean area", "row": "7"}
    for name, text in settings.items():
        set_control(lab, name, text)
    lab.locator("[data-reading] > summary").click()
    box = lab.get_by_role("checkbox", name="mean radius")
    box.uncheck()
    assert_as_in_cpython(lab, sample("breast_cancer"), features="-1", **settings)
    expect(box).to_be_focused()
    expect(lab.locator("[data-credit]:visible")).to_contain_text("CC BY 4.0")
    lab.locator('[data-region="row"] summary').click()
    for figure in lab.locator("[data-figure]").all():
        expect(figure.locator("> svg")).to_be_visible()

    if not home:
        page.reload()
        lab = live_lab(page, "playground")
        assert_as_in_cpython(lab, sample("breast_cancer"), features="-1", **settings)
        expect(lab.locator('[name="target"]')).to_have_value("mean area")


def test_a_table_of_ones_own(page, host, tmp_path):
    header, *rows = houses()
    names = ["क्षेत्र", MARKUP, *header[2:]]
    data = written([names, *rows], ";").replace(".", ",").encode("utf-16")
    page.goto("playground/?only=playground&playground.rounds=5")
    lab = page.locator(TABLE_LAB)
    upload(lab, data)
    assert_as_in_cpython(lab, data, rounds=5)
    assert lab.locator('[name="target"] option').all_text_contents() == names
    assert lab.locator("img").count() == 0

    set_control(lab, "target", "city")
    set_control(lab, "rounds", "9")
    assert_as_in_cpython(lab, data, target="city", rounds=9)
    assert urlsplit(page.url).query == "only=playground&playground.rounds=9"

    good, refusal = numbers_in(lab), lab.locator("[data-refusal]")
    for bad, cause in [(b"PK\x03\x04", "as CSV"), (bytes(25_000_001), "25 MB")]:
        # From disk, as Playwright is slow to send so large a buffer.
        (tmp_path / "bad.csv").write_bytes(bad)
        lab.locator('[name="file"]').set_input_files(tmp_path / "bad.csv")
        expect(refusal).to_contain_text(cause)
        assert_no_result(lab)
    upload(lab, written(houses(8)), "short.csv")
    expect(lab.locator('[data-control="target"]')).to_contain_text("At least 10")
    assert_no_result(lab)
    refusal.get_by_role("button", name="Back to table.csv").click()
    assert settled(lab) == good
    with page.expect_download() as download:
        lab.locator('[data-file="predictions"]').click()
    assert '"predicted city"' in download.value.path().read_text("utf-8-sig")
    set_control(lab, "rounds", "8")
    assert_as_in_cpython(lab, data, target="city", rounds=8)

    pasted = written(houses(25), "\t")
    set_control(lab, "cells", pasted)
    lab.locator('[data-action="use-cells"]').click()
    assert_as_in_cpython(lab, pasted, target="city", rounds=8)
    assert not [path for path, _, _ in host.requests if "table.csv" in path]

    lab.locator('[data-action="reset"]').click()
    assert settled(lab)["rows_used"] == 344
    expect(lab.locator('[name="target"]')).to_have_value("species")
    expect(lab.locator("[data-not-kept]")).to_be_hidden()
    page.reload()
    expect(lab.locator("[data-not-kept]")).to_be_visible()
    set_control(lab, "cells", pasted)
    lab.locator('[data-action="use-cells"]').click()
    expect(lab.locator('[data-key="rows_used"]')).to_have_text("25")
    expect(lab.locator('[name="target"]')).to_have_value("city")


@pytest.mark.sweep
def test_a_workbook_from_its_guesses_to_predictions_for_a_second_file(page, host):
    header, *rows = houses()
    rows = [[n, -999 if n % 5 == 0 else area, *rest] for n, (area, *rest) in enumerate(rows, 1)]
    total = ["", *(sum(row[j] for row in rows) for j in (1, 2)), "", "", sum(r[5] for r in rows)]
    sheet = [["House sales"], ["SN", *header], *rows, total]
    data = workbook(Small=houses(12), Sales=sheet)
    page.goto("playground/?playground.rounds=5")
    lab = live_lab(page, "playground")
    upload(lab, data, "sales.xlsx")
    assert_as_in_cpython(lab, data, rounds=5)

    lab.locator('[data-finding="missing_code"] button').click()
    expect(lab.locator('[data-finding="missing_code"]')).to_have_count(0)
    expect(lab.locator(".lab-summary")).to_be_focused()
    lab.locator('[data-action="change-split"]').click()
    expect(lab.locator('[name="split"]')).to_be_focused()
    set_control(lab, "split", "last")
    lab.locator("[data-reading] > summary").click()
    lab.get_by_label("Use line 43").check()
    lab.get_by_label("Use line 3", exact=True).uncheck()
    lab.get_by_label("Type of rate").select_option("3:text")
    chosen = {"codes": "2=-999", "split": "last", "lines": "43,-3", "types": "3:text", "rounds": 5}
    assert_as_in_cpython(lab, data, **chosen)
    assert urlsplit(page.url).query == "playground.rounds=5"

    lab.locator('[data-finding="id"] a').click()
    page.wait_for_url("**/course/applied/validation/#ids")
    expect(lab).to_have_count(0)
    page.go_back()
    assert_as_in_cpython(lab, data, **chosen)

    lab.get_by_label("Sheet").select_option("Small")
    assert_as_in_cpython(lab, data, sheet="Small", rounds=5)
    upload(lab, table_of(area=[500], rate=[0.1]), "test.csv", "new_rows")
    expect(lab.locator("[data-taken]")).to_contain_text("lacks: “city”, “garden”")
    with page.expect_download() as download:
        upload(lab, written([row[:4] for row in houses(3)]), "test.csv", "new_rows")
    assert download.value.suggested_filename == "test-predictions.csv"
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 4
    lab.get_by_label("Header line").select_option("13")
    expect(lab.locator('[data-control="header"]')).to_contain_text("no rows")
    assert_no_result(lab)
    expect(lab.get_by_label("Header line")).to_be_visible()


def test_both_splits_a_sheet_of_a_second_file_and_the_wheel(page, host):
    header, *rows = ([2000 + n // 5, *row] for n, row in enumerate(houses(60)))
    header[0] = "year"
    data = written([header, *rows[:50]])
    page.goto("playground/?only=playground&playground.rounds=5")
    lab = live_lab(page, "playground")
    assert not [path for path, _, _ in host.requests if "/library-" in path]
    upload(lab, data)
    assert_as_in_cpython(lab, data, rounds=5)
    promised = numbers_in(lab)["strict_score"]
    lab.locator('[data-finding="time_order"] button').click()
    expect(lab.locator("[data-split]")).to_have_attribute("data-split", "time")
    assert settled(lab)["test_score"] == promised

    def rows_saved(act):
        with page.expect_download() as download:
            act()
        return len(download.value.path().read_text("utf-8-sig").splitlines()) - 1

    book = workbook(Train=[header, *rows[:50]], Test=[row[:-1] for row in [header, *rows[50:]]])
    menu = lab.get_by_label("Predict the rows in")
    assert rows_saved(lambda: upload(lab, book, "both.xlsx", "new_rows")) == 10
    expect(menu).to_have_value("Test")
    assert rows_saved(lambda: menu.select_option("Train")) == 50
    set_control(lab, "rounds", "6")
    expect(menu).to_be_hidden()
    settled(lab)

    lab.get_by_text("Python for your own computer").click()
    with page.expect_download() as download:
        lab.get_by_role("link", name=".whl").click()
    expect(lab.locator("[data-snippet]")).to_contain_text(download.value.suggested_filename)
    assert "gbm_pure/__init__.py" in zipfile.ZipFile(download.value.path()).namelist()


def test_the_encoding_menu_mends_garbled_names(page):
    page.goto("playground/?only=playground&playground.rounds=2")
    lab = live_lab(page, "playground")
    upload(lab, written([["x", "Цена"], *[[1, 1.5], [5, 7], [2, 3]] * 4]).encode("cp1251"))
    expect(lab.locator('[data-remark="encoding"]')).to_contain_text("Öåíà")
    lab.locator("[data-reading] > summary").click()
    lab.get_by_label("Encoding").select_option("cp1251")
    expect(lab.locator('[name="target"]')).to_have_value("Цена")


def begin_a_long_fit(page):
    page.goto(
        "playground/?playground.dataset=doctor_visits&playground.target=mdvis"
        "&playground.rounds=1000&playground.max_depth=8&playground.loss=absolute_error"
    )
    toy, lab = live_lab(page, "toy"), page.locator(TABLE_LAB)
    lab.scroll_into_view_if_needed()
    expect(lab.locator("[data-fitting]")).to_contain_text(re.compile(r"Round \d+ / 1000"))
    return toy, lab


@pytest.mark.sweep
def test_a_long_fit_can_be_cancelled(page):
    _, lab = begin_a_long_fit(page)
    lab.locator('[data-action="cancel"]').click()
    assert_no_result(lab)
    expect(lab.get_by_role("button", name="Fit again")).to_be_focused()


@pytest.mark.sweep
@pytest.mark.starts_python
def test_a_long_fit_blocks_nothing(page, host):
    toy, lab = begin_a_long_fit(page)
    set_control(toy, "round", "3")
    assert settled(toy)["round"] == 3
    lab.locator('[data-action="cancel"]').click()
    assert_no_result(lab)
    set_control(lab, "rounds", "many")
    error = lab.locator('[data-control="rounds"] .control-error')
    expect(error).to_contain_text("many")
    set_control(lab, "rounds", "999")
    expect(lab.locator("[data-fitting]")).to_contain_text("/ 999")
    assert error.inner_text() == ""
    # A new setting does not wait for the long fit to end.
    set_control(lab, "rounds", "2")
    assert settled(lab)["rows_used"] == 20_190
    # Only a workbook needs its reader.
    assert not [path for path, _, _ in host.requests if "calamine" in path]


@pytest.mark.sweep
@pytest.mark.starts_python
def test_the_last_error_of_a_stopped_python_leaves_the_next_one_running(page):
    page.add_init_script(
        """window.Worker = class extends Worker {
          terminate() { (window.stopped ??= []).push(this); super.terminate(); }
        }"""
    )
    _, lab = begin_a_long_fit(page)
    lab.locator('[data-action="cancel"]').click()
    set_control(lab, "rounds", "2")
    expect(lab.locator(".python-status progress")).to_be_visible()
    # Chromium sends this two seconds after a stop, if it happens to cut Python off inside a call.
    page.evaluate("stopped[0].dispatchEvent(new ErrorEvent('error'))")
    assert settled(lab)["rows_used"] == 20_190


@pytest.mark.provokes("ERR_FAILED")
def test_a_real_table_that_does_not_arrive(page):
    page.route("**/penguins.csv", lambda route: route.abort())
    page.goto("playground/?only=playground")
    lab = page.locator(TABLE_LAB)
    lab.scroll_into_view_if_needed()
    expect(lab.locator("[data-refusal]")).to_contain_text("could not be downloaded")
    settled(lab, "error")


def on_screen(board, x, y):
    """Where a place in the figure is, once the figure is in the middle of the screen."""
    return board.evaluate(
        """(board, [x, y]) => {
          board.scrollIntoView({ block: "center" });
          const [plot, box] = [board.querySelector("svg"), board.getBoundingClientRect()];
          return [box.left + plot.scale("x").apply(x), box.top + plot.scale("y").apply(y)];
        }""",
        [x, y],
    )


def drawn_points(lab):
    settled(lab)
    marks = json.loads(lab.locator(".toy-board").get_attribute("data-figure"))["marks"]
    return {
        point: (x, y)
        for mark in marks
        if "ids" in mark["options"]
        for point, x, y in zip(mark["options"]["ids"], *map(mark["columns"].get, "xy"), strict=True)
    }


def test_points_by_mouse_and_keyboard_and_the_pin(page):
    page.goto("playground/?toy.points=6")
    lab = live_lab(page, "toy")
    board, start, unedited = lab.locator(".toy-board"), drawn_points(lab), numbers_in(lab)
    lab.locator('[data-action="pin"]').click()

    page.mouse.click(*on_screen(board, 0.5, 9))
    page.mouse.move(*on_screen(board, *start[0]))
    page.mouse.down()
    page.mouse.move(*on_screen(board, 0.9, 1), steps=4)
    page.mouse.up()
    points = drawn_points(lab)
    assert points[1000] == pytest.approx((0.5, 9), abs=0.06)
    assert points[0] == pytest.approx((0.9, 1), abs=0.06)
    expected = numbers("toy", points=6, edits=in_address(page, "toy.edits"))
    assert numbers_in(lab)["training_loss"] == pytest.approx(expected["training_loss"])
    assert numbers_in(lab)["pinned_score"] == unedited["score"]

    lab.locator("[data-tool]").select_option("remove")
    page.mouse.click(*on_screen(board, *start[1]))
    assert 1 not in drawn_points(lab)
    for _ in range(3):
        lab.locator('[data-action="undo"]').click()
    assert drawn_points(lab) == start

    first, second = sorted(start, key=start.get)[:2]
    for key in ["n", "Enter", "Shift+ArrowUp", "Enter", "n", "Delete", "ArrowRight", "Enter"]:
        board.press(key)
    points = drawn_points(lab)
    assert points[first] == pytest.approx((start[first][0], start[first][1] + 1))
    assert second not in points
    assert points[1000] == pytest.approx((start[second][0] + 0.02, start[second][1]))
    expect(board).to_be_focused()

    set_control(lab, "data", "rings")
    settled(lab)
    assert urlsplit(page.url).query == "toy.points=6&toy.data=rings"
    lab.locator('[data-action="undo"]').click()
    assert drawn_points(lab) == points
    lab.locator('[data-action="reset"]').click()
    assert drawn_points(lab) != points
    lab.locator('[data-action="undo"]').click()
    assert drawn_points(lab) == points


@pytest.mark.sweep
def test_points_by_touch(new_context):
    context = new_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    page = context.new_page()
    page.goto("playground/?toy.data=moons&toy.points=2&toy.edits=v1_0,0.2,0.2_1,0.8,0.2")
    lab = live_lab(page, "toy")
    board, screen = lab.locator(".toy-board"), context.new_cdp_session(page)

    def swipe(x, y, up):
        """Returns how far the page scrolled."""
        (left, top), scrolled = on_screen(board, x, y), page.evaluate("scrollY")
        for step, kind in enumerate(["touchStart", *["touchMove"] * 4]):
            touch = {"x": left, "y": top - up * step / 4}
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [touch]})
            settled(lab)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return page.evaluate("scrollY") - scrolled

    lab.locator("[data-tool]").select_option("add_b")
    page.touchscreen.tap(*on_screen(board, 0.8, 0.8))
    assert drawn_points(lab)[1001] == pytest.approx((0.8, 0.8), abs=0.02)
    assert swipe(0.2, 0.2, up=100) == 0
    assert drawn_points(lab)[0][1] > 0.6
    assert swipe(0.5, 0.2, up=100) > 0
    assert len(drawn_points(lab)) == 3
