"""The course's name, languages and lessons are chosen in course.yml and mkdocs.yml."""

import json
import re
from urllib.parse import urljoin, urlsplit

import pytest

from site_src.build.macros import MACROS, expand
from site_src.build.page import Course, Page
from site_src.build.selection import address_of, pages_in, without_anchor, without_empty_sections
from tests.forks import SMALL_NAV, broken_links, edit, fork, read_page
from tests.harness import CONFIG, ROOT, build_site

NAME = "ML 101: <Trees> & *Boosting*"


@pytest.mark.sweep
def test_a_renamed_course_in_hinglish_with_one_lesson(tmp_path):
    config = fork(tmp_path, f"{SMALL_NAV}  - lectures.md\n  - handout.md\n") / "mkdocs.yml"
    edit(config, "site_name: .*", f"site_name: '{NAME}'")
    edit(config, r" +- locale: en\n +name: English\n +default: true\n", "")
    edit(config, "name: Hinglish", "name: Hinglish\n          default: true")
    site = build_site(tmp_path / "site", tmp_path)

    lesson = read_page(site, "examples/by-hand/")
    assert lesson.html["lang"] == "hi-Latn"
    assert "Kyun?" in lesson.article.text
    assert not lesson.select(".language-link")
    assert NAME in lesson.header.text
    assert NAME in lesson.select_one(".md-nav__title").text
    assert read_page(site, "").h1.text.removesuffix("¶") == NAME
    assert json.loads((site / "manifest.webmanifest").read_bytes())["name"] == NAME
    assert read_page(site, "hi-Latn/cards/").a["href"] == "../../cards/"
    assert read_page(site, "why/").a["href"] == "../#left-out"
    offered = read_page(site, "handout/").select('[name="lessons"]')
    assert [box["value"] for box in offered] == ["examples/by-hand/"]
    assert "Paanch myths" not in read_page(site, "lectures/").article.text
    assert broken_links(site) == []


LESSONS = [source for source in pages_in(CONFIG["nav"]) if not source.startswith("guide/")]


@pytest.mark.parametrize("source", LESSONS)
def test_a_page_stands_alone_in_a_new_language(source, monkeypatch):
    """A course may drop any other page, so no macro may need one or link to it."""
    for slow in ("lab", "value", "tex_value", "cell", "table_lab"):
        monkeypatch.setitem(MACROS, slow, lambda *_, **__: "")
    address = address_of(source)
    page = Page(Course("Course", ("en", "es")), "es", f"es/{address}", {address: "Alone"})
    html = page.restore_blocks(expand((ROOT / "docs" / source).read_text("utf-8"), page))
    links = [urlsplit(urljoin(f"/{page.url}", href)) for href in re.findall('href="(.*?)"', html)]
    pages = {link.path for link in links if link.path.endswith("/") and not link.netloc}
    assert pages <= {"/", "/es/", f"/{page.url}"}


def test_a_section_goes_with_its_last_page():
    nav = ["a.md", {"Exam": None}, {"Teachers": [{"Manual": []}]}, {"Study": [None, "b.md"]}]
    assert without_empty_sections(nav) == ["a.md", {"Study": ["b.md"]}]


def test_every_link_in_the_whole_course_leads_somewhere(site_dir):
    assert broken_links(site_dir) == []


def test_a_title_loses_only_its_anchor():
    assert without_anchor("From $F_{0}$ to $F_{M}$ {#start}") == "From $F_{0}$ to $F_{M}$"


def test_the_footer_passes_over_a_page_that_the_menu_hides(site_dir):
    after_exam = read_page(site_dir, "exam/").select_one(".md-footer__link--next")
    assert after_exam["href"] == "../applied/when-to-boost/"


@pytest.mark.sweep
def test_a_released_menu_with_course_yml_on_top(tmp_path):
    """It names a page that has moved since, and a lesson of the teacher's own links to that."""
    fork(tmp_path, "nav:\n  - index.md\n  - mine.md\n  - connections/loss-functions.md\n")
    (tmp_path / "docs/mine.md").write_text("# Mine\n\n[Losses](connections/loss-functions.md)")
    (tmp_path / "course.yml").write_text("languages: Hinglish, English\nleave_out: index, losses")
    site = build_site(tmp_path / "site", tmp_path)

    assert read_page(site, "").a["href"] == "./mine/"
    assert read_page(site, "mine/").html["lang"] == "hi-Latn"
    assert read_page(site, "en/mine/").html["lang"] == "en"
    assert broken_links(site) == []
