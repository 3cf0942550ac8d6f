"""What an instructor reads on the page of a run. tests/browser/test_deploy.py runs a whole one."""

import logging

import pytest
from markdown import markdown
from selectolax.lexbor import LexborHTMLParser

from site_src.build.mistakes import Mistakes
from site_src.build.paths import BuildError
from site_src.deploy.build_log import mistakes_in, run_and_report
from site_src.deploy.mistake_list import report
from site_src.deploy.summary import Mistake, annotation


@pytest.fixture
def summary(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    monkeypatch.setenv("GITHUB_SERVER_URL", "http://127.0.0.1")
    monkeypatch.setenv("GITHUB_REPOSITORY", "teacher/course")
    monkeypatch.setenv("GITHUB_REF_NAME", "main")
    monkeypatch.setattr(logging.getLogger("mkdocs"), "handlers", [])
    return tmp_path / "summary"


def test_an_annotation_is_one_command():
    assert annotation(Mistake("50%\r\n::warning::x", "docs/a, b: c.md", 3)) == (
        "::error file=docs/a%2C b%3A c.md,line=3,title=docs/a%2C b%3A c.md%2C line 3"
        "::50%25%0D%0A::warning::x"
    )
    assert annotation(Mistake("No file")) == "::error::No file"


def test_an_authors_text_stays_text_in_the_summary(summary):
    lines = ["</code><img src=x> **b** &amp;", "", "# [link](y) `z`"]
    report([Mistake("\n".join(lines), 'docs/"><i>.md')] * 2)
    page = LexborHTMLParser(markdown(summary.read_text(encoding="utf-8")))
    assert [code.text() for code in page.css("li code")] == ['docs/"><i>.md', "".join(lines)]
    assert {element.tag for element in page.css("li *")} == {"a", "code", "br"}


def test_a_flood_of_mistakes_fits_in_the_summary(summary):
    report(Mistake(f"{number} " + "<" * 5000) for number in range(2000))
    assert "2000 mistakes" in summary.read_text(encoding="utf-8")
    assert summary.stat().st_size < 2**20


@pytest.mark.parametrize(
    ("place", "cause", "expected"),
    [
        ("", "a.yml, line 12: 'x' is unknown", [("a.yml", 12)]),
        ("", "a.yml: while parsing at line 1, column 1 found ':' at line 3", [("a.yml", 3)]),
        ("", "a.yml: 'step', 'front' is empty; did you mean 'small-step'?", [("a.yml", 2)]),
        ("", "a.yml: 'front' is empty; did you mean 'step'?", [("a.yml", None)]),
        ("my page.md", "there is no lab 'toi'", [("my page.md", 2)]),
        ("my page.md, a.yml", "there is no lab 'toi'", [("my page.md", 2), ("a.yml", None)]),
        ("", "Could not download numpy 2.6: no connection", [("", None)]),
    ],
)
def test_the_builds_own_mistakes_are_placed(tmp_path, place, cause, expected):
    (tmp_path / "a.yml").write_text("- {id: small-step, front: A}\n- {id: step, front: ''}\n")
    (tmp_path / "my page.md").write_text("# The toilet\n{{ lab('toi') }}")
    gathered = Mistakes(gathering=True, place=place)
    gathered.add(BuildError(cause))
    found = mistakes_in(gathered.report(), tmp_path)
    assert [(mistake.file, mistake.line) for mistake in found] == expected
    assert all(cause.endswith(mistake.message) for mistake in found)


def test_a_crash_is_reported_too(summary):
    with pytest.raises(ZeroDivisionError):
        run_and_report(lambda: 1 / 0)
    assert "ZeroDivisionError: division by zero" in summary.read_text(encoding="utf-8")
