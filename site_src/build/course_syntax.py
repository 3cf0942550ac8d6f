"""Reads course.yml as YAML in which a sentence needs no quotes, and gives each entry its line."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from site_src.build.mistakes import noted, suggestion
from site_src.build.paths import BuildError

FILE = "course.yml"
# After a dash, "Note: …" is more likely a sentence than a name.
LINE = re.compile(r"(\s*(?:- +(?=[a-z]))?([A-Za-z][\w-]*) *:(?: +|$)|\s*(?:- +)?)(.*)")
# What is left to YAML: a block, a text in quotes, a record in braces, and an empty item.
YAML_SYNTAX = re.compile(
    r"""[|>][-+\d]*(\s+#.*)?|("(\\.|[^"])*"?|'(''|[^'])*'?)(\s+#.*)?|\{\s*[\w-]+: .*|-+"""
)
LISTS = ("languages", "leave_out", "syllabus", "cards", "questions", "tables", "wrong")
# YAML refuses a colon in a sentence, and silently cuts one at a #. So these pass as stand-ins.
MARKS = "#:-?[]{},&*!|>'\"%@`\\"
STAND_INS = "".join(chr(0xF0000 + ord(mark)) for mark in MARKS)  # From a private-use area.
HIDE, SHOW = str.maketrans(MARKS, STAND_INS), str.maketrans(STAND_INS, MARKS)
WORD = re.compile(r"\s*([^\s,;]*\?\S*|[^,;\n]+)")  # A pasted link's query may hold commas.
UNREADABLE = (
    "this line does not fit with the one above; indent it as in the file's examples, "
    "with a space after each colon and dash, or put # before it"
)


def mistake_at(line: int, cause: str) -> BuildError:
    return BuildError(f"{FILE}, line {line}: {cause}")


@dataclass(eq=False)
class Entry:
    """A `name: text` line or an item of a list, with all that belongs under it."""

    name: str
    line: int
    text: str = ""
    items: list["Entry"] = field(default_factory=list)
    fields: dict[str, "Entry"] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.text or self.items or self.fields)

    def mistake(self, cause: str) -> BuildError:
        return mistake_at(self.line, cause)

    @property
    def texts(self) -> Any:
        """One text for every language, or a text for each."""
        if self.items:
            raise self.mistake(f"'{self.name}' takes one text; for several lines, put | after it")
        return {language: entry.text for language, entry in self.fields.items()} or self.text

    @property
    def word(self) -> str:
        """A name or a number. Unlike a sentence, it can be followed by a comment."""
        return re.sub(r"(^|\s)#.*", "", str(self.texts)).strip()

    def words(self) -> Iterator["Entry"]:
        """The names in a list, whether they stand on lines of their own or between commas."""
        for entry in self.items or [self]:
            if entry.fields:
                raise entry.mistake(
                    f"this is under '{self.name}'; is its heading still behind a #?"
                )
            for word in WORD.findall(entry.word):
                yield replace(entry, text=word.strip())

    def require(self, *names: str) -> list["Entry"]:
        for name in names:
            if name not in self.fields:
                remedy = f"add a line '{name}: …' to it, with no dash before that line"
                raise self.mistake(f"this {self.name[:-1]} has no '{name}'; {remedy}")
        return [self.fields[name] for name in names]

    def expect(self, names: Collection[str]) -> None:
        for name in [name for name in self.fields if name not in names]:
            with noted():
                cause = f"'{name}' is unknown here{suggestion(name, names)}"
                raise self.fields.pop(name).mistake(cause)


def literal(value: str) -> str:
    """The rest of a line, in a form that YAML reads as it was typed."""
    if not YAML_SYNTAX.fullmatch(value):
        return re.sub("^.|[:#]", lambda mark: mark[0].translate(HIDE), value)
    if value.startswith('"') and "$" in value:  # Or \nu would be a new line and a u.
        return re.sub(r'\\\\|\\(?!")', "\\".translate(HIDE), value)
    return value


def as_yaml(text: str) -> Iterator[str]:
    """Line for line, so that the parser's line numbers are the teacher's."""
    last_name = ""
    for line in text.replace("\xa0", " ").splitlines():
        lead, name, value = LINE.findall(line)[0]
        last_name = name or last_name
        if last_name == "table" and not name and not re.match(r"#(\s|$)|$", value):
            # An editor indents only the first row of a paste.
            yield re.sub(r"^( +|\t*)", " " * 16, line)
        elif line.lstrip().startswith("#") or (name in LISTS and value.startswith(("#", "["))):
            yield lead.expandtabs(2) + value
        else:
            yield lead.expandtabs(2) + literal(value.rstrip())


def entry_of(name: str, line: int, node: yaml.Node) -> Entry:
    entry = Entry(name, line)
    if isinstance(node, yaml.ScalarNode):
        # YAML would join an item to the one above if it is indented a little more.
        if not node.style and " - " in node.value:
            raise mistake_at(node.end_mark.line + 1, UNREADABLE)
        text = node.value.translate(SHOW).strip("\n")
        entry.text = re.sub(r"^“([^“”]*)”$", r"\1", text)
    elif isinstance(node, yaml.SequenceNode):
        items = (entry_of(name, item.start_mark.line + 1, item) for item in node.value)
        entry.items = list(filter(None, items))
    else:
        for key, value in node.value:
            part = entry_of(str(key.value).translate(SHOW), key.start_mark.line + 1, value)
            if part and (first := entry.fields.setdefault(part.name, part)) is not part:
                raise part.mistake(f"'{part.name}' is already on line {first.line}; keep one")
    return entry


def read_entries(source: bytes, names: Mapping[str, Collection[str]]) -> dict[str, Entry]:
    """The settings that are filled in. `names` has each one, with its records' fields."""
    try:
        node = yaml.compose("\n".join(as_yaml(source.decode("utf-8-sig"))), yaml.CBaseLoader)
    except UnicodeDecodeError as error:
        line = source[: error.start].count(b"\n") + 1
        raise mistake_at(line, "this is not UTF-8 text; save it as UTF-8") from None
    except yaml.reader.ReaderError:
        raise mistake_at(1, "the file holds an invisible control character; retype it") from None
    except yaml.MarkedYAMLError as error:
        # A line without its colon is found out only at the next one.
        is_earlier = isinstance(error, yaml.scanner.ScannerError) and error.context_mark
        mark = error.context_mark if is_earlier else error.problem_mark
        raise mistake_at(mark.line + 1 if mark else 1, UNREADABLE) from None
    settings = entry_of("", 1, node) if node else Entry("", 1)
    if settings.text or settings.items:
        raise settings.mistake(UNREADABLE)
    settings.expect(names)
    for name, setting in settings.fields.items():
        if names[name] and not setting.items:
            example = f"- {next(iter(names[name]))}: …"
            raise setting.mistake(f"write each of the {name} below this line, from '{example}'")
        for record in setting.items if names[name] else []:
            record.expect(names[name])
    return settings.fields
