"""Splits course.yml into its entries, forgiving what a teacher types in a browser.

The file looks like YAML, but a YAML parser would refuse a stray space, a tab or a colon in a
sentence, and would silently cut a sentence at its `#`. Here the name before the colon says where a
line belongs, and the rest of the line is its text.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from textwrap import dedent
from typing import Any

import yaml

from site_src.build.mistakes import noted, suggestion
from site_src.build.paths import BuildError
from site_src.build.records import LANGUAGE_CODE, TextLoader

FILE = "course.yml"
LISTS = ("languages", "leave_out", "syllabus", "wrong")
INDENT = 2  # One space is what removing a `#` leaves behind, so it means nothing.
NAMED = re.compile(r"(\s*([-–•*]\s*)?)([A-Za-z][\w -]{0,20}?) *:(?!//) *(.*)")
ITEM = re.compile(r"(\s*[-–•*](?:\s+|$))(.*)")
COMMENT = re.compile(r"\s*#|(---|\.\.\.)\s*$")
BLOCK_MARK = re.compile(r"[|>][-+]?\d?(\s+#.*)?")
QUOTED = re.compile(
    r"""(?s)("(?:\\.|[^"\\])*"|'(?:''|[^'])*'|[“”][^“”]*[“”]|[\u2018’][^\u2018]*’)(\s+#.*)?"""
)
FORMULA = re.compile(r"(?s)\$\$.+?\$\$|\$(?!\s)[^$]+(?<!\s)\$|\\\(.+?\\\)|\\\[.+?\\\]")


@dataclass(eq=False)
class Entry:
    """A `name: text` line or an item of a list, with all that belongs under it."""

    name: str
    line: int
    column: int
    lines: list[str]
    items: list["Entry"] = field(default_factory=list)
    fields: dict[str, "Entry"] = field(default_factory=dict)

    @property
    def place(self) -> str:
        return f"{FILE}, line {self.line}"

    def mistake(self, cause: str) -> BuildError:
        return BuildError(f"{self.place}: {cause}")

    def __bool__(self) -> bool:
        return bool(self.text or self.items or self.fields)

    @property
    def is_block(self) -> bool:
        return bool(self.lines and BLOCK_MARK.fullmatch(self.lines[0].strip()))

    @property
    def text(self) -> str:
        text = "\n".join(line.strip() for line in self.lines[self.is_block :]).strip()
        return text if self.is_block else unquoted(text)

    @property
    def texts(self) -> Any:
        """One text for every language, or a text for each."""
        if self.fields:
            return {language: entry.text for language, entry in self.fields.items()}
        return self.bracketed() if re.match(r"\{\s*[\w-]+: ", self.text) else self.text

    @property
    def word(self) -> str:
        """A name or a number. Unlike a sentence, it can be followed by a comment."""
        return re.sub(r"(?m)(^|\s)#.*", "", self.text).strip()

    @property
    def rows(self) -> str:
        """A pasted table keeps its tabs, and often only its first row is indented."""
        first, *others = (line.lstrip(" ") for line in self.lines)
        rows = [] if self.is_block else [first.lstrip()]
        rows += dedent("\n".join(others)).split("\n")
        return unquoted("\n".join(filter(str.strip, rows)))

    def bracketed(self) -> Any:
        try:
            return yaml.load(with_tex_kept(self.text), TextLoader)
        except (yaml.YAMLError, ValueError):
            remedy = "write each part on a line of its own, without the brackets"
            raise self.mistake(
                f"the brackets after '{self.name}' cannot be read; {remedy}"
            ) from None

    def words(self) -> Iterator["Entry"]:
        """The names in a list, whether they stand on lines of their own or between commas."""
        for entry in (self, *self.items):
            for word in re.split(r",(?!\S*=)(?![\d.-])|[;\n]", entry.word):
                if word := word.strip(" \t[]\"'“”\u2018’`-"):
                    yield Entry(self.name, entry.line, entry.column, [word])


def with_tex_kept(text: str) -> str:
    """Between double quotes, YAML would read the start of \\nu as a new line."""

    def doubled(formula: re.Match[str]) -> str:
        is_doubled = "\\" not in formula[0].replace("\\\\", "")
        return formula[0] if is_doubled else formula[0].replace("\\", "\\\\")

    return re.sub(r'(?s)".*?(?<!\\)"', lambda quoted: FORMULA.sub(doubled, quoted[0]), text)


def unquoted(text: str) -> str:
    if not (quoted := QUOTED.fullmatch(text)):
        return text
    if text[0] in "\"'":
        with suppress(yaml.YAMLError):
            return str(yaml.load(with_tex_kept(quoted[1]) if text[0] == '"' else text, TextLoader))
    return quoted[1][1:-1]


