"""One fork, changed only as the manual says, with the manual's own code. It builds first time."""

import re
from textwrap import dedent

import pytest
import yaml
from playwright.sync_api import expect

from tests.apps.playground.asking import table_of
from tests.browser.study import expect_showing
from tests.forks import broken_links, edit, fork, read_page
from tests.harness import ROOT, build_site, serving, wait_for_widgets

NAV = """nav:
  - index.md
  - halving.md
  - For the exam:
  - playground.md
  - examples/adaboost.md
  - solve.md
  - cards.md
  - self-test.md
"""
OWN = """
cards:
  - id: steps
    front: Is 2*3*4 < 25?
    back: Yes
questions:
  - id: start
    ask: The mean of 4, 10 and 13?
    right: 9
tables:
  - title: Quiz 3
    learning_rate: 0.5
    table: |
x\ty
1\t2
2\t6
"""


def examples(guide, kind):
    text = (ROOT / "docs/guide" / guide).read_text(encoding="utf-8")
    return re.findall(rf"(?s)```{kind}\n(.*?) *```", text)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = fork(tmp_path_factory.mktemp("fork"), NAV)
    lessons = (ROOT / "docs/guide/lessons.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"(?s)\d\. Write `([^`]+)`(?:(?!\n\S).)*?```\w+\n(.*?) *```", lessons))
    assert len(files) == 3
    card, *_, questions = examples("cards.md", "yaml")
    files |= {
        "site_src/content/cards/halving.yml": re.sub(r" +hi-Latn: .*\n", "", card),
        "site_src/content/questions/halving.yml": questions,
        "site_src/content/tables/tables.yml": examples("playground.md", "yaml")[0],
        "site_src/content/tables/marks.csv": table_of(
            final=[n * 7 % 50 + 0.5 for n in range(30)], hours=[n % 9 for n in range(30)]
        ),
        "course.yml": "\n".join([*map(dedent, examples("quick-start.md", "yaml")), OWN]),
        "docs/halving.es.md": dedent(files["docs/halving.md"]).replace("Halving", "Mitades"),
    }
    for name, text in files.items():
        (project / name).write_text(dedent(text), encoding="utf-8")
    spanish = examples("teaching.md", "yaml")[0]
    edit(project / "mkdocs.yml", r" +- locale: hi-Latn\n( {10,}.*\n)+", spanish)
    strings = project / "site_src/content/strings/halving.yml"
    edit(strings, "  hi-Latn: .*", "  es: Queda {left} del residuo.")
    return build_site(project / "site", project)


@pytest.fixture
def host(site):
    with serving({"/course/": site}) as host:
        yield host


@pytest.mark.sweep
@pytest.mark.starts_python
def test_an_instructors_course(site, page, host):
    lesson = read_page(site, "halving/")
    assert lesson.select_one('[data-key="halving:left"]').text == "0.25"
    assert lesson.select_one('[data-key="left"]')["data-value"] == "0.0625"
    assert "For the exam" not in lesson.text
    assert "Exam marks" in read_page(site, "es/playground/").article.text
    assert [a["hreflang"] for a in read_page(site, "es/").select(".language-link")] == ["en"]
    assert broken_links(site) == []

    page.goto("hi-Latn/why/?x=1#top", wait_until="commit")
    expect(page.get_by_text("is not part of this course")).to_be_visible()
    page.goto("hi-Latn/halving/?halving.rounds=3#lab-halving", wait_until="commit")
    expect(page).to_have_url(f"{host.origin}/course/halving/?halving.rounds=3#lab-halving")

    page.goto("es/halving/?halving.share=0.75&halving.rounds=1")
    expect(page.locator("h1")).to_contain_text("Mitades")
    expect(page.locator('[data-lab="halving"]')).to_have_attribute("data-state", "live")
    expect(page.locator(".lab-summary")).to_have_text("Queda 0.25 del residuo.")
    expect(page.locator("figcaption")).to_have_text("Add rounds and watch it flatten.")
    expect(page.locator('[data-card="stump"]')).to_contain_text("What is a stump?")


@pytest.mark.sweep
@pytest.mark.starts_python
def test_a_student_finds_what_course_yml_adds(site, page):
    assert read_page(site, "examples/adaboost/").a["href"] == "../../#left-out"
    page.goto("./")
    typed = yaml.safe_load(examples("quick-start.md", "yaml")[0])
    expect(page.locator("h1")).to_contain_text(typed["name"])
    for place in ("article", "footer"):
        expect(page.locator(place)).to_contain_text(f"{typed['teacher']} · {typed['college']}")

    page.goto("cards/")
    expect_showing(page, "teacher-steps")
    expect(page.locator(".card-face")).to_contain_text("Is 2*3*4 < 25?")

    page.goto("self-test/")
    wait_for_widgets(page)
    box = page.locator('[data-question="teacher-start"] [data-answer]')
    box.locator("input").fill("27/3")
    box.locator("input").press("Enter")
    expect(box).to_have_attribute("data-verdict", "right")

    page.goto("solve/")
    page.get_by_role("link", name="Quiz 3").click()
    # Half of the way from the mean, 4, to the first target, 2.
    expect(page.locator('[data-key="F.1.1"]').first).to_have_attribute(
        "data-value", re.compile(r"^3(\.0)?$")
    )
    expect(page.locator("[data-example] option:checked")).to_have_text("Quiz 3")
