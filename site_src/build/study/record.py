"""What cards and questions share: one file for each lesson, stable ids, and Markdown texts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from html import unescape
from pathlib import Path
from typing import Any, Protocol

from jinja2 import Environment, StrictUndefined, Template, TemplateError
from markdown import Markdown
from markupsafe import Markup

from site_src.build.course_file import CourseFile
from site_src.build.course_syntax import FILE
from site_src.build.maths import draw_formulas, spell_formulas
from site_src.build.mistakes import mistakes, noted, suggestion
from site_src.build.page import Page
from site_src.build.paths import CONTENT, ROOT, BuildError, files_under
from site_src.build.records import (
    STRINGS,
    blame_unreadable,
    file_name,
    read_yaml,
    translation,
    with_line,
)
from site_src.build.study.own_records import PREFIX, READERS, own_records

CORE = "core"  # Stands in for a lesson's address in the records of core.yml.
ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")

MACROS = Environment(
    undefined=StrictUndefined, comment_start_string="{##", comment_end_string="##}"
)
# For a number that follows a sign, as in 3 - (-2).
MACROS.filters["bracketed"] = lambda digits: f"({digits})" if digits[0] in "+-" else digits
MARKDOWN = Markdown(
    extensions=["pymdownx.arithmatex"], extension_configs={"pymdownx.arithmatex": {"generic": True}}
)


@cache
def to_html(markdown: str) -> Markup:
    """Several pages and exports show each text."""
    return Markup(MARKDOWN.reset().convert(markdown))


def inline(html: str) -> Markup:
    """HTML without the tags round a lone paragraph, for a label or a summary."""
    return Markup(re.sub(r"</?p>", "", html) if html.count("<p>") == 1 else html)


@cache
def template(text: str) -> Template:
    return MACROS.from_string(text)


@dataclass(frozen=True)
class Text:
    """In one language, with its numbers filled in."""

    markdown: str
    html: Markup  # Formulas are still TeX between \( \) or \[ \], as Anki and Moodle want them.

    @property
    def inline(self) -> Markup:
        return inline(self.html)

    @property
    def spoken(self) -> str:
        """Plain text, to name a control whose label is only a formula."""
        spelt = re.sub(r"<sup>(.*?)</sup>", r"^(\1)", spell_formulas(str(self.html)))
        return unescape(re.sub(r"<.*?>", "", spelt.replace("<sub>", "_").replace("</sub>", " ")))


@dataclass(frozen=True)
class Record:
    """A mapping from a YAML file, whose mistakes name the file and the record."""

    place: str
    fields: dict[str, Any]
    values: Mapping[str, str] = field(default_factory=dict)  # What its texts can fill in, by name.

    def mistake(self, *causes: str) -> BuildError:
        """A cause that starts with a field's name in quotes is reported at that field's line."""
        named = ((cause, cause.removeprefix("'").partition("'")[0]) for cause in causes)
        return BuildError(*(with_line(f"{self.place}: {c}", self.fields, key) for c, key in named))

    def expect(self, *required: str, optional: tuple[str, ...] = ()) -> None:
        allowed = required + optional
        unknown = [name for name in self.fields if name not in allowed]
        causes = [f"'{name}' is not one of {', '.join(allowed)}; rename it" for name in unknown]
        missing = [name for name in required if name not in self.fields]
        if len(missing) > len(unknown):  # Otherwise they are likely to be the misspelt ones.
            causes += [f"'{name}' is missing; add it" for name in missing]
        if causes:
            raise self.mistake(*causes)

    def part(self, name: str) -> "Record":
        fields = self.fields.get(name)
        if not isinstance(fields, dict) or not fields:
            raise self.mistake(f"'{name}' needs 'name: value' lines under it")
        return Record(f"{self.place}, {name}", fields)

    def parts(self, name: str) -> list["Record"]:
        entries = self.fields[name]
        if not is_list_of(dict, entries) or not entries:
            raise self.mistake(f"'{name}' must be a list of records, each starting with '- '")
        return [Record(f"{self.place}, {name} {n}", part) for n, part in enumerate(entries, 1)]

    def filled(self, name: str, page: Page) -> str:
        """A field in the page's language, with the digits of each value and `tex_value`."""
        from site_src.build.macros.labs import tex_value  # The macros import this module.

        try:
            text = translation(self.fields[name], page.language, page.course.languages[0])
        except ValueError as error:
            raise self.mistake(f"'{name}' {error}") from None
        if not re.search(r"\{(\{|%|##)", text):  # Most texts, and Jinja is slow to start.
            return text
        try:
            return template(text).render(self.values, tex_value=partial(tex_value, page)).strip()
        except (TemplateError, BuildError, TypeError) as error:
            raise self.mistake(f"'{name}': {error}") from error

    def text(self, name: str, page: Page, pattern: str = "{}") -> Text:
        """A field, put into `pattern`, as Markdown and HTML. Its place stands in if faulty."""
        if self.fields.get(name, "") is None:  # course.yml lets a teacher leave out a `why`.
            return Text("", Markup())
        with noted():
            return self.checked_text(name, page, pattern)
        return Text(self.place, Markup())

    def checked_text(self, name: str, page: Page, pattern: str) -> Text:
        markdown = pattern.format(self.filled(name, page))
        # Between double quotes, YAML reads the \t of \tau as a tab and the \n of \nu as a new line.
        if escape := re.search(r"[\x00-\x09\x0b-\x1f]|\n(?=u\b|abla\b)", markdown):
            raise self.mistake(f"'{name}' holds {escape[0]!r}: write TeX in single quotes")
        html = to_html(markdown)
        if re.search(r'<(a href|img [^>]*src)="(?!https://)', html):
            raise self.mistake(f"'{name}' is also exported, so its links and images need https://")
        try:
            draw_formulas(str(html))
        except BuildError as error:
            raise self.mistake(*(f"'{name}': {cause}" for cause in error.args)) from error
        return Text(markdown, html)


