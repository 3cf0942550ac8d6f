"""Drives the cards and the stored progress in the browser."""

import json

from playwright.sync_api import expect

from tests.harness import ROOT, wait_for_widgets

VERSION_1, VERSION_2, VERSION_3, VERSION_4 = (
    (ROOT / f"tests/fixtures/progress-v{n}.json").read_text(encoding="utf-8") for n in range(1, 5)
)


def action(within, name):
    return within.locator(f'[data-action="{name}"]')


def python_requests(host):
    return [path for path, _, _ in host.requests if path.endswith(("/worker.js", ".xz"))]


def expect_reviews(page, count):
    expect(page.locator('[data-key="reviews"]')).to_have_attribute("data-value", str(count))


def expect_showing(page, card_id):
    expect(page.locator(".card-face")).to_have_attribute("data-showing", card_id)


def expect_portion(page, done, total):
    expect(page.locator("[data-deck] progress")).to_have_attribute("max", str(total))
    expect(page.locator("[data-deck] progress")).to_have_attribute("value", str(done))


def open_on(page, day, address):
    """At 18:00 UTC on a day of March 2027."""
    page.clock.set_fixed_time(f"2027-03-{day:02}T18:00Z")
    page.goto(address)
    wait_for_widgets(page)


def set_plan(page, **fields):
    page.locator("[data-plan-fold]").evaluate("fold => fold.open = true")
    for name, text in fields.items():
        page.fill(f'[name="{name}"]', text)
    action(page, "save-plan").click()
    expect(page.locator("[data-plan-line]")).to_contain_text("topics")


def finish_sitting(page, forgetting=()):
    """Grades each card Good, but some of them Again at first. Returns the cards as they came."""
    shown = []
    while card := page.locator(".card-face").get_attribute("data-showing"):
        name = "again" if card in forgetting and card not in shown else "good"
        shown.append(card)
        # By key, since two quick taps in one place would be taken for a double tap.
        action(page, "reveal").press("Enter")
        button = page.locator(f'[data-grade="{name}"]')
        button.press("Enter")
        expect(button).to_be_hidden()
    return shown


def grade(page, name):
    action(page, "reveal").click()
    button = page.locator(f'[data-grade="{name}"]')
    button.click()
    expect(button).to_be_hidden()


def backup_of(**sections):
    empty = {name: {} for name, part in json.loads(VERSION_4).items() if isinstance(part, dict)}
    return json.dumps(json.loads(VERSION_4) | empty | sections)


def restore(page, content, outcome="restored"):
    """Choose a file, given as text or bytes, and wait for the page's verdict."""
    expect(page.locator("[data-saved-here]")).not_to_be_empty()
    page.locator("[data-outcome]").evaluate("notice => notice.dataset.outcome = ''")
    data = content.encode() if isinstance(content, str) else content
    with page.expect_file_chooser() as chooser:
        action(page, "restore").click()
    chooser.value.set_files({"name": "backup.json", "mimeType": "application/json", "buffer": data})
    expect(page.locator(f'[data-outcome="{outcome}"]')).to_be_visible()


def download_backup(page, button=None):
    with page.expect_download() as download:
        (button or action(page, "backup")).click()
    return json.loads(download.value.path().read_bytes())


def erase(page):
    page.once("dialog", lambda dialog: dialog.accept())
    action(page, "erase").click()
    expect(page.locator('[data-outcome="erased"]')).to_be_visible()


def back_within_the_page(page):
    """The first Back after a load makes the theme fetch the page again, so wait for the new one."""
    page.locator("article").evaluate("article => article.toggleAttribute('data-left')")
    page.go_back()
    page.locator("[data-left]").wait_for(state="detached")
    wait_for_widgets(page)


def option_of(box, verdict, place=0):
    """The id of an option that a quiz marks with this verdict."""
    return box.locator(f'[data-gives="{verdict}"]').nth(place).get_attribute("data-option")


def answer(form, right):
    if form.get_attribute("data-kind") == "choice":
        form.locator(f'[value="{option_of(form, "right" if right else "wrong")}"]').check()
    else:
        low, high = form.locator('[data-gives="right"]').get_attribute("data-span").split()
        form.locator("input").fill(str((float(low) + float(high)) / 2 + 1000 * (not right)))
    action(form, "check").click()


def outcomes(page):
    """Of every question, as the reader's backup has them."""
    page.goto("cards/")
    stored = download_backup(page)["answers"]
    return {name: [each["correct"] for each in answers] for name, answers in stored.items()}


def close_and_reopen(page, address):
    """A new tab has the browser's storage, and none of the old tab's."""
    page.wait_for_function(
        "!Object.keys(sessionStorage).some(key => key.includes('unsaved-progress'))"
    )
    again = page.context.new_page()
    page.close()
    again.goto(address)
    wait_for_widgets(again)
    return again
