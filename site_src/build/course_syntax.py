"""Splits course.yml into its entries, forgiving what a teacher types in a browser.

The file looks like YAML, but a YAML parser would refuse a stray space, a tab or a colon in a
sentence, and would silently cut a sentence at its `#`. Here the name before the colon says where a
line belongs, and the rest of the line is its text.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from textwrap import dedent
from typing import Any

import yaml

from site_src.build.mistakes import mistakes, noted, suggestion
from site_src.build.paths import BuildError
from site_src.build.records import LANGUAGE_CODE, TextLoader

FILE = "course.yml"
LISTS = ("languages", "leave_out", "syllabus", "wrong")
INDENT = 2  # One space is what removing a `#` leaves behind, so it means nothing.
NAMED = re.compile(r"(\s*([-–•*]\s*)?)([A-Za-z][\w -]{0,20}?) *:(?!//) *(.*)")
ITEM = re.compile(r"\s*[-–•*](?:\s+|$)(.*)")
WORD = re.compile(r"\s*([^\s,;]*\?\S*|[^,;\n]+)")  # A pasted link's query may hold commas.
COMMENT = re.compile(r"\s*#|(---|\.\.\.)\s*$")
BLOCK_MARK = re.compile(r"[|>][-+]?\d?(\s+#.*)?")
QUOTED = re.compile(
    r"""(?s)("(?:\\.|[^"\\])*"|'(?:''|[^'])*'|[“”][^“”]*[“”]|[\u2018’][^\u2018]*’)(\s+#.*)?"""
)
FORMULA = re.compile(r"\$\$[^$]+\$\$|\$(?!\s)[^$]+(?<!\s)\$(?!\d)|\\\(.+?\\\)|\\\[.+?\\\]", re.S)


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
        if self.is_block and "|" in self.lines[0]:
            return text
        if QUOTED.fullmatch(text):
            return unquoted(text)
        # A wrapped sentence is one line, but each point of a list keeps its own.
        return re.sub(r"(?<!\n)\n(?!\n|[-•*] |\d+[.)] )", " ", text)

    @property
    def texts(self) -> Any:
        """One text for every language, or a text for each."""
        if self.fields:
            return {language: entry.text for language, entry in self.fields.items()}
        has_languages = re.match(rf"\{{\s*{LANGUAGE_CODE.pattern}: ", self.text)
        return self.bracketed() if has_languages else self.text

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
        return "\n".join(filter(str.strip, unquoted("\n".join(rows).rstrip()).split("\n")))

    def bracketed(self) -> Any:
        try:
            return yaml.load(with_tex_kept(self.text), TextLoader)
        except yaml.YAMLError:
            remedy = "write each part on a line of its own, without the brackets"
            raise self.mistake(
                f"the brackets after '{self.name}' cannot be read; {remedy}"
            ) from None

    def require(self, *names: str) -> list["Entry"]:
        for name in names:
            if not self.fields.get(name):
                remedy = f"add a line '{name}: …' to it, with no dash before that line"
                raise self.mistake(f"this {self.name[:-1]} has no '{name}'; {remedy}")
        return [self.fields[name] for name in names]

    def words(self) -> Iterator["Entry"]:
        """The names in a list, whether they stand on lines of their own or between commas."""
        for entry in (self, *self.items):
            for word in WORD.findall(entry.word):
                if word := word.strip(" \t.[]\"'“”\u2018’`-"):
                    yield replace(entry, lines=[word])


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
    """Takes the lines one by one. It reads on as was meant, so that a slip is reported once."""

    def __init__(self, names: Mapping[str, Collection[str]]) -> None:
        self.names = names
        self.settings: dict[str, Entry] = {}
        self.path: list[Entry] = []  # The open setting, then its open record and that one's field.
        self.last = Entry("", 0, 0, [])  # What a line without a name would continue.

    @property
    def fields(self) -> Collection[str]:
        return self.names[self.path[0].name] if self.path else ()

    def read(self, line: str, number: int) -> None:
        if self.is_literal(line):
            self.last.lines.append(line)
        elif not COMMENT.match(line):
            named = NAMED.fullmatch(line)
            if not (named and self.add_named(named, number)):
                self.add_unnamed(line, number)

    def is_literal(self, line: str) -> bool:
        """Whether the line is more of the text above, even if it has a colon or starts with #."""
        if not line.strip():
            return True
        if self.last.name == "table":  # A column of row numbers is often headed with a #.
            return not self.last.text and bool(re.match(r"\s*#[,;\t]\w", line))
        return self.last.is_block and self.is_under_last(indent(line))

    def is_under_last(self, column: int) -> bool:
        return self.last.line > 0 and column >= self.last.column + INDENT

    def add_named(self, named: re.Match[str], number: int) -> bool:
        """False if the words before the colon are only the start of a sentence."""
        lead, dash, typed, text = named.groups("")
        entry = Entry(re.sub(r"[ -]", "_", typed.lower()), number, len(lead.expandtabs(4)), [text])
        above = self.path[-1] if self.path else None
        is_indented = len(self.path) > 1 and entry.column >= max(self.path[1].column, INDENT)
        is_field = self.fields and entry.text and (dash or is_indented)
        known = [*self.fields, *(() if is_field else self.names)]
        if entry.name not in known:
            owner = next((name for name in self.names if entry.name in self.names[name]), None)
            if above is not None and not (above.text or owner) and LANGUAGE_CODE.fullmatch(typed):
                self.put(replace(entry, name=typed), above.fields)
                return True
            meant = get_close_matches(entry.name, known, n=1, cutoff=0.8)
            if not meant and self.is_prose(entry.column, bool(dash)):
                return False
            if owner and not meant:
                remedy = f"move it there, and take any # away from '{owner}:'"
                mistakes.add(entry.mistake(f"'{typed}' belongs under '{owner}:'; {remedy}"))
                self.path = [Entry(owner, number, 0, [])]
            else:
                self.last = entry
                cause = f"'{typed}' is unknown here{suggestion(entry.name, known)}"
                mistakes.add(entry.mistake(cause))
                if not meant:
                    return True
                entry.name = meant[0]
        if entry.name in self.fields:
            self.add_field(entry, starts_record=bool(dash))
        else:
            self.path = [entry]
            self.put(entry, self.settings)
        return True

    def is_prose(self, column: int, has_dash: bool) -> bool:
        """Whether a line that starts here continues a record's text, or is a wrong answer."""
        if len(self.path) < 3:
            return False
        if self.path[2].name in LISTS and has_dash:
            return column > self.path[2].column
        return self.is_under_last(column)

    def add_field(self, entry: Entry, starts_record: bool) -> None:
        records = self.path[0].items
        if starts_record or not records or entry.name == next(iter(records[-1].fields)):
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
        item = ITEM.fullmatch(line)
        entry = Entry("", number, indent(line), [item[1] if item else line])
        if self.is_item(entry, has_dash=bool(item)):
            self.path[-1].items.append(entry)
            self.last = entry
        elif self.last.name == "table" or self.is_under_last(entry.column):
            self.last.lines.append(line)
        else:
            self.last = entry
            remedy = "write it as 'name: text', join it to the line above, or put # before it"
            raise entry.mistake(f"'{line.strip()[:40]}' belongs to no setting; {remedy}")

    def is_item(self, entry: Entry, has_dash: bool) -> bool:
        if not self.path or (above := self.path[-1]).name not in LISTS:
            return False
        if has_dash:
            return True
        if len(self.path) == 1:  # A name needs no dash, but a comment that has lost its # is none.
            return entry.column >= INDENT or " " not in entry.word
        if self.last is above:
            return not above.text and self.is_under_last(entry.column)
        return not self.last.name and entry.column == self.last.column


def indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def read_entries(source: bytes, names: Mapping[str, Collection[str]]) -> dict[str, Entry]:
    """`names` has each setting, with the fields of its records if it is a list of records."""
    try:
        text = source.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        number = source[: error.start].count(b"\n") + 1
        raise BuildError(
            f"{FILE}, line {number}: this is not UTF-8 text; save it as UTF-8"
        ) from None
    reader = Reader(names)
    for number, line in enumerate(re.split(r"\r\n?|\n", text.replace("\xa0", " ")), 1):
        with noted():
            reader.read(line, number)
    return {name: entry for name, entry in reader.settings.items() if entry}