def is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(entry, kind) for entry in value)


def lesson_address(name: str, place: str) -> str:
    """The address of docs/<name>.md, such as "examples/by-hand/"."""
    if name == CORE:
        return CORE
    address = f"{name}/".removesuffix("index/")
    # The strings remember our lessons, which a course that keeps its own docs/ may not have.
    if not ((ROOT / "docs" / f"{name}.md").exists() or address in read_yaml(STRINGS / "home.yml")):
        pages = [path.relative_to(ROOT).as_posix() for path in files_under(ROOT / "docs", "*.md")]
        page = f"docs/{name}.md"
        raise BuildError(f"{place}: there is no lesson {page}{suggestion(page, pages)}")
    return address


def records_in(path: Path, file: str) -> Iterator[Record]:
    entries = read_yaml(path) or []
    if not is_list_of(dict, entries):
        raise BuildError(f"{file}: expected a list of records, each starting with '- id:'")
    for number, fields in enumerate(entries, 1):
        name = fields.get("id")
        if isinstance(name, str) and ID.fullmatch(name):
            yield Record(f"{file}: '{name}'", fields)
        else:
            cause = f"{file}: record {number} needs an id such as 'weak-learner'"
            mistakes.add(BuildError(with_line(cause, fields, "id")))


@cache
def records_by_lesson(folder: Path) -> dict[str, list[Record]]:
    found: dict[str, list[Record]] = {}
    files: dict[str, str] = {}
    for path in files_under(folder, "[!.]*"):
        with noted():
            file, name = file_name(path), path.relative_to(folder).with_suffix("").as_posix()
            if path.suffix != ".yml":
                raise BuildError(f"{file}: the file's name must end in .yml")
            records = list(records_in(path, file))
            for record in records:
                if other := files.get(record.fields["id"]):
                    mistakes.add(record.mistake(f"this id is already used in {other}; change it"))
                files[record.fields["id"]] = path.relative_to(folder.parent).as_posix()
            found[lesson_address(name, file)] = records
    return found


def ids(kind: str) -> set[str]:
    """Every id in content/<kind>/, whether or not its lesson is in the navigation."""
    lessons = records_by_lesson(CONTENT / kind).values()
    return {record.fields["id"] for records in lessons for record in records}


def check_id(kind: str, name: str, record: Record) -> None:
    """That content/<kind>/ has the id which `record` refers to."""
    if name not in (known := ids(kind)):
        with noted():
            blame_unreadable(CONTENT / kind)
            raise record.mistake(f"there is no {kind[:-1]} '{name}'{suggestion(name, known)}")


@cache
def teachers_records(kind: str, file: CourseFile) -> dict[str, list[Record]]:
    """One without a lesson joins the core records, which every plan has and no lesson locks."""
    found: dict[str, list[Record]] = {}
    for lesson, fields in own_records(kind, file):
        record = Record(f"{FILE}: '{fields['id'].removeprefix(PREFIX)}'", fields)
        found.setdefault(lesson or CORE, []).append(record)
    return found


def all_records(kind: str, page: Page) -> dict[str, list[Record]]:
    """By lesson, whether or not it is in the navigation. The teacher's own come first."""
    own, shipped = teachers_records(kind, page.course.file), records_by_lesson(CONTENT / kind)
    return {lesson: own.get(lesson, []) + shipped.get(lesson, []) for lesson in shipped | own}


def in_reading_order(kind: str, page: Page, only: str | None) -> Iterator[tuple[str, Record]]:
    """The core records, then those of each lesson in the navigation; or of `only` one lesson."""
    records = all_records(kind, page)
    for lesson in (CORE, *page.titles):
        if only in (None, lesson):
            yield from ((lesson, record) for record in records.get(lesson, []))


def topic_names(page: Page) -> dict[str, str]:
    """The title of all that a card or a question can belong to, in reading order."""
    has_own = any(CORE in teachers_records(kind, page.course.file) for kind in READERS)
    return {CORE: page.strings("teacher" if has_own else "cards")["core"], **page.titles}


class OfLesson(Protocol):
    @property
    def lesson(self) -> str: ...


def topic_titles(page: Page, records: Iterable[OfLesson]) -> dict[str, str]:
    """The title of each lesson that has one of these cards or questions, in reading order."""
    used = {record.lesson for record in records}
    return {lesson: title for lesson, title in topic_names(page).items() if lesson in used}
