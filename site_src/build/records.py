"""Reads the YAML files in content/, naming the file and the cause of any mistake."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from site_src.build.mistakes import noted
from site_src.build.paths import CONTENT, BuildError, files_under
from site_src.labs.kit.writer import TAGS

ENGLISH = "en"  # Every text that comes with the course has it.
LANGUAGE_CODE = re.compile(r"[a-z]{2}(-[A-Z][a-z]{3})?([-_][A-Z]{2})?")
STRINGS = CONTENT / "strings"
# A string shows any other tag, or an entity, as it is typed.
OTHER_MARKUP = re.compile(rf"(?!</?(?:{TAGS})>)</?[a-zA-Z]\w*(\s+[\w-]+=[^<>]*|\s*/)?>|&#?\w+;")

unreadable: dict[Path, BuildError] = {}


class Fields(dict[str, Any]):
    """A mapping that knows the line on which it starts in its file, and that of each key."""

    def __init__(self, fields: dict[Any, Any], line: int, lines: dict[str, int]) -> None:
        super().__init__(fields)
        self.line, self.lines = line, lines


class RepeatedKey(yaml.MarkedYAMLError):
    pass


class TextLoader(yaml.CBaseLoader):
    """Reads every value as text, so that `no` and `1.10` stay as written, and refuses repeats."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        lines: dict[str, int] = {}
        for key, _ in node.value:
            if (name := str(key.value)) in lines:
                cause = f"'{name}' is already on line {lines[name]}; keep one"
                raise RepeatedKey(problem=cause, problem_mark=key.start_mark)
            lines[name] = key.start_mark.line + 1
        return Fields(super().construct_mapping(node, deep), node.start_mark.line + 1, lines)


def file_name(path: Path) -> str:
    _, inside, name = path.as_posix().rpartition("/content/")
    return f"site_src/content/{name}" if inside else name


def mistake(path: Path, cause: str, line: int | None = None) -> BuildError:
    return BuildError(f"{file_name(path)}{f', line {line}' if line else ''}: {cause}")


def with_line(message: str, fields: object, key: str = "") -> str:
    """Adds the line of a key, or else of its mapping, to a message that starts with their file."""
    if not isinstance(fields, Fields):
        return message
    return message.replace(".yml:", f".yml, line {fields.lines.get(key, fields.line)}:", 1)


def read_yaml(path: Path) -> Any:
    unreadable.pop(path, None)
    try:
        return yaml.load(path.read_bytes(), TextLoader)
    except yaml.reader.ReaderError:
        unreadable[path] = mistake(path, "this is not plain UTF-8 text; save it as UTF-8")
    except yaml.MarkedYAMLError as error:
        cause = str(error.problem)
        if error.context and error.context_mark:
            cause += f" {error.context} from line {error.context_mark.line + 1}"
        if not isinstance(error, RepeatedKey):
            cause += "; check the indent, and quote a text that holds ': ' or starts with a mark"
        line = error.problem_mark.line + 1 if error.problem_mark else None
        unreadable[path] = mistake(path, cause, line)
    raise unreadable[path]


def blame_unreadable(*paths: Path) -> None:
    """All that an unreadable file holds seems to be missing, but it is one mistake."""
    for file, error in unreadable.items():
        if any(map(file.is_relative_to, paths)):
            raise error


def translation(texts: Any, language: str, default: str = ENGLISH) -> str:
    """Pick from `{en: …, hi-Latn: …}`: the language, else the course's default, else English.

    Plain text, such as a symbol, serves every language. A `ValueError` says what is wrong.
    """
    if isinstance(texts, dict):
        # `{en: a, b}` parses to a key "b" with no text, and "b" would vanish.
        strays = [key for key in texts if not LANGUAGE_CODE.fullmatch(key)]
        if loose := [key for key in strays if not texts[key]]:
            raise ValueError(f"is cut off before '{loose[0]}': quote text with a comma")
        if strays and language not in texts:
            raise ValueError(f"has '{strays[0]}' where a language such as en or hi-Latn belongs")
        texts = texts.get(language) or texts.get(default) or texts.get(ENGLISH)
    if not isinstance(texts, str) or not texts.strip():
        raise ValueError(f"has no text in the language '{default}'; add '{default}: …' under it")
    return texts.strip()


def in_language(record: Any, language: str, path: Path, name: str, default: str = ENGLISH) -> str:
    """The `translation` of one entry of a file. Its name stands in for a faulty one."""
    with noted():
        try:
            return translation(record, language, default)
        except ValueError as error:
            raise mistake(path, f"'{name}' {error}") from None
    return name


def check_markup(text: str, path: Path, key: str) -> None:
    if found := OTHER_MARKUP.search(text):
        remedy = f"use plain characters, and only the tags {TAGS.replace('|', ', ')}"
        raise mistake(path, f"'{key}' holds {found[0]}, which readers would see as text; {remedy}")
    opened, closed = (sorted(re.findall(f"<{end}({TAGS})>", text)) for end in ("", "/"))
    if opened != closed:
        raise mistake(path, f"'{key}' must close each tag that it opens, and no other")


def strings_in(path: Path, language: str, default: str = ENGLISH) -> Iterator[tuple[str, str]]:
    with noted():
        records = read_yaml(path) or {}
        if not isinstance(records, dict):
            raise mistake(path, "expected one 'key: text' entry for each string")
        for key, record in records.items():
            text = in_language(record, language, path, key, default)
            with noted():
                check_markup(text, path, key)
            yield f"{path.stem}.{key}", text


@cache
def load_strings(language: str, default: str = ENGLISH) -> dict[str, str]:
    """Every interface string, under the key `<file name>.<key>`."""
    paths = files_under(STRINGS, "*.yml")
    return {key: text for path in paths for key, text in strings_in(path, language, default)}
