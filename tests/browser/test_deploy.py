"""The Deploy workflow's commands, on a copy that an instructor has made their own."""

import re
import shutil
from contextlib import contextmanager
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from site_src.build.paths import CACHE
from site_src.build.tidying import MADE_BY_A_BUILD, CacheUser
from tests.browser.labs import live_lab, numbers_in
from tests.browser.watching import watched_context
from tests.built_pages import parsed
from tests.forks import edit
from tests.harness import ROOT
from tests.workflow import github

pytestmark = pytest.mark.sweep

NAV = """nav:
  - Home: index.md
  - Learn it:
      - why.md
      - examples/by-hand.md
      - unit 4.md
  - Use it on real data:
      - applied/validation.md
      - applied/tuning.md
"""
COURSE = """name: Machine Learning, Unit 4
languages: English
leave_out:
  - why
  - applied/validation
"""
LESSON = """#   Doubling   \r
\r
See [the worked example](examples/by-hand.md), but not [the first lesson](why.md).  \r
\r
```python\r
print( 'twice' ,2*3 )  \r
```\r
\r
=== "First"\r
\r
    Twice 4 is {{ value('doubling','twice',x=4) }}.\r
\r
=== "Second"\r
\r
    {{ lab('doubling') }}"""
LAB = """import os,sys
from site_src.labs.kit import *
@lab(x = Number(3,low=0,high=9))
def run(x) :
  return Result(Say('summary',twice=Num(2*x,key='twice')),[])"""
OWN_FILES = {
    "course.yml": COURSE,
    "docs/unit 4.md": LESSON,
    "site_src/labs/doubling.py": LAB,
    "site_src/content/strings/doubling.yml": "title: Doubling\ncontrol.x: x\nsummary: Is {twice}",
}
IGNORED_BY_GIT = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]


def restore_cache(project):
    """What the workflow's cache holds after an earlier deploy."""
    user = CacheUser(CACHE)
    for folder in CACHE.iterdir():
        user.use(folder)
        if MADE_BY_A_BUILD.fullmatch(folder.name) and folder.exists():
            shutil.copytree(folder, project / ".cache" / folder.name)
    user.leave()


@contextmanager
def changed(project, files):
    before = {name: (project / name).read_bytes() for name in files}
    for name, (old, new) in files.items():
        assert old.encode() in before[name]
        (project / name).write_bytes(before[name].replace(old.encode(), new.encode(), 1))
    yield
    for name, contents in before.items():
        (project / name).write_bytes(contents)


def listed(run):
    """Each mistake in the summary: its place, the address of its link, and its message."""
    return [
        (item.css("code")[0].text(), item.css_first("a").attrs["href"], item.css("code")[1].text())
        for item in LexborHTMLParser(run.summary).css("li")
    ]


def check_the_first_runs(runner):
    for source in (None, "legacy"):
        if source:
            runner.set_pages_source(source)
        run = runner.deploy()
        assert run.failed_step == "Find the course's address"
        assert "set **Source** to **GitHub Actions**" in run.summary, run.log
    runner.set_pages_source("workflow")
    run = runner.deploy()
    assert not run.failed_step, run.log
    assert run.annotations == []
    assert f"<{runner.url}>" in run.summary
    installed = {path.name for path in runner.project.glob(".venv/lib/*/site-packages/*")}
    installed |= {path.parent.name for path in runner.project.glob("node_modules/**/package.json")}
    assert {"mkdocs", "pyodide"} <= installed
    assert not {"mypy", "lightgbm", "biome", "typescript"} & installed


def check_the_addresses(runner):
    site = runner.published
    sitemap = re.findall(r"<loc>(.*?)</loc>", (site / "sitemap.xml").read_text())
    kept = ["", "examples/by-hand/", "unit%204/", "applied/tuning/"]
    assert sorted(sitemap) == sorted(runner.url + address for address in kept)
    # Pages shows 404.html at any missing address, however deep.
    pages = {runner.url + "no/such/page/": site / "404.html"}
    pages |= {url: runner.host.find(unquote(urlsplit(url).path)) for url in sitemap}
    for url, file in pages.items():
        assert "Machine Learning, Unit 4" in parsed(file).css_first("title").text()
        for element in parsed(file).css("[href], [src]"):
            target = urljoin(url, element.attrs.get("href") or element.attrs.get("src"))
            if target.startswith(runner.host.origin) and not target.startswith(f"{url}#"):
                path = unquote(urlsplit(target).path)
                assert runner.host.find(path), f"{url} leads to {target}"
    assert "print( 'twice' ,2*3 )" in parsed(site / "unit 4/index.html").text()


