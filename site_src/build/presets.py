"""The solver's examples, from presets.yml and course.yml, and their solutions without Python."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from site_src.apps.solver.entry import answer
from site_src.apps.solver.reading.setup import CONTROLS
from site_src.build.course_file import CourseFile
from site_src.build.course_syntax import Entry
from site_src.build.mistakes import noted, suggestion
from site_src.build.page import Page
from site_src.build.paths import CONTENT, BuildError
from site_src.build.records import mistake, read_yaml, translation
from site_src.labs.kit import Choice

FILE = CONTENT / "presets.yml"


@dataclass(frozen=True)
class Preset:
    id: str
    title: Any  # In each language. Without one, it stays out of the menu.
    inputs: dict[str, str]  # The text of each control that it sets.
    entry: Entry | None = None  # Where course.yml has it, if it is the teacher's.

    def mistake(self, field: str, cause: str) -> BuildError:
        if self.entry:
            return self.entry.fields.get(field, self.entry).mistake(f"in '{field}': {cause}")
        return mistake(FILE, f"'{self.id}', in '{field}': {cause}")

    def title_on(self, page: Page) -> str:
        with noted():
            try:
                return translation(self.title, page.language, page.course.languages[0])
            except ValueError as error:
                raise self.mistake("title", f"it {error}") from None
        return self.id


def presets() -> dict[str, Preset]:
    records = read_yaml(FILE)
    if not isinstance(records, dict):
        raise mistake(FILE, "expected at least one '<id>:' with a 'table:' under it")
    found = {}
    for id, record in records.items():
        with noted():
            found[id] = read_preset(id, record)
    if not found:
        raise mistake(FILE, "the solver needs one preset without a mistake to open on")
    return found


def read_preset(id: str, record: Any) -> Preset:
    if not isinstance(record, dict) or "table" not in record:
        raise mistake(FILE, f"'{id}' needs a line 'table: |', with its rows under it")
    inputs = {name: text for name, text in record.items() if name != "title"}
    for name, text in inputs.items():
        if name not in (known := ["title", "table", *CONTROLS]):
            raise mistake(FILE, f"'{id}' sets '{name}', which is unknown{suggestion(name, known)}")
        if not isinstance(text, str):
            raise mistake(FILE, f"'{id}': '{name}' must be text, so put it in quotes")
    return Preset(id, record.get("title"), {name: text.strip() for name, text in inputs.items()})


def own_presets(file: CourseFile) -> Iterator[Preset]:
    for entry in file.records("tables"):
        with noted():
            title, table = entry.require("title", "table")
            if "\n" not in table.text:
                raise table.mistake("write 'table: |', and put the rows on the lines below it")
            settings = {name: part for name, part in entry.fields.items() if name in CONTROLS}
            inputs = {name: setting_in(part) for name, part in settings.items()}
            yield Preset(title.text, title.texts, inputs | {"table": table.text}, entry)


def setting_in(entry: Entry) -> str:
    """A choice can be written as in a sentence: AdaBoost, or squared error."""
    if not isinstance(control := CONTROLS[entry.name], Choice):
        return entry.word
    if (choice := re.sub(r"[ -]", "_", entry.word.lower())) not in control.options:
        remedy = f"choose from {', '.join(control.options)}"
        raise entry.mistake(f"there is no {entry.name} '{entry.word}'; {remedy}")
    return choice


def solution_of(preset: Preset, lessons: dict[str, str], page: Page) -> dict[str, Any]:
    reply = answer(preset.inputs, lessons, page.writer("solver"))
    if error := reply.get("error"):
        raise preset.mistake(error["control"], error["message"])
    return reply
