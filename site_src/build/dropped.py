"""What goes when a course drops a page: its problems, and the links and lines that lead to it."""

import posixpath
import re
from collections.abc import Collection

from site_src.apps.practice.generator import KINDS, LESSONS
from site_src.build.page import Page
from site_src.build.paths import ROOT
from site_src.build.selection import address_of
from site_src.build.study.exercises import lessons_by_link
from site_src.build.study.record import lesson_address

LINK = re.compile(
    r"(?<!!)\[(?P<words>[^\[\]]*)\]"
    r"\((?P<path>[^()#?\s]+\.md)(?P<rest>[^()\s]*)\)(?P<attributes>\{[^{}]*\})?"
)
# Such as "handout.lessons=why/,losses/".
LIST_OF_PAGES = re.compile(r"(?<==)[\w/,-]+/(?=[&#]|$)")
SIGNPOST = re.compile(r"\.signpost\b(?!-)")


def is_kept(page: Page, address: str, place: str) -> bool:
    """A mistyped address must not pass for a dropped page."""
    if address not in page.titles and not (ROOT / "docs" / address / "index.md").exists():
        lesson_address(address.removesuffix("/"), place)
    return posixpath.join(address, "") in page.titles


def kept(page: Page, *addresses: str) -> str:
    """For `{% if kept("losses/") %}`: the first of these pages that the course has, if any."""
    return next(iter([each for each in addresses if is_kept(page, each, "kept()")]), "")


def problem_kinds(page: Page) -> list[str]:
    """Those of the course's lessons, and those that name no lesson."""
    place = "site_src/apps/practice/generator.py, in LESSONS"
    return [kind for kind in KINDS if kind not in LESSONS or is_kept(page, LESSONS[kind], place)]


def unlink(markdown: str, source: str, left_out: Collection[str]) -> str:
    """Turn links to what was left out into plain words. A mistyped link still fails.

    A line that is there only for its link's sake marks it `{.signpost}`, and goes with it.
    """
    # `left_out` also has every translation, since `nav` names none.
    dropped = {address_of(name) for name in left_out if not re.search(r"\.[\w-]+\.md$", name)}
    lost = {link for link, lesson in lessons_by_link().items() if lesson in dropped}

    def remaining(listed: re.Match[str]) -> str:
        return ",".join(address for address in listed[0].split(",") if address not in dropped)

    def leads_nowhere(link: re.Match[str]) -> bool:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(source), link["path"]))
        settings = re.findall(r"[?&][^&#]+|#.+", link["rest"])
        asked = (address_of(target) + re.sub("^&", "?", each) for each in settings)
        lists = map(remaining, LIST_OF_PAGES.finditer(link["rest"]))
        return target in left_out or not lost.isdisjoint(asked) or not all(lists)

    def mended(link: re.Match[str]) -> str:
        if leads_nowhere(link):
            return link["words"]
        rest = LIST_OF_PAGES.sub(remaining, link["rest"])
        return f"[{link['words']}]({link['path']}{rest}){link['attributes'] or ''}"

    def stays(line: str) -> bool:
        links = LINK.finditer(line)
        return not any(SIGNPOST.search(x["attributes"] or "") and leads_nowhere(x) for x in links)

    return LINK.sub(mended, "".join(filter(stays, markdown.splitlines(keepends=True))))