class Reader:
    def __init__(self, names: Mapping[str, Collection[str]]) -> None:
        self.names = names
        self.settings: dict[str, Entry] = {}
        self.path: list[Entry] = []  # The open setting, then its open record and that one's field.
        self.last: Entry | None = None  # What a line without a name would continue.

    @property
    def fields(self) -> Collection[str]:
        return self.names[self.path[0].name] if self.path else ()

    def read(self, line: str, number: int) -> None:
        last, named = self.last, NAMED.fullmatch(line)
        in_table = last is not None and last.name == "table"
        is_deeper = last is not None and indent(line) >= last.column + INDENT
        if last is not None and (
            not line.strip() or (last.is_block and is_deeper and not in_table)
        ):
            last.lines.append(line)
        elif last is not None and in_table and not last.text and re.match(r"\s*#[,;|\t]\w", line):
            last.lines.append(line)  # The heading of a column of row numbers.
        elif line.strip() and not COMMENT.match(line):
            if named:
                name = re.sub(r"[ -]", "_", named[3].lower())
                entry = Entry(name, number, len(named[1].expandtabs(4)), [named[4]])
                if self.add_named(entry, named[3], bool(named[2])):
                    return
            self.add_unnamed(line, number)

    def add_named(self, entry: Entry, typed: str, has_dash: bool) -> bool:
        """False if the words before the colon are only the start of a sentence."""
        in_record = len(self.path) > 1 and entry.column >= max(self.path[1].column, INDENT)
        known = [*self.fields, *(() if in_record else self.names)]
        above = self.path[-1] if self.path else None
        if entry.name in self.fields:
            self.add_field(entry, has_dash)
        elif entry.name in self.names and not (in_record and (entry.text or has_dash)):
            self.path = [entry]
            self.put(entry, self.settings)
        elif above is not None and above.name not in LISTS and self.translates(above, typed):
            entry.name = typed
            self.put(entry, above.fields)
        elif owners := [name for name in self.names if entry.name in self.names[name]]:
            if self.continues(entry.column, has_dash):
                return False
            remedy = f"move it there, and take any # away from '{owners[0]}:'"
            raise self.refuse(entry, f"'{typed}' belongs under '{owners[0]}:'; {remedy}")
        elif self.continues(entry.column, has_dash) and not get_close_matches(typed, known, 1, 0.8):
            return False
        else:
            raise self.refuse(entry, f"'{typed}' is unknown here{suggestion(entry.name, known)}")
        return True

    def translates(self, above: Entry, typed: str) -> bool:
        return not above.text and bool(LANGUAGE_CODE.fullmatch(typed))

    def continues(self, column: int, has_dash: bool) -> bool:
        """Whether a line that starts here can be more of the text, or of the list, above it."""
        if len(self.path) < 3 or self.last is None:
            return False
        if self.path[2].name == "wrong" and has_dash:
            return column > self.path[2].column
        return column >= self.last.column + INDENT

    def refuse(self, entry: Entry, cause: str) -> BuildError:
        """The lines under a refused one go with it, so that one slip is one mistake."""
        self.last = entry
        return entry.mistake(cause)

    def add_field(self, entry: Entry, has_dash: bool) -> None:
        records = self.path[0].items
        if has_dash or not records or entry.name == next(iter(records[-1].fields)):
            records.append(Entry(self.path[0].name, entry.line, entry.column, []))
        fields = records[-1].fields
        if entry.name in LISTS and entry.name in fields:
            fields[entry.name].items.append(entry)
            self.last = entry
        else:
            self.put(entry, fields)
        self.path[1:] = records[-1], fields[entry.name]

    def put(self, entry: Entry, entries: dict[str, Entry]) -> None:
        self.last = entry
        if earlier := entries.get(entry.name):
            raise entry.mistake(f"'{entry.name}' is already on line {earlier.line}; keep one")
        entries[entry.name] = entry

    def add_unnamed(self, line: str, number: int) -> None:
        last, item = self.last, ITEM.fullmatch(line)
        entry = Entry("", number, indent(line), [item[2] if item else line])
        above = self.path[-1] if self.path else entry
        is_deeper = last is not None and entry.column >= last.column + INDENT
        if last is not None and last.name == "table":
            last.lines.append(line)
        elif above.name in LISTS and (item or len(self.path) == 1 or (is_deeper and last is above)):
            if len(self.path) == 1 and not item and entry.column < INDENT and " " in entry.word:
                raise self.stray(entry)
            above.items.append(entry)
            self.last = entry
        elif above.name in LISTS and last in above.items and entry.column == last.column:
            above.items.append(entry)
            self.last = entry
        elif last is not None and is_deeper and not (last is above and above.items):
            last.lines.append(line)
        else:
            raise self.stray(entry)

    def stray(self, entry: Entry) -> BuildError:
        words = entry.lines[0].strip()[:40]
        remedy = "write it as 'name: text', join it to the line above, or put # before it"
        return self.refuse(entry, f"'{words}' belongs to no setting; {remedy}")


def indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def read_entries(source: bytes, names: Mapping[str, Collection[str]]) -> dict[str, Entry]:
    """`names` has each setting, with the fields of its records if it is a list of records."""
    try:
        text = source.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = source[: error.start].count(b"\n") + 1
        raise BuildError(f"{FILE}, line {line}: this is not UTF-8 text; save it as UTF-8") from None
    reader = Reader(names)
    for number, line in enumerate(re.split(r"\r\n?|\n", text.replace("\xa0", " ")), 1):
        with noted():
            reader.read(line, number)
    return {name: entry for name, entry in reader.settings.items() if entry}
