"""Turns all that stopped a build, whether ours or MkDocs', into mistakes with a file and a line."""

import logging
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from traceback import extract_tb

import yaml

from site_src.deploy.mistake_list import report
from site_src.deploy.summary import Mistake, log_as_plain_text

ROOT = Path(__file__).resolve().parents[2]

# The form of `Mistakes.report` in build/mistakes.py.
LIST = re.compile(r"\d+ mistakes? to mend:\n  - ")
FILE = r"[^:,'\n]+?\.\w+"
PLACED = re.compile(
    rf"(?s)(?P<files>{FILE}(?:, {FILE})*)(?:, line (?P<line>\d+))?[:,] (?P<rest>.*)"
)

# MkDocs' wording, and ours with the remedy. The first that matches is used.
REWORDINGS = {
    r"Doc file '(.+?)' contains a link ('.*?'), but .*anchor.*": (
        r"docs/\1: the link \2 leads to no heading; after the #, write a heading of that page in "
        r"lower case with hyphens, or remove the # and what follows it"
    ),
    r"Doc file '(.+?)' contains .*? link ('.*?'),.*?( Did you mean .*)?": (
        r"docs/\1: the link \2 leads to no file; give the path from this page's folder, with its "
        r"ending, as in ../why.md, or a whole web address.\3"
    ),
    r"An? (?:reference|absolute path) to ('.+?') is included in the 'nav'.*": (
        r"mkdocs.yml: \1 is under nav, but is not in docs/; mend its name, or remove the line"
    ),
    r"Config value (.*?)\.?": r"mkdocs.yml: the setting \1; mend it, or undo your last change here",
    r"Encoding error reading file: (.*)": r"docs/\1: this is not UTF-8 text; save it as UTF-8",
    r"Error (?:reading|building) page '(.+?)': (.*)": r"docs/\1: \2; mend or remove that part",
}


def reworded(message: str) -> str:
    one_line = " ".join(message.split())
    for theirs, ours in REWORDINGS.items():
        if found := re.fullmatch(theirs, one_line):
            return found.expand(ours)
    return message


def line_in(file: Path, message: str) -> int | None:
    """The line that the message names, or else the only one that holds a text which it quotes."""
    cause = message.partition("; ")[0]
    # Of several, the last is where a parser had to stop.
    if named := re.findall(r"(?:^|at |\.py, )line (\d+)", cause):
        return int(named[-1])
    lines = file.read_text(encoding="utf-8", errors="replace").split("\n")
    for quoted in re.findall(r"(?<!\w)'(.+?)'(?!\w)", cause):
        whole = re.compile(rf"(?<![\w/-]){re.escape(quoted)}(?![\w/-])")
        numbers = [number for number, line in enumerate(lines, 1) if whole.search(line)]
        if len(numbers) == 1:
            return numbers[0]
    return None


def located(text: str, root: Path) -> Iterator[Mistake]:
    """One mistake for each file that the text begins with."""
    found = PLACED.fullmatch(text)
    files = found["files"].split(", ") if found else []
    if not (found and all((root / file).is_file() for file in files)):
        yield Mistake(text)
        return
    for file in files:
        line = int(found["line"]) if found["line"] else line_in(root / file, found["rest"])
        yield Mistake(found["rest"], file, line)


def mistakes_in(message: str, root: Path = ROOT) -> list[Mistake]:
    if heading := LIST.match(message):
        texts = message[heading.end() :].split("\n  - ")
    else:
        texts = [reworded(message)]
    return [mistake for text in texts for mistake in located(text, root)]


def crash(error: Exception) -> Mistake:
    """Placed where it arose, if that is in the project's own Python."""
    message = f"{type(error).__name__}: {error}; undo your last change, or see the log for more"
    last = error if isinstance(error, SyntaxError) else extract_tb(error.__traceback__)[-1]
    path = Path(last.filename or "")
    if any(path.is_relative_to(ROOT / code) for code in ("site_src", "gbm_pure")):
        return Mistake(message, path.relative_to(ROOT).as_posix(), last.lineno)
    return Mistake(message)


def unreadable_settings() -> Mistake:
    """MkDocs prints why it cannot read its file, but neither logs nor raises it."""
    try:
        yaml.compose((ROOT / "mkdocs.yml").read_bytes())
    except yaml.MarkedYAMLError as error:
        remedy = "check the indent, and quote a text that holds ': ' or starts with a mark"
        line = error.problem_mark.line + 1 if error.problem_mark else None
        return Mistake(f"{error.problem}; {remedy}", "mkdocs.yml", line)
    except yaml.YAMLError:
        return Mistake("this is not plain UTF-8 text; save it as UTF-8", "mkdocs.yml")
    return Mistake("MkDocs could not start; the log says why", "mkdocs.yml")


class Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.found: list[Mistake] = []
        self.saw_an_error = False

    def emit(self, record: logging.LogRecord) -> None:
        self.found += mistakes_in(record.getMessage())
        self.saw_an_error |= record.levelno >= logging.ERROR


def run_and_report(command_line: Callable[[], None]) -> None:
    warnings = Warnings()
    logging.getLogger("mkdocs").addHandler(warnings)
    try:
        with log_as_plain_text():
            command_line()
    except SystemExit as ending:
        if ending.code:
            report(warnings.found or [unreadable_settings()])
        raise
    except Exception as error:
        # MkDocs logs the cause of a crash in a page, but of no other.
        report(warnings.found if warnings.saw_an_error else [*warnings.found, crash(error)])
        raise
