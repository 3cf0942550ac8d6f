import re

import pytest
from playwright.sync_api import expect

from tests.browser.labs import live_lab, numbers_in, run_code
from tests.harness import addresses


@pytest.mark.sweep
@pytest.mark.starts_python
def test_a_cell_runs_fails_and_stops_apart_from_the_labs(page):
    page.goto("examples/by-hand/")
    cell = page.locator("[data-cell]").first
    output = cell.locator("[data-output]")

    run_code(cell, "import gbm_pure\ngbm_pure.boost = None\nprint('<img src=x>')\n1 / 0")
    expect(cell.get_by_role("status")).to_have_text("Error on line 4.")
    expect(output).to_contain_text("<img src=x>")
    expect(output).to_contain_text("1 / 0")

    run_code(cell, "while True: print('again')")
    expect(output).to_contain_text("Output cut here")
    assert len(output.text_content()) < 21_000
    live_lab(page, "by-hand").locator('[name="learning_rate"]').fill("0.5")
    assert numbers_in(live_lab(page, "by-hand"))["F.2.2"] == pytest.approx(241 / 48)
    cell.locator('[data-action="stop"]').click()
    expect(cell.get_by_role("status")).to_have_text("Stopped.")

    run_code(cell, "import matplotlib.pyplot as plt")
    expect(output).to_have_text(re.compile(r"^matplotlib is not available here.*$"))
    run_code(cell, "input()")
    expect(output).to_have_text(re.compile(r"^input\(\) cannot.*$"))

    imports = "import csv, decimal, fractions, json, random, statistics, numpy.ma, numpy.testing"
    run_code(cell, f"{imports}\nstatistics.median([9, 2, 5])")
    expect(output).to_have_text("5")
    run_code(cell, "import numpy as np\nhelp(np.mean)")
    expect(output).to_contain_text("Compute the arithmetic mean")


@pytest.mark.starts_python
def test_a_run_leaves_nothing_behind(page):
    page.goto("examples/by-hand/")
    cell = page.locator("[data-cell]").first
    show = "import gbm_pure, numpy as np\n{}\nprint(np.array([1 / 8]), gbm_pure.boost is None)"
    run_code(cell, show.format("np.set_printoptions(precision=1); gbm_pure.boost = None"))
    expect(cell.locator("[data-output]")).to_have_text("[0.1] True")
    run_code(cell, show.format(""))
    expect(cell.locator("[data-output]")).to_have_text("[0.125] False")


@pytest.mark.starts_python
def test_code_that_imports_a_module_not_yet_fetched_acts_once(page):
    page.goto("examples/by-hand/")
    cell = page.locator("[data-cell]").first
    log = "with open('log', 'a') as log: log.write('x')"
    run_code(cell, f"{log}\nimport numpy.fft\nprint(open('log').read())")
    expect(cell).to_have_attribute("data-state", "live")
    expect(cell.locator("[data-output]")).to_have_text("x")


def test_every_cell_prints_in_the_browser_what_it_printed_in_the_build(page):
    page.goto("connections/")
    pages = addresses("{{ cell(")
    assert len(pages) >= 6
    for address in pages:
        page.locator(f'.md-nav a[href$="/{address}"]').first.evaluate("link => link.click()")
        page.locator(f'.md-nav__link--active[href$="/{address}"]').wait_for(state="attached")
        for cell in page.locator("[data-cell]").all():
            cell.evaluate("cell => cell.closest('details')?.setAttribute('open', '')")
            cell.scroll_into_view_if_needed()
            expect(cell.locator(".cm-content")).to_be_visible()
            expect(cell).to_have_attribute("data-state", "static")
            built = cell.locator("[data-output]").text_content()
            cell.locator('[data-action="run"]').click()
            expect(cell).to_have_attribute("data-state", "live")
            assert built
            assert cell.locator("[data-output]").text_content() == built
