"""Progress survives tabs, other courses, bad files and failing storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.study import (
    VERSION_1,
    VERSION_2,
    VERSION_3,
    VERSION_4,
    action,
    backup_of,
    download_backup,
    erase,
    expect_portion,
    expect_reviews,
    expect_showing,
    grade,
    restore,
)
from tests.harness import ROOT
from tests.web.scripts import bundled

DATABASE = "gbm-course-progress:/course/"
IN_STORE = f"""([name, method, ...values]) => new Promise((resolve) => {{
    indexedDB.open("{DATABASE}").onsuccess = ({{ target: {{ result: database }} }}) => {{
        const transaction = database.transaction(name, "readwrite");
        const request = transaction.objectStore(name)[method](...values);
        transaction.oncomplete = () => {{ database.close(); resolve(request.result); }};
    }};
}})"""

STORE_AS_RELEASED = f"""(backup) => new Promise((resolve) => {{
    const {{ format, version, course, ...sections }} = backup;
    const request = indexedDB.open("{DATABASE}", version);
    request.onupgradeneeded = () => {{
        const store = request.result.createObjectStore("progress");
        request.result.createObjectStore("damaged", {{ autoIncrement: true }});
        for (const [section, lists] of Object.entries(sections))
            for (const [id, list] of Object.entries(lists)) store.put(list, [section, id]);
    }};
    request.onsuccess = () => resolve(request.result.close());
}})"""
BLOCK_DATABASE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
BLANK = {"editions": {}, "answers": {}, "checks": [], "help": [], "order": []}


def as_version_4(backup):
    return json.loads(backup_of()) | json.loads(backup) | {"version": 4}


def store_as_released(page, backup):
    page.goto("sitemap.xml")  # A page of the same origin that opens no database.
    page.evaluate(STORE_AS_RELEASED, json.loads(backup))
    page.goto("cards/")


def restore_afresh(page, backup):
    page.goto("cards/")
    restore(page, backup)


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
    expect_portion(page, 0, 9)  # Of the ten core cards, the one that was Easy is not due.
    expect_showing(page, "core-squared-residual")
    assert download_backup(page) == as_version_4(VERSION_1)
    grade(page, "good")
    restore(page, VERSION_1)
    page.reload()
    expect_reviews(page, 5)


def test_what_version_1_stored_opens_whole_and_takes_each_later_backup(page):
    store_as_released(page, VERSION_1)
    assert download_backup(page) == as_version_4(VERSION_1)
    restore(page, VERSION_2)
    assert download_backup(page) == as_version_4(VERSION_2)
    restore(page, VERSION_3)
    assert download_backup(page) == as_version_4(VERSION_3)
    restore(page, VERSION_4)
    assert download_backup(page) == json.loads(VERSION_4)


@pytest.mark.parametrize("stored", [VERSION_2, VERSION_3], ids=["2", "3"])
def test_what_later_versions_stored_opens_whole(page, stored):
    store_as_released(page, stored)
    expect_reviews(page, 4)
    assert download_backup(page) == as_version_4(stored)


@pytest.mark.parametrize("bring", [store_as_released, restore_afresh])
def test_homework_of_version_2_becomes_an_attempt(page, bring):
    answer_file = (ROOT / "tests/fixtures/homework-v1.json").read_text(encoding="utf-8")
    work = {key: json.loads(answer_file)[key] for key in ("paper", "roll", "name", "answers")}
    elsewhere = work | {"answers": {"problem.residuals/F0": "10"}}
    cut_short = {"at": 3, "code": answer_file[:100]}
    versions = [{"at": 1, "code": answer_file}, {"at": 2, "code": json.dumps(elsewhere)}, cut_short]
    released = json.loads(VERSION_2)
    released["drafts"]["cell.looks_like_homework"] = versions[:1]
    released["drafts"] |= {"homework.4b40cf.cs101": versions, "homework.4b40cf.cs102": versions[:1]}
    bring(page, json.dumps(released))

    expected = as_version_4(json.dumps(released))
    expected["drafts"]["homework.4b40cf.cs101"] = [cut_short]
    del expected["drafts"]["homework.4b40cf.cs102"]
    expected["attempts"] = {
        "homework.4b40cf.cs101": [BLANK | work | {"at": 1}, BLANK | elsewhere | {"at": 2}],
        "homework.4b40cf.cs102": [BLANK | work | {"at": 1}],
    }
    assert download_backup(page) == expected
    restore(page, json.dumps(released))
    expect(page.locator("[data-outcome]")).to_contain_text("it was all here already")


@pytest.mark.sweep
def test_an_undone_review_stays_undone_whatever_the_order_of_restores(new_context):
    page = open_cards(new_context())
    grade(page, "good")
    grade(page, "easy")
    before = json.dumps(download_backup(page))
    action(page, "undo").click()
    expect_reviews(page, 1)
    after = download_backup(page)
    assert list(after["reviews"]) == ["core-tree-target"]
    restore(page, before)
    assert download_backup(page) == after
    for backups in [(before, json.dumps(after)), (json.dumps(after), before)]:
        other_device = open_cards(new_context())
        for backup in backups:
            restore(other_device, backup)
        expect_reviews(other_device, 1)
        assert download_backup(other_device) == after


def test_a_backup_travels_as_copied_text(new_context):
    page = open_cards(new_context(permissions=["clipboard-read", "clipboard-write"]))
    restore(page, VERSION_4)
    action(page, "backup").click()
    action(page, "copy-text").click()
    expect(page.locator("[data-other-ways]")).to_contain_text("Copied.")
    text = page.evaluate("navigator.clipboard.readText()")
    grade(page, "good")
    expect(action(page, "copy-text")).to_have_count(0)  # Its text lacks that review.

    other = open_cards(new_context())
    other.get_by_text("Restore from copied text").click()
    for pasted, outcome in [
        (" ", "no_text"),
        (text[:500], "damaged"),
        (f"[29/12, 21:04] Asha: {text}\n\nSent from my phone", "restored"),
    ]:
        other.locator('[name="backup_text"]').fill(pasted)
        action(other, "restore-text").click()
        expect(other.locator(f'[data-outcome="{outcome}"]')).to_be_visible()
    assert download_backup(other) == json.loads(VERSION_4)


@pytest.mark.sweep
def test_a_backup_is_shared_as_a_text_file_or_copied_by_hand(new_context):
    page = open_cards(new_context())
    restore(page, VERSION_4)
    page.evaluate("""() => {
        navigator.clipboard.writeText = () => Promise.reject(new Error("Withheld"));
        document.execCommand = navigator.canShare = () => false;
    }""")
    action(page, "backup").click()
    action(page, "copy-text").click()
    expect(action(page, "share-file")).to_have_count(0)
    ways = page.locator("[data-other-ways]")
    expect(ways).to_contain_text("Copy all of this text")
    selected = "field => field.value.slice(field.selectionStart, field.selectionEnd)"
    assert json.loads(ways.locator("[readonly]").evaluate(selected)) == json.loads(VERSION_4)

    page.evaluate("""() => {
        navigator.canShare = ({ files: [file] }) => file.name.endsWith(".txt");
        navigator.share = async ({ files: [file] }) => {
            window.shared = [file.type, await file.text()];
            throw new DOMException("", "NotAllowedError");
        };
    }""")
    action(page, "backup").click()
    action(page, "share-file").click()
    expect(ways).to_contain_text("could not share it")
    kind, text = page.evaluate("shared")
    assert (kind, json.loads(text)) == ("text/plain", json.loads(VERSION_4))


@pytest.mark.sweep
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
        (VERSION_4.replace('"7"', "7"), "damaged"),
        (VERSION_1.replace('"version": 1', '"version": 5'), "newer"),
        ('{"version": 1, "cards": []}', "foreign"),
        (b"PK\x03\x04\xff\xfe", "foreign"),
        (b"", "foreign"),
        (b"\0" * 20_000_001, "foreign"),
        (VERSION_1.replace("/course/", "<img src=x>"), "other_course"),
    ]:
        restore(page, content, outcome)
    expect(page.locator("[data-outcome]")).to_contain_text("<img src=x>")
    assert download_backup(page) == before
    page.locator("[data-outcome] button").click()
    expect_reviews(page, 5)


@pytest.mark.sweep
def test_a_backup_is_restored_however_large_it_has_grown(page):
    drafts = {"cell.long": [{"at": 1, "code": "#" * 21_000_000}]}
    page.goto("cards/")
    restore(page, backup_of(drafts=drafts), outcome="restored")


@pytest.mark.sweep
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


@pytest.mark.sweep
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
    expect(action(page.locator("[data-deck]"), "copy-text")).to_be_visible()
    page.evaluate("makeRoom()")
    grade(page, "easy")
    expect_reviews(page, 3)
    expect(warning(page, "full")).to_be_hidden()


@pytest.mark.sweep
def test_blocked_storage_warns_and_the_cards_still_work(new_context):
    context = new_context()
    context.add_init_script(BLOCK_DATABASE)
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


@pytest.mark.sweep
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
    expect_portion(page, 2, 10)
    expect(warning(page, "damaged")).to_be_hidden()
    [set_aside] = page.evaluate(IN_STORE, ["damaged", "getAll"])
    assert set_aside["stored"] == "garbage"


@pytest.mark.sweep
def test_storage_from_a_newer_release_is_left_alone(new_context):
    page = open_cards(new_context())
    grade(page, "easy")
    page.evaluate(f"""new Promise((resolve) => {{
        indexedDB.open("{DATABASE}", 5).onsuccess = (e) => resolve(e.target.result.close());
    }})""")
    grade(page, "easy")
    expect(warning(page, "newer")).to_be_visible()
    assert page.evaluate(IN_STORE, ["progress", "count"]) == 1


@pytest.mark.sweep
def test_eviction_is_reported_and_a_backup_restores_the_schedule(new_context, host):
    context = new_context()
    page = open_cards(context)
    grade(page, "easy")
    backup = download_backup(page)
    evict = {"origin": host.origin, "storageTypes": "all"}
    context.new_cdp_session(page).send("Storage.clearDataForOrigin", evict)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(warning(page, "cleared")).to_be_visible()
    expect(open_cards(context).locator("[data-saved-here]")).to_contain_text("If you have a backup")
    restore(page, json.dumps(backup))
    expect(warning(page, "cleared")).to_be_hidden()
    expect_portion(page, 1, 10)


@pytest.fixture
def editors(new_context):
    """A profile that serves the store's modules as one script."""
    script = bundled("""
        export * from "./core/store/attempts";
        export * from "./core/store/drafts";
        export { readProgress } from "./core/store/store";
    """)
    context = new_context()
    context.route(
        "**/store.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    return context


def load_store(page):
    """Its `draft` is the draft "step", and its `shown` is a version that was switched to."""
    page.evaluate("""async () => {
        window.store = await import("/course/assets/test/store.js");
        window.draft = await store.openDraft("step");
        const holder = document.querySelector("article");
        draft.offerOthers(holder, new AbortController().signal, (code) => window.shown = code);
    }""")
    return page


def reload_after(page, script):
    """Reload in the same instant as `script`, and give the questions that the page asked."""
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.locator("h1").click()  # A page that was never touched may not ask.
    with page.expect_navigation():
        page.evaluate(f"() => {{ {script}; location.reload() }}")
    return asked


@pytest.mark.sweep
def test_what_is_typed_in_the_instant_before_a_reload_is_kept(editors):
    page = load_store(open_cards(editors))
    page.evaluate("draft.save('a')")
    never_opens = "indexedDB.open = () => Object.assign(Object.create(IDBRequest.prototype), "
    never_opens += "{ addEventListener() {} })"
    assert reload_after(page, f"{never_opens}; draft.save('ab'); draft.save('abc')") == []
    assert [version["code"] for version in download_backup(page)["drafts"]["step"]] == ["abc"]
    assert load_store(open_cards(editors)).evaluate("draft.code") == "abc"


@pytest.mark.sweep
def test_without_a_database_long_work_survives_a_reload(editors):
    editors.add_init_script(BLOCK_DATABASE)
    page = load_store(open_cards(editors))
    # Kept apart, these edits would be several times what a tab can hold.
    page.evaluate(
        "async () => { for (let n = 0; n < 99; n++) await draft.save('x'.repeat(1e5) + n) }"
    )
    assert reload_after(page, "") == ["beforeunload"]
    [version] = download_backup(page)["drafts"]["step"]
    assert version["code"] == "x" * 100_000 + "98"


@pytest.mark.sweep
def test_an_attempt_replaces_only_the_version_on_show(editors):
    page = load_store(open_cards(editors))
    stored = page.evaluate("""async () => {
        const answersStored = async () =>
            (await store.readProgress()).attempts.get("q").map(({ answers }) => answers.box);
        const first = await store.openAttempt("q");
        const attempt = { ...store.blankAttempt(), answers: { box: "1" } };
        await first.save(attempt);
        attempt.answers.box = "2";
        await first.save(attempt);
        await new store.SavedAttempt("q").save({ ...attempt, answers: { box: "brought" } });
        const both = await answersStored();
        const newest = new store.SavedAttempt("q", await store.readProgress());
        const shown = newest.value;
        await newest.save({ ...attempt, answers: { box: "3" } });
        return [both, shown, await answersStored()];
    }""")
    assert stored == [["2", "brought"], BLANK | {"answers": {"box": "brought"}}, ["2", "3"]]


@pytest.mark.sweep
def test_neither_a_second_tab_nor_a_restore_loses_a_draft(editors):
    first = load_store(open_cards(editors))
    first.evaluate("draft.save('a').then(() => draft.save('ab'))")
    second = load_store(open_cards(editors))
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
