"""Keeps the addresses of dropped and moved lessons alive, for bookmarks and old handouts."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from site_src.build.page import Course, templates
from site_src.build.paths import CONTENT
from site_src.build.records import ENGLISH, STRINGS, read_yaml
from site_src.build.selection import address_of

LEFT_OUT = "#left-out"  # Shows a note on the first page. See overrides/main.html.


def moves(sources: Collection[str]) -> list[tuple[str, str, str]]:
    """The old page, the anchor if only a part of it has moved, and the new address."""
    pages = set(map(address_of, sources))
    return [
        (old.partition("#")[0], old.partition("#")[2], new)
        for old, new in read_yaml(CONTENT / "moved.yml").items()
        if new.partition("#")[0] in pages
    ]


def forwards(
    course: Course, sources: Collection[str], kept: list[str]
) -> Iterator[tuple[str, str]]:
    """Each address that a course with every page and language would have, and where it leads."""
    suffixes = {found[1] for name in sources if (found := re.search(r"\.([\w-]+)\.md$", name))}
    # The strings remember a language whose pages have been deleted.
    known = {*suffixes, *read_yaml(STRINGS / "theme.yml")["permalink"], *course.languages}
    merged = {old: new for old, anchor, new in moves(sources) if not anchor}
    places = merged | {address: address for address in map(address_of, sources)}
    for language in known:
        old_home = "" if language == ENGLISH == course.languages[0] else f"{language}/"
        home = course.home(language) if language in course.languages else ""
        for address, place in places.items():
            target = home + (place if place in kept else kept[0] + LEFT_OUT * bool(address))
            for old in {old_home + address, home + address}:
                yield old, target


def write_forwards(site: Path, course: Course, sources: Collection[str], kept: list[str]) -> None:
    for old, target in sorted(forwards(course, sources, kept)):
        if not (path := site / old / "index.html").exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            link = ("../" * old.count("/") or "./") + target
            html = templates().get_template("forward.html").render(course=course, link=link)
            path.write_text(html, encoding="utf-8")
