"""What goes from a page's text when another page is dropped."""

import re

import pytest

from site_src.apps.practice.generator import LESSONS
from site_src.build.dropped import kept, problem_kinds, unlink
from site_src.build.paths import BuildError
from tests.build.study_content import cards_page
from tests.harness import ROOT

# As in a build, where `nav` names no translation.
LEFT_OUT = {"why.md", "examples/adaboost.md", "why.hi-Latn.md", "losses.hi-Latn.md"}


def test_only_links_to_pages_left_out_become_words():
    text = "[Why](../why.md#top){ .button }, [next](shrinkage.md) and [typo](whu.md)"
    assert unlink(text, "examples/by-hand.md", LEFT_OUT) == (
        "Why, [next](shrinkage.md) and [typo](whu.md)"
    )


@pytest.mark.parametrize(
    ("link", "stays"),
    [
        ("why.md?present&only=many-trees", False),
        ("losses.md?present", True),
        ("whu.md", True),
        ("practice.md?practice.kind=adaboost", False),
        ("practice.md?practice.seed=3&practice.kind=adaboost#top", False),
        ("practice.md?practice.kind=median", True),
        ("derive.md?derive.topic=adaboost-alpha", False),
        ("derive.md?derive.topic=line-search", True),
        ("handout.md?handout.lessons=why/,examples/adaboost/", False),
        ("exam.md?exam.topics=why/&exam.minutes=30", False),
    ],
)
def test_a_signpost_takes_its_line_along(link, stays):
    text = f"| 5 | Begin |\n| 10 | See [this]({link}){{.signpost}} |\n| 15 | End |\n"
    shorter = "| 5 | Begin |\n| 15 | End |\n"
    assert unlink(text, "lectures.md", LEFT_OUT) == (text if stays else shorter)


def test_a_list_of_lessons_keeps_the_others():
    link = "[Print](handout.md?handout.lessons={}&handout.answers=1)"
    assert unlink(link.format("why/,losses/,myths/"), "a.md", LEFT_OUT) == link.format(
        "losses/,myths/"
    )


def test_a_mistyped_lesson_does_not_pass_for_a_dropped_one(monkeypatch):
    page = cards_page()
    assert (kept(page, "myths/", "why/"), kept(page, "myths/")) == ("why/", "")
    with pytest.raises(BuildError, match=r"did you mean 'docs/myths\.md'"):
        kept(page, "why/", "myhts/")
    monkeypatch.setitem(LESSONS, "median", "loses/")
    with pytest.raises(BuildError, match=r"generator\.py, in LESSONS: there is no lesson"):
        problem_kinds(page)


def test_every_language_marks_the_lines_that_only_lead_elsewhere():
    def signposts(text):
        return sorted(re.findall(r"\(([^()#]+)[^()]*\)\{\.signpost\}", text))

    for translated in (ROOT / "docs").rglob("*.hi-Latn.md"):
        text = translated.with_suffix("").with_suffix(".md").read_text("utf-8")
        assert signposts(translated.read_text("utf-8")) == signposts(text), translated.name
        leading = re.findall(r"(?m)^.*(?:Next[,: ]|See it:).*\.md.*$", text)
        assert [line for line in leading if not signposts(line)] == []
