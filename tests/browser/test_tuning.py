from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.labs import live_lab, set_control


def test_a_reader_spends_a_try_and_opens_the_test_rows(page):
    page.goto("applied/tuning/")
    lab = live_lab(page, "tuning")
    spend, reveal = lab.locator(".lab-buttons button").all()
    left, test = (lab.locator(f'[data-key="{key}"]') for key in ("left", "test"))
    expect(spend).to_be_disabled()

    set_control(lab, "max_depth", "2")
    spend.dblclick()
    expect(left).to_have_text("6")
    expect(lab.locator("tbody tr")).to_have_count(2)
    expect(spend).to_be_disabled()
    expect(test).to_have_count(0)

    reveal.press("Enter")
    expect(test).to_be_visible()
    set_control(lab, "max_depth", "3")
    expect(lab).to_have_attribute("data-state", "live")
    expect(spend).to_be_disabled()
    assert parse_qs(urlsplit(page.url).query)["tuning.tries"] == ["2_1_1_1_0_0.3"]

    lab.locator('[data-action="reset"]').click()
    expect(left).to_have_text("7")
