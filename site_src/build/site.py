"""One build of the course, in terms that owe nothing to MkDocs."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from site_src.build.assets import BROWSERS, build_assets
from site_src.build.bytecode import host_python
from site_src.build.dropped import unlink
from site_src.build.forwarding import moves, write_forwards
from site_src.build.macros import expand
from site_src.build.maths import common_fonts, draw_formulas
from site_src.build.moodle import write_moodle_export
from site_src.build.notebooks import write_notebooks
from site_src.build.notices import write_notices
from site_src.build.offline import write_app
from site_src.build.page import Course, Page
from site_src.build.patches import write_sitemaps
from site_src.build.reloading import write_or_repeat
from site_src.build.search import Section, name_folds, sections_of, write_search_index
from site_src.build.selection import address_of, pages_in, unwanted_sources
from site_src.build.study.exports import write_card_exports
from site_src.build.study.question_bank import write_bank
from site_src.build.study.sections import translated_anchors
from site_src.build.terms import mark_terms


class Site:
    def __init__(self, course: Course, live_reload: bool) -> None:
        self.live_reload = live_reload
        self.left_out: set[str] = set()
        self.sources: set[str] = set()
        self.kept: list[str] = []  # The addresses in the navigation.
        self.course = course
        self.assets = build_assets(course.languages)
        self.compiled = host_python() is not None
        self.pages: dict[str, Page] = {}
        self.not_found: dict[str, str] = {}
        self.lessons: dict[str, str] = {}
        self.routes: dict[str, str] = {}
        self.anchors: dict[str, dict[str, str]] = {}

    def choose_pages(self, sources: Collection[str], nav: Any) -> set[str]:
        """Returns the Markdown files to drop."""
        self.sources, self.left_out = set(sources), set(sources) - set(pages_in(nav))
        # A course's own lesson may still link to a page that an update has merged into another.
        self.left_out |= {f"{address.rstrip('/')}.md" for address in self.course.file.moved}
        self.kept = [address_of(source) for source in pages_in(nav) if source.endswith(".md")]
        return unwanted_sources(sources, nav, self.course.languages)

    def note_page(self, address: str, title: str, markdown: str, english: str) -> None:
        """A lesson is a page that ends in a review, where the reader can tick it."""
        if re.search(r"(?m)^\{\{\s*review\(", markdown):
            self.lessons[address] = title
        self.anchors[address] = translated_anchors(english, markdown)

    def anchors_for(self, markdown: str) -> dict[str, dict[str, str]]:
        """Only the deck links to headings, so `serve` redoes no other page when one is edited."""
        return dict(self.anchors) if re.search(r"\{\{\s*flashcards\(", markdown) else {}

    def unlink_missing(self, markdown: str, source: str) -> str:
        return unlink(markdown, source, self.left_out)

    def expand_macros(self, markdown: str, language: str, url: str, titles: dict[str, str]) -> str:
        anchors = self.anchors_for(markdown)
        self.pages[url] = Page(
            self.course, language, url, titles, dict(self.lessons), anchors, self.routes
        )
        return expand(markdown, self.pages[url])

    def finish_page(self, html: str, url: str) -> tuple[str, list[Section]]:
        """The article, and what the search sees of it."""
        page = self.pages[url]
        # A wide table scrolls, and the keyboard must be able to scroll it.
        html = html.replace("<table>", '<table tabindex="0">')
        # Until the blocks are restored, the page holds its own prose and no widget's.
        html = page.restore_blocks(mark_terms(name_folds(html), page))
        return draw_formulas(html), sections_of(html)

    def finish_document(self, html: str) -> str:
        return re.sub(r"<(code|pre)(?=[ >])", r'<\1 translate="no"', html)

    def keep_not_found_page(self, html: str, language: str) -> None:
        """Each language writes 404.html over the one before, so they are kept until the end."""
        self.not_found[self.course.home(language)] = html

    def permalink_title(self, language: str) -> str:
        return Page(self.course, language, "", {}).strings("theme")["permalink"]

    def theme_variables(self, language: str, addresses: Collection[str]) -> dict[str, Any]:
        """What the templates in overrides/ can use, as `course`."""
        home = Page(self.course, language, self.course.home(language), {})
        return {
            "byline": self.course.byline,
            "offline": not self.live_reload,
            "web_url": self.assets.web_url,
            "maths_fonts": common_fonts(self.assets.web),
            "homes": {code: self.course.home(code) for code in self.course.languages},
            "lessons": list(self.lessons.items()),
            "moved": [move for move in moves(self.sources) if move[1]],
            "after_lessons": "readiness/" if "readiness/" in addresses else "",
            "strings": home.strings("web"),
            "words": home.strings("theme"),
            "browsers": json.loads(BROWSERS.read_bytes()),
        }

    def finish(self, folder: Path, sections: dict[str, list[Section]]) -> None:
        """Write everything that is not a page, once all languages are built."""
        self.assets.publish(folder, *(own for page in self.pages.values() for own in page.assets))
        asked_for = [replace(page, blocks=[]) for page in self.pages.values()]
        write_or_repeat(folder, (asked_for, self.assets), self.write_downloads)
        for home, html in self.not_found.items():
            (folder / home / "404.html").write_text(html, encoding="utf-8")
        write_forwards(folder, self.course, self.sources, self.kept)
        write_sitemaps(folder, list(map(self.course.home, self.course.languages)))
        write_search_index(folder, self.pages.values(), sections)
        # Last, because it lists every file.
        write_app(folder, self.course, self.assets.web / "service-worker.js", self.live_reload)

    def write_downloads(self, folder: Path) -> None:
        """These follow from the fields of each `Page`, and never from its text."""
        for page in self.pages.values():
            if page.links_card_exports:
                write_card_exports(page, folder, self.assets.web_url)
            if page.links_moodle_export:
                write_moodle_export(page, folder)
        for page in {p.language: p for p in self.pages.values() if p.links_question_bank}.values():
            write_bank(page, folder)
        write_notebooks(self.pages.values(), folder)
        write_notices(folder, self.course.languages[0])
