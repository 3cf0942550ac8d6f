"""Progress survives tabs, other courses, bad files and failing storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.study import (
    VERSION_1,
    VERSION_2,
    action,
    backup_of,
    download_backup,
    erase,
    expect_count,
    expect_reviews,
    expect_showing,
    grade,
    restore,
)
from tests.web.scripts import bundled

DATABASE = "gbm-course-progress:/course/"
IN_STORE = f"""([name, method, ...values]) => new Promise((resolve) => {{
    indexedDB.open("{DATABASE}").onsuccess = ({{ target: {{ result: database }} }}) => {{
        const transaction = database.transaction(name, "readwrite");
        const request = transaction.objectStore(name)[method](...values);
        transaction.oncomplete = () => {{ database.close(); resolve(request.result); }};
    }};
}})"""


def open_cards(context, address="cards/"):
    page = context.new_page()
    page.goto(address)
    expect(action(page, "reveal")).to_be_enabled()
    return page


def warning(page, trouble):
    return page.locator(f'[data-storage="{trouble}"]').first


def test_a_version_1_backup_opens_whole_and_merges(page):
    page.clock.set_fixed_time("2027-01-02T12:00:00Z")
    page.goto("cards/")
    restore(page, "\ufeff" + VERSION_1.replace("\n", "\r\n"))
    expect_reviews(page, 4)
    expect_count(page, "learned", 1)
    expect_count(page, "due", 2)  # One that is being learned, and one from a missed question.
    expect_showing(page, "core-squared-residual")
    assert download_backup(page) == json.loads(VERSION_1) | {"version": 2, "lessons": {}}
    grade(page, "good")
    restore(page, VERSION_1)
    page.reload()
    expect_reviews(page, 5)


def test_what_version_1_stored_opens_whole_and_takes_a_version_2_backup(page):
    page.goto("sitemap.xml")  # A page of the same origin that opens no database.
    stored = json.loads(VERSION_1)
    page.evaluate(
        """([name, stored]) => new Promise((resolve) => {
          const request = indexedDB.open(name, 1);
          request.onupgradeneeded = () => {
            const store = request.result.createObjectStore("progress");
            request.result.createObjectStore("damaged", { autoIncrement: true });
            for (const section of ["reviews", "answers", "steps", "drafts"])
              for (const [id, list] of Object.entries(stored[section]))
                store.put(list, [section, id]);
          };
          request.onsuccess = () => resolve(request.result.close());
        })""",
        [DATABASE, stored],
    )
    page.goto("cards/")
    assert download_backup(page) == stored | {"version": 2, "lessons": {}}
    restore(page, VERSION_2)
    assert download_backup(page) == json.loads(VERSION_2)


def test_bad_files_are_refused_with_nothing_changed(page):
    page.goto("cards/")
    grade(page, "good")
    before = download_backup(page)
    for content, outcome in [
        (VERSION_1[:300], "damaged"),
        (VERSION_1.replace('"hard"', '"meh"'), "damaged"),
        (VERSION_1.replace("1798761600000", "1e30"), "damaged"),
        (backup_of(drafts=None), "damaged"),
        (backup_of(reviews=[]), "damaged"),
        (VERSION_1.replace('"version": 1', '"version": 3'), "newer"),
        ('{"version": 1, "cards": []}', "foreign"),
        (b"PK\x03\x04\xff\xfe", "foreign"),
        (b"", "foreign"),
        (b" " * 20_000_001, "too_large"),
        (VERSION_1.replace("/course/", "<img src=x>"), "other_course"),
    ]:
        restore(page, content, outcome)
    expect(page.locator("[data-outcome]")).to_contain_text("<img src=x>")
    assert download_backup(page) == before
    page.locator("[data-outcome] button").click()
    expect_reviews(page, 5)


def test_reviews_of_one_card_in_two_tabs_are_both_kept(new_context):
    context = new_context()
    tabs = [open_cards(context), open_cards(context)]
    for tab in tabs:
        action(tab, "reveal").click()
    for tab, name in zip(tabs, ["again", "good"], strict=True):
        tab.locator(f'[data-grade="{name}"]').click()
    for tab in tabs:
        expect_reviews(tab, 2)
    action(tabs[0], "undo").click()
    expect_reviews(tabs[1], 1)
    [kept] = download_backup(tabs[1])["reviews"]["core-tree-target"]
    assert kept["grade"] == "good"


def test_resetting_one_course_leaves_another_on_the_same_host(new_context, host, site_dir):
    host.folders |= {"/a/": site_dir, "/b/": site_dir}
    context = new_context()
    a, b = open_cards(context, "/a/cards/"), open_cards(context, "/b/cards/")
    grade(a, "good")
    grade(b, "good")
    grade(b, "good")
    b.evaluate("caches.open('b').then(() => null)")
    action(a, "erase").click()  # Its question is dismissed.
    a.reload()
    expect_reviews(a, 1)
    erase(a)
    expect_reviews(a, 0)
    expect(warning(a, "ok")).to_be_attached()
    b.reload()
    expect_reviews(b, 2)
    assert b.evaluate("caches.keys()") == ["b"]


def test_full_storage_warns_and_saves_the_review_once_there_is_room(new_context):
    page = open_cards(new_context())
    grade(page, "easy")
    page.evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    grade(page, "easy")
    expect(warning(page, "full")).to_be_visible()
    expect_reviews(page, 1)
    assert len(download_backup(page, warning(page, "full").locator("button"))["reviews"]) == 2
    page.evaluate("makeRoom()")
    grade(page, "easy")
    expect_reviews(page, 3)
    expect(warning(page, "full")).to_be_hidden()


def test_blocked_storage_warns_and_the_cards_still_work(new_context):
    context = new_context()
    context.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    page = open_cards(context, "hi-Latn/cards/")
    expect(warning(page, "blocked")).to_be_visible()
    grade(page, "easy")
    expect_showing(page, "core-function-space")
    restore(page, VERSION_1, "not_stored")
    expect_reviews(page, 0)
    assert len(download_backup(page)["reviews"]["core-tree-target"]) == 2
    page.locator(".md-footer__link--next").click()
    question = page.locator('[data-kind="recall"]').first
    action(question, "check").click()
    action(question, "had-it").click()
    expect(question).to_contain_text("save nahi ho paaya")


def test_a_damaged_record_is_reported_kept_and_mended_by_a_backup(new_context):
    page = open_cards(new_context())
    grade(page, "easy")
    grade(page, "easy")
    backup = download_backup(page)
    page.evaluate(IN_STORE, ["progress", "put", "garbage", ["reviews", "core-tree-target"]])
    page.reload()
    expect(warning(page, "damaged")).to_be_visible()
    expect_reviews(page, 1)
    restore(page, json.dumps(backup))
    expect_count(page, "learned", 2)
    expect(warning(page, "damaged")).to_be_hidden()
    [set_aside] = page.evaluate(IN_STORE, ["damaged", "getAll"])
    assert set_aside["stored"] == "garbage"


def test_storage_from_a_newer_release_is_left_alone(new_context):
    page = open_cards(new_context())
    grade(page, "easy")
    page.evaluate(f"""new Promise((resolve) => {{
        indexedDB.open("{DATABASE}", 3).onsuccess = (e) => resolve(e.target.result.close());
    }})""")
    grade(page, "easy")
    expect(warning(page, "newer")).to_be_visible()
    assert page.evaluate(IN_STORE, ["progress", "count"]) == 1


def test_eviction_is_reported_and_a_backup_restores_the_schedule(new_context, host):
    context = new_context()
    page = open_cards(context)
    grade(page, "easy")
    backup = download_backup(page)
    evict = {"origin": host.origin, "storageTypes": "all"}
    context.new_cdp_session(page).send("Storage.clearDataForOrigin", evict)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(warning(page, "cleared")).to_be_visible()
    expect(open_cards(context).locator("[data-other-work]")).to_contain_text("If you have a backup")
    restore(page, json.dumps(backup))
    expect(warning(page, "cleared")).to_be_hidden()
    expect_count(page, "learned", 1)


@pytest.fixture
def open_editor(new_context):
    """Opens a tab whose `draft` is the draft "step", and whose `shown` is a version switched to."""
    script = bundled('export { openDraft } from "./core/store/drafts"')
    context = new_context()
    context.route(
        "**/drafts.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )

    def open_tab():
        page = open_cards(context)
        page.evaluate("""async () => {
            window.draft = await (await import("/course/assets/test/drafts.js")).openDraft("step");
            const holder = document.querySelector("article");
            draft.offerOthers(holder, new AbortController().signal, (code) => window.shown = code);
        }""")
        return page

    return open_tab


def test_neither_a_second_tab_nor_a_restore_loses_a_draft(open_editor):
    first = open_editor()
    first.evaluate("draft.save('a').then(() => draft.save('ab'))")
    second = open_editor()
    assert second.evaluate("draft.code") == "ab"
    first.evaluate("draft.save('first')")
    second.evaluate("draft.save('second')")
    restore(second, backup_of(drafts={"step": [{"at": 1, "code": "old"}]}))
    versions = download_backup(first)["drafts"]["step"]
    assert [version["code"] for version in versions] == ["old", "first", "second"]

    others = first.locator("[data-other-draft]")
    expect(others).to_have_count(2)
    others.first.get_by_text("Switch to it").click()
    assert first.evaluate("shown") == "old"
    first.evaluate("draft.save('old, edited')")
    first.once("dialog", lambda dialog: dialog.accept())
    others.first.get_by_text("Delete it").click()
    expect(others).to_have_count(1)
    versions = download_backup(first)["drafts"]["step"]
    assert [version["code"] for version in versions] == ["second", "old, edited"]