def check_in_a_browser(runner, browser):
    problems = []
    with watched_context(browser, runner.host, problems, base_url=runner.url) as context:
        page = context.new_page()
        missing = "no/such/page/"
        page.route(missing, lambda route: route.fulfill(path=runner.published / "404.html"))
        page.goto(missing)
        page.locator("article a.primary").click()
        expect(page).to_have_url(runner.url)
        page.goto("unit 4/?doubling.x=7")
        page.get_by_text("Second", exact=True).click()
        assert numbers_in(live_lab(page, "doubling")) == {"twice": 14}
    assert problems == []


def check_mistakes_in_the_content(runner):
    mistakes = {
        "docs/unit 4.md": (
            "See [the",
            "[A](a&b100%.md)\r\n\r\n[B](index.md#nowhere)\r\n\r\n{{ lab('dubling') }} [the",
        ),
        "mkdocs.yml": ("      - unit 4.md\n", "      - unit 4.md\n      - unit 5.md\n"),
    }
    with changed(runner.project, mistakes):
        run = runner.deploy()
    assert run.failed_step == "Build the course"
    nav = (runner.project / "mkdocs.yml").read_text().split("\n")
    expected = {
        ("mkdocs.yml", nav.index("      - unit 4.md") + 2): "mend its name, or remove the line",
        ("docs/unit 4.md", 3): "'a&b100%.md' leads to no file",
        ("docs/unit 4.md", 5): "'index.md#nowhere' leads to no heading",
        ("docs/unit 4.md", 7): "did you mean 'doubling'?",
    }
    assert len(listed(run)) == len(run.annotations) == len(expected), run.log
    for ((file, line), words), (place, link, message), annotation in zip(
        expected.items(), listed(run), run.annotations, strict=True
    ):
        assert place == f"{file}, line {line}"
        assert link.endswith(f"/teacher/ml-101/edit/autumn/{file.replace(' ', '%20')}#L{line}")
        assert words in message
        assert annotation.startswith(f"::error file={file},line={line},")
        assert words.replace("%", "%25") in annotation


def check_mistakes_in_the_settings(runner):
    for file, old, new in [
        ("mkdocs.yml", "  - Learn it:", "  - Learn: it: well:"),
        ("course.yml", "  - applied/validation", "  - applied/validaton"),
    ]:
        line = (runner.project / file).read_text().split("\n").index(old) + 1
        with changed(runner.project, {file: (old, new)}):
            run = runner.deploy()
        assert [place for place, *_ in listed(run)] == [f"{file}, line {line}"], run.log


def check_wrong_numbers(runner):
    mistakes = {
        "tests/hand_worked/by_hand.py": ('"F.2.3": 9.75', '"F.2.3": 9.5'),
        "site_src/labs/doubling.py": ("2*x", "(2+(sys.platform=='emscripten'))*x"),
        "site_src/labs/applied/tuning.py": ("from site_src", "import yaml\nfrom site_src"),
    }
    with changed(runner.project, mistakes):
        run = runner.deploy()
    assert run.failed_step == "Check its numbers", run.log
    (_, _, by_hand), (place, _, in_a_browser), (_, _, crash) = listed(run)
    assert "shows 9.75 for 'F.2.3', but tests/hand_worked/by_hand.py has 9.5" in by_hand
    assert place == "site_src/labs/doubling.py"
    assert "shows 6.0 for 'twice', but 9.0 once Python runs" in in_a_browser
    assert "'tuning' fails in a browser with ModuleNotFoundError: No module named 'yaml'" in crash
    assert len(run.annotations) == 3


def test_an_instructors_copy(site_dir, browser):
    """One test, so that one process installs once. `site_dir` has filled the cache."""
    with github() as runner:
        shutil.copytree(
            ROOT, runner.project, ignore=shutil.ignore_patterns(".git", *IGNORED_BY_GIT)
        )
        restore_cache(runner.project)
        edit(runner.project / "mkdocs.yml", r"(?m)^nav:\n( .*\n)+", NAV)
        for name, text in OWN_FILES.items():
            (runner.project / name).write_bytes(text.encode())
        check_the_first_runs(runner)
        check_the_addresses(runner)
        check_in_a_browser(runner, browser)
        check_mistakes_in_the_settings(runner)
        check_mistakes_in_the_content(runner)
        check_wrong_numbers(runner)
