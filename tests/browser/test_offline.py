"""Offline use and updates, against real builds."""

import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from itertools import product

import pytest
from playwright.sync_api import expect

import gbm_pure
from tests.browser.labs import SAVE_DATA, live_lab, numbers_in, run_code, search_hit
from tests.browser.study import grade
from tests.forks import edit, fork
from tests.harness import HOMES, addresses, build_site, wait_for_widgets

pytestmark = [pytest.mark.starts_python, pytest.mark.sweep]

BY_HAND = "examples/by-hand/"


@pytest.fixture
def page(new_context):
    page = new_context(service_workers="allow").new_page()
    # The button that saves is on the home page, whose lab would start Python for nothing.
    page.add_init_script(f'if (location.pathname.split("/").length === 3) {SAVE_DATA}')
    return page


def build_second_edition(folder):
    project = fork(folder)
    edit(project / "docs/examples/by-hand.md", "# .*", "# Second edition")
    edit(project / "gbm_pure/boosting.py", r"F \+ nu \* ", "F + 0.5 * nu * ")
    return build_site(project / "site", project)


@pytest.fixture
def second_edition(build_once):
    """A build that differs in its pages, scripts and library, but not in the runtime."""
    return build_once("second-edition", build_second_edition)


def save_everything(page):
    page.locator('[data-action="save-offline"]').click()
    expect(page.locator('[data-offline="ready"]')).to_be_visible()


def unplug(host):
    host.shutdown()
    host.server_close()


def wait_until_kept(page, host):
    """Wait until the service worker has stored every file that the page has loaded."""
    wait_for_widgets(page)
    browsers_own = ("/sw.js", ".webmanifest", ".png", ".svg")
    page.evaluate(
        """async paths => {
          const deadline = Date.now() + 60_000;
          while (paths.length && Date.now() < deadline) for (const cache of await caches.keys()) {
            const keys = await (await caches.open(cache)).keys();
            paths = paths.filter(path => !keys.some(key => new URL(key.url).pathname === path));
          }
          if (paths.length) throw new Error(`Never kept: ${paths}`);
        }""",
        [path for path, _, _ in host.requests if not path.endswith(browsers_own)],
    )


def run_a_lab(page, home):
    page.goto(f"{home}{BY_HAND}?by-hand.learning_rate=0.5")
    assert numbers_in(live_lab(page, "by-hand"))["F.2.2"] == pytest.approx(241 / 48)


def test_the_saved_course_works_with_the_server_gone(page, host, site_dir):
    page.goto("./")
    label = page.locator('[data-action="save-offline"]').inner_text()
    assert 8 <= int(re.search(r"(\d+) MB", label)[1]) <= 20
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == f"{host.origin}/course/"
    save_everything(page)
    unplug(host)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    run_a_lab(page, "")
    for home, address in product(HOMES.values(), addresses()):
        fetch = "async url => (await fetch(url)).text()"
        assert "<h1" in page.evaluate(fetch, f"/course/{home}{address}")

    page.locator("[data-present]").click()
    expect(page.locator(".present-bar")).to_be_visible()

    page.add_init_script(SAVE_DATA)
    page.goto("hi-Latn/?q=stump")
    expect(page.locator(".search-hit").first).to_be_visible()
    page.goto("why?a=1#check-yourself")
    expect(page).to_have_url(f"{host.origin}/course/why/?a=1#check-yourself")
    exports = [*site_dir.glob("cards/cards-en.[am]*"), *site_dir.glob("worksheets/moodle-en.xml")]
    assert len(exports) == 3
    for export in exports:
        page.goto(f"{export.parent.name}/")
        page.evaluate("navigator.serviceWorker.ready")
        wait_for_widgets(page)
        with page.expect_download() as download:
            page.locator(f'a[href$="{export.name}"]').click()
        assert download.value.suggested_filename == export.name
        assert download.value.path().read_bytes() == export.read_bytes()


