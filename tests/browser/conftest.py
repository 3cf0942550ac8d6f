import pytest
from playwright.sync_api import expect

from run import HEADLESS_SHELL
from tests.browser.shared_python import SharedPython
from tests.browser.tour import Tour
from tests.browser.watching import PATIENCE_MS, missing_files, watched_context
from tests.harness import HOMES, chromium, serving
from tests.sweeps import first_then_sweep

# Optimising Python's WebAssembly takes two fifths of a start, which only a long fit earns back.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=2000000000"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with chromium(OPTIMISE_LATE, program=HEADLESS_SHELL) as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_python(browser, site_dir):
    with serving({"/course/": site_dir}) as host:
        python = SharedPython(browser, host, site_dir)
        yield python
        python.keeper.context.close()


@pytest.fixture
def host(site_dir):
    with serving({"/course/": site_dir}) as host:
        yield host


@pytest.fixture
def problems(host, request):
    """Outside requests, 404s and console errors fail a test, unless it `provokes` them."""
    found = []
    yield found
    found += missing_files(host)
    provoked = [text for mark in request.node.iter_markers("provokes") for text in mark.args]
    assert [problem for problem in found if not any(text in problem for text in provoked)] == []


@pytest.fixture
def new_context(browser, host, problems, request):
    """Makes watched browser profiles, which take Playwright's options.

    Each has empty storage, and finds Python running unless the test is marked `starts_python`.
    """
    contexts = []
    starts_python = request.node.get_closest_marker("starts_python")
    python = None if starts_python else request.getfixturevalue("shared_python")

    def make(**options):
        contexts.append(watched_context(browser, host, problems, **options))
        if python:
            python.lend_to(contexts[-1])
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    if python:
        problems += python.take_problems()


@pytest.fixture
def page(new_context):
    """`page.goto("why/")` opens that address of the course."""
    return new_context().new_page()


@pytest.fixture(scope="module")
def tour(browser, site_dir, shared_python):
    """`with tour.visit(home, "why/") as page:` comes by a link from the last test's page."""
    with serving({"/course/": site_dir}) as host:
        tour = Tour(browser, host, shared_python)
        yield tour
        tour.close()


@pytest.fixture(params=first_then_sweep(HOMES))
def language(request):
    """In a browser, the languages after the first are a sweep."""
    return request.param


@pytest.fixture
def home(language):
    """Runs a test in each language: `page.goto(f"{home}why/")`."""
    return HOMES[language]
