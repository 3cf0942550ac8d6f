"""What a macro knows about the page that calls it."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import htpy as h
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from site_src.build.checked_writer import CheckedWriter
from site_src.build.course_file import CourseFile
from site_src.build.paths import SOURCE
from site_src.build.records import STRINGS, blame_unreadable, load_strings
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer


@dataclass(frozen=True)
class Course:
    """The choices made in course.yml and mkdocs.yml."""

    name: str
    languages: tuple[str, ...]  # The first is served at the root.
    language_names: tuple[str, ...] = ()  # In the same order, each in its own words.
    # `serve` starts afresh after an edit to the file, so it need not be compared.
    file: CourseFile = field(default=CourseFile(), compare=False)

    @property
    def byline(self) -> str:
        """The teacher and the college, as far as course.yml names them."""
        return " · ".join(filter(None, map(self.file.text, ("teacher", "college"))))

    def language_name(self, language: str) -> str:
        return dict(zip(self.languages, self.language_names, strict=False)).get(language, language)

    def strings(self, language: str) -> dict[str, str]:
        """Every interface string. One that is not translated is in the first language."""
        return load_strings(language, self.languages[0])

    def home(self, language: str) -> str:
        return "" if language == self.languages[0] else f"{language}/"


@cache
def templates() -> Environment:
    loader = FileSystemLoader(SOURCE / "build" / "templates")
    return Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


@dataclass
class Page:
    course: Course
    language: str
    url: str  # From the site's root, such as "hi-Latn/why/".
    titles: dict[str, str]  # Of the pages in the navigation, by address, in reading order.
    lessons: dict[str, str] = field(default_factory=dict)  # Those of them that are lessons.
    # For the deck alone: each page's anchors in this language, by address and English anchor.
    anchors: dict[str, dict[str, str]] = field(default_factory=dict, compare=False)
    routes: dict[str, str] = field(default_factory=dict)  # Each section's first page, by its title.
    blocks: list[str] = field(default_factory=list)
    assets: list[Path] = field(default_factory=list)  # Folders to publish for this page alone.
    links_card_exports: bool = False
    links_moodle_export: bool = False
    links_question_bank: bool = False
    library_lessons: list[str] = field(default_factory=list)  # Their code goes in the notebooks.

    @property
    def root(self) -> str:
        """The relative way to the site's root, which keeps links right under any sub-path."""
        return "../" * self.url.count("/") or "./"

    @property
    def address(self) -> str:
        """The same in every language, such as "why/"."""
        return self.url.removeprefix(self.course.home(self.language))

    def link(self, address: str) -> str:
        return self.root + self.course.home(self.language) + address

    def writer(self, namespace: str) -> Writer:
        return CheckedWriter(self.course.strings(self.language), namespace)

    def strings(self, namespace: str) -> dict[str, str]:
        """One file of strings, for a template or for a script's `data-strings`."""
        strings, prefix = self.course.strings(self.language), f"{namespace}."
        blame_unreadable(STRINGS / f"{namespace}.yml")
        return {
            key.removeprefix(prefix): text
            for key, text in strings.items()
            if key.startswith(prefix)
        }

    def block(self, template: str, **variables: Any) -> Markup:
        """Render a template, and return a stand-in that Markdown will leave alone."""
        self.blocks.append(templates().get_template(template).render(page=self, **variables))
        return markup(h.div(data_block=len(self.blocks) - 1))

    def restore_blocks(self, html: str) -> str:
        stand_in = r'(<p>)?<div data-block="(\d+)"></div>(?(1)\s*</p>)'
        return re.sub(stand_in, lambda found: self.blocks[int(found[2])], html)