def test_after_one_card_the_app_and_every_kind_of_card_work_offline(page, host, site_dir):
    page.goto("hi-Latn/cards/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
    assert manifest["startUrl"] == f"{host.origin}/course/hi-Latn/"
    assert manifest["scope"] == f"{host.origin}/course/"
    wait_until_kept(page, host)
    grade(page, "good")
    for file in [site_dir / "hi-Latn", *site_dir.glob("assets/web-*/*.js")]:
        path = f"/course/{file.relative_to(site_dir).as_posix()}{'/' * file.is_dir()}"
        host.requests.append((path, 200, 0))
    wait_until_kept(page, host)
    unplug(host)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.add_init_script(SAVE_DATA)
    page.goto("hi-Latn/")
    page.locator('[data-key="due"]').click()
    page.locator('[name="deck"]').select_option("examples/adaboost/")
    while not page.locator(".card-face [data-figure]").count():
        grade(page, "easy")
    expect(page.locator(".card-face [data-figure] > svg")).to_be_visible()


def test_the_saved_course_has_the_later_parts_of_python_and_its_help(page, host):
    page.goto("./")
    save_everything(page)
    unplug(host)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    run_a_lab(page, HOMES["hi-Latn"])

    # No start of Python fetches these modules, and the code runs again once they are there.
    cell = page.locator("[data-cell]").first
    run_code(cell, "import numpy as np\nprint('é'.encode('cp850'))\nnp.fft.fft([1, 2]).real")
    expect(cell.locator("[data-output]")).to_have_text("b'\\x82' array([ 3., -1.])")

    # Each of these comes in a different archive.
    for function, summary in {
        "numpy.mean": "Compute the arithmetic mean",
        "numpy.random.default_rng": "Construct a new Generator",
        "heapq.merge": "Merge multiple sorted inputs",
        "statistics.median": "Return the median (middle value)",
        "gbm_pure.boost": gbm_pure.boost.__doc__.splitlines()[0],
    }.items():
        run_code(cell, f"import {function.partition('.')[0]}\nhelp({function})")
        expect(cell.locator("[data-output]")).to_contain_text(summary)


@pytest.mark.provokes("net::ERR")
def test_visited_pages_are_kept_and_others_say_that_they_are_not(page, host):
    page.goto(BY_HAND)
    live_lab(page, "by-hand")
    expect(search_hit(page, "stump", "")).to_be_visible()
    wait_until_kept(page, host)
    unplug(host)

    page.reload()
    live_lab(page, "by-hand")
    expect(search_hit(page, "residual", "")).to_be_visible()
    page.goto("why/")
    expect(page.locator("body")).to_contain_text("this page is not saved")


@contextmanager
def holding(host, ending):
    """The host answers no request for a file with this ending. Yields a wait for the next one."""
    asked, released, find = threading.Semaphore(0), threading.Event(), host.find

    def find_slowly(path):
        if path.endswith(ending):
            asked.release()
            released.wait()
        return find(path)

    def wait_until_asked():
        assert asked.acquire(timeout=60), f"Nothing asked for {ending}"

    host.find = find_slowly
    try:
        yield wait_until_asked
    finally:
        host.find = find
        released.set()


def end_service_workers(page):
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")


def hurry(page):
    """From here on, the page's clock gains half a minute with each look at it."""
    page.evaluate("() => { let now = Date.now(); Date.now = () => (now += 30_000); }")


def test_saving_and_updating_outlive_their_worker_or_say_that_they_stalled(
    page, host, second_edition
):
    page.add_init_script(SAVE_DATA)
    page.goto("./")
    button = page.locator('[data-action="save-offline"]')
    with holding(host, ".wasm.xz") as wait_until_asked:
        button.click()
        wait_until_asked()
        hurry(page)
        expect(page.locator("[data-offline]")).to_contain_text("Saving has stalled")
        expect(button).to_be_enabled()
        page.reload()  # It carries on unasked.
        expect(page.locator('[data-offline="saving"]')).to_be_visible()
        wait_until_asked()
        end_service_workers(page)
        wait_until_asked()
    expect(page.locator('[data-offline="ready"]')).to_be_visible()

    host.folders["/course/"] = second_edition
    with holding(host, "/labs.zip.xz") as wait_until_asked:
        page.reload()
        wait_until_asked()
        hurry(page)
        expect(page.locator("[data-update-stalled]")).to_be_visible()
        expect(page.locator("[data-update]")).to_be_hidden()
        page.locator('[data-action="retry-update"]').click()
        wait_until_asked()
        page.reload()
        wait_for_widgets(page)
        end_service_workers(page)
        wait_until_asked()
    page.locator('[data-action="update"]').click()
    expect(page.locator("[data-update]")).to_be_hidden()
    expect(page.locator('[data-offline="ready"]')).to_be_visible()


def first_prediction(page):
    return numbers_in(live_lab(page, "by-hand"))["F.1.3"]


def test_an_update_is_offered_and_never_mixed_in(page, host, second_edition):
    host.folders["/other/"] = host.folders["/course/"]
    page.goto("../other/")
    save_everything(page)
    page.goto("./")
    save_everything(page)
    page.goto("cards/")
    page.locator('[data-action="reveal"]').click()
    page.locator('[data-grade="good"]').click()
    expect(page.locator('[data-key="reviews"]')).to_have_attribute("data-value", "1")

    host.folders["/course/"] = second_edition
    host.requests.clear()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(BY_HAND)
    expect(page.locator("[data-update]")).to_be_visible()
    expect(page.locator("h1")).not_to_contain_text("Second edition")
    assert first_prediction(page) == pytest.approx(9)

    page.locator('[data-action="update"]').click()
    expect(page.locator("h1")).to_contain_text("Second edition")
    assert first_prediction(page) == pytest.approx(16 / 3 + 11 / 6)
    assert not [path for path, _, _ in host.requests if "/runtime-" in path]

    unplug(host)
    page.goto("cards/")
    expect(page.locator('[data-key="reviews"]')).to_have_attribute("data-value", "1")
    for home in ("./", "../other/"):
        page.goto(home)
        expect(page.locator('[data-offline="ready"]')).to_be_visible()


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_a_page_from_a_newer_deploy_brings_its_own_scripts(
    new_context, host, second_edition, service_workers
):
    page = new_context(service_workers=service_workers).new_page()
    page.goto("cards/")
    wait_for_widgets(page)
    if service_workers == "allow":
        wait_until_kept(page, host)
    host.folders["/course/"] = second_edition
    page.locator(f'.md-nav a[href$="/{BY_HAND}"]').evaluate("link => link.click()")
    expect(page.locator("h1")).to_contain_text("Second edition")
    page.wait_for_function("document.querySelector('[data-figure] > svg')")
    assert first_prediction(page) == pytest.approx(16 / 3 + 11 / 6)


@pytest.mark.provokes("404")
def test_a_kept_page_whose_python_is_gone_asks_before_it_reloads(page, host, second_edition):
    page.add_init_script(SAVE_DATA)
    page.goto(BY_HAND)
    wait_until_kept(page, host)
    host.folders["/course/"] = second_edition
    page.locator('[data-lab="by-hand"] [data-action="start"]').click()
    expect(page.locator('[data-lab="by-hand"] [data-action="retry"]')).to_be_visible()
    page.locator('[data-action="later"]:visible').click()
    page.locator('[data-lab="by-hand"] [data-action="retry"]').click()
    expect(page.locator("[data-update]")).to_be_visible()
    expect(page.locator("h1")).not_to_contain_text("Second edition")
    page.locator('[data-action="update"]').click()
    expect(page.locator("h1")).to_contain_text("Second edition")


def test_live_reload_sees_edits_and_is_never_cached(browser, tmp_path):
    project = fork(tmp_path, nav="nav:\n  - index.md\n")
    (project / "docs/index.md").write_text('# Home\n\n{{ value("by-hand", "F.1.3") }}')
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", address]
    with subprocess.Popen(command, cwd=project, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(f"http://{address}/")
                expect(page.locator("[data-key]")).to_have_text("9")
                edit(project / "gbm_pure/boosting.py", r"F \+ nu \* ", "F + 0.5 * nu * ")
                expect(page.locator("[data-key]")).to_have_text("7.167")
                assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
                assert "unregister()" in context.request.get(f"http://{address}/sw.js").text()
        finally:
            server.terminate()
