"""The reader's own cards, their notes, and the cards that they hide."""

import json
from contextlib import closing

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest, ImportCsvRequest
from playwright.sync_api import expect

from tests.browser.study import (
    action,
    backup_of,
    close_and_reopen,
    download_backup,
    expect_portion,
    expect_showing,
    grade,
    restore,
)
from tests.browser.test_every_page import PHONE, serious_findings
from tests.harness import wait_for_widgets

FIRST, SECOND = "core-tree-target", "core-function-space"
FRONT = '#1\t"<img src=x onerror=alert(1)>" costs $5 or $10. Is $a<b$?'
BACK = "हाँ & <b>yes</b>\n$$\\frac{1}{2}$$ $\\href{https://example.com}{x}$ $\\oops$"


def open_cards(new_context, address="cards/"):
    page = new_context(viewport=PHONE).new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(address)
    wait_for_widgets(page)
    return page


def fill_editor(page, opener, **boxes):
    opener.press("Enter")
    expect(page.locator(".card-editor")).to_be_visible()
    for name, text in boxes.items():
        field = page.locator(f'dialog [name="{name}"]')
        field.set_checked(text) if name == "hidden" else field.fill(text)
    action(page, "close-editor").press("Enter")
    expect(page.locator(".card-editor")).to_be_hidden()


def listed(page, text):
    page.locator("[data-personal]").evaluate("fold => fold.open = true")
    return page.locator("[data-personal] li", has_text=text)


def test_a_card_is_written_reviewed_as_text_edited_and_deleted(new_context):
    page = open_cards(new_context, "cards/?cards.deck=own")
    expect(page.locator("[data-ending]")).to_have_text("This deck has no cards.")
    action(page, "add-card").click()
    page.locator('[name="front"]').press_sequentially("1 u ")  # These are the deck's keys too.
    page.reload()
    expect(page.locator('dialog[open] [name="front"]')).to_have_value("1 u ")
    long_note = "A page of pasted notes. " * 200
    page.fill('[name="note"]', long_note)
    page.reload()
    expect(page.locator('dialog[open] [name="note"]')).to_have_value(long_note)
    assert serious_findings(page) == []
    page.fill('[name="note"]', "")
    page = close_and_reopen(page, "cards/?cards.deck=own")
    page.on("dialog", lambda dialog: dialog.accept())
    fill_editor(
        page, listed(page, "until it has both sides").locator("button"), front=FRONT, back=BACK
    )

    face = page.locator(".card-face")
    action(page, "reveal").click()
    expect(face).to_contain_text('"<img src=x onerror=alert(1)>" costs $5 or $10.')
    expect(face).to_contain_text("हाँ & <b>yes</b>")
    expect(face.locator(".refused")).to_have_text("$\\oops$")
    expect(face.locator("annotation").first).to_have_text("a<b")
    expect(face.locator("img, a, [data-side] b")).to_have_count(0)
    page.locator('[data-grade="again"]').click()
    expect(face).to_be_focused()
    fill_editor(page, action(page, "edit"), front="Edited")
    expect(face.locator('[data-side="front"]')).to_have_text("Edited")
    before = download_backup(page)
    assert list(before["cards"]) == list(before["reviews"])

    action(page, "edit").click()
    action(page, "delete-card").click()
    expect(page.locator("[data-personal]")).to_be_hidden()
    restore(page, json.dumps(before))
    expect(page.locator("[data-ending]")).to_have_text("This deck has no cards.")


def test_a_note_shows_with_the_answer_and_a_hidden_card_can_come_back(new_context, home):
    page = open_cards(new_context, f"{home}cards/")
    note = page.locator('[data-side="note"]')
    fill_editor(page, action(page, "edit"), note="Think of $-g$")
    expect(note).to_be_hidden()
    action(page, "reveal").click()
    expect(note.locator(".katex")).to_be_visible()
    fill_editor(page, action(page, "edit"), hidden=True)
    expect_showing(page, SECOND)
    expect_portion(page, 0, 9)
    expect(page.locator('[data-side="back"]')).to_be_hidden()
    fill_editor(page, listed(page, "Hidden").locator("button"), hidden=False)
    expect_portion(page, 0, 10)


@pytest.mark.sweep
def test_two_devices_merge_in_either_order_and_keep_both_edits(new_context):
    phone, laptop = open_cards(new_context), open_cards(new_context)
    fill_editor(phone, action(phone, "edit"), note="From the phone")
    fill_editor(phone, action(phone, "add-card"), front="Phone", back="P")
    fill_editor(laptop, action(laptop, "edit"), note="From the laptop", hidden=True)
    fill_editor(laptop, action(laptop, "add-card"), front="Laptop", back="L")
    grade(laptop, "good")
    of_phone, of_laptop = (json.dumps(download_backup(each)) for each in (phone, laptop))
    restore(phone, of_laptop)
    restore(laptop, of_phone)
    assert download_backup(phone) == download_backup(laptop)
    expect(listed(phone, "My card")).to_have_count(2)
    listed(phone, "Hidden").locator("button").click()
    expect(phone.locator('[name="note"]')).to_have_value("From the laptop")
    phone.locator(".card-editor").get_by_text("Switch to it").click()
    expect(phone.locator('[name="note"]')).to_have_value("From the phone")


def test_a_figure_is_exported_in_words(new_context):
    page = open_cards(new_context)
    restore(page, backup_of(notes={"figure-where-to-stop": [{"at": 1, "text": "Mine"}]}))
    expect(listed(page, "Has a note")).to_be_visible()
    with page.expect_download() as download:
        action(page, "export-own").click()
    _, front, *_ = download.value.path().read_text().splitlines()[-1].split("\t")
    assert "validation error" in front


@pytest.mark.parametrize("has_course_deck", [True, False])
def test_anki_imports_the_export(new_context, site_dir, tmp_path, has_course_deck):
    page = open_cards(new_context)
    grade(page, "good")
    fill_editor(page, action(page, "edit"), note="My <note>", hidden=True)
    fill_editor(page, action(page, "add-card"), front=FRONT, back=BACK)
    expect(listed(page, "")).to_have_count(2)
    with page.expect_download() as download:
        action(page, "export-own").click()
    path = str(download.value.path())

    with closing(Collection(str(tmp_path / "collection.anki2"))) as anki:
        if has_course_deck:
            deck = str(site_dir / "cards/cards-en.apkg")
            anki.import_anki_package(ImportAnkiPackageRequest(package_path=deck))
        before = anki.card_count()
        for _ in range(2):
            anki.import_csv(ImportCsvRequest(path=path, metadata=anki.get_csv_metadata(path, None)))
        assert anki.card_count() == before + (1 if has_course_deck else 2)
        [own], [noted] = (
            [anki.get_note(note).fields for note in anki.find_notes(search)]
            for search in ("tag:own", "tag:note tag:hidden")
        )
    assert own[0] == '#1 "&lt;img src=x onerror=alert(1)&gt;" costs $5 or $10. Is \\(a&lt;b\\)?'
    assert own[1].startswith("हाँ &amp; &lt;b&gt;yes&lt;/b&gt;<br>\\[\\frac{1}{2}\\]")
    assert "<strong>predictions</strong> \\(F(x_i)\\)" in noted[1]
    assert noted[1].endswith("<hr>My &lt;note&gt;")
