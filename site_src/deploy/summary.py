"""Writes to the page of a GitHub run: its summary, and an annotation for each mistake."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote
from uuid import uuid4

# GitHub drops a summary of over 1 MiB. Of the annotations it shows only the first ten.
MOST_LISTED = 100
LONGEST_MESSAGE = 1500


@dataclass(frozen=True)
class Mistake:
    message: str  # The cause and the remedy.
    file: str = ""  # From the root of the repository.
    line: int | None = None

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.file else self.message


def on_github() -> bool:
    return "GITHUB_STEP_SUMMARY" in os.environ


def repository_url() -> str:
    return f"{os.environ['GITHUB_SERVER_URL']}/{os.environ['GITHUB_REPOSITORY']}"


def append_to(setting: str, text: str) -> None:
    """GitHub gives each step files to write to, and their paths in the environment."""
    with Path(os.environ[setting]).open("a", encoding="utf-8") as file:
        print(text, file=file)


def write_summary(markdown: str) -> None:
    append_to("GITHUB_STEP_SUMMARY", markdown)


@contextmanager
def log_as_plain_text() -> Iterator[None]:
    """The log quotes an author's text, and GitHub would obey a line that looks like a command."""
    token = uuid4().hex
    print(f"::stop-commands::{token}", flush=True)
    try:
        yield
    finally:
        print(f"::{token}::", flush=True)


def annotation(mistake: Mistake) -> str:
    def escaped(text: str, marks: str) -> str:
        return text.translate({ord(mark): f"%{ord(mark):02X}" for mark in "%\r\n" + marks})

    properties = {"file": mistake.file, "line": mistake.line, "title": mistake.place}
    given = ",".join(f"{name}={escaped(str(v), ':,')}" for name, v in properties.items() if v)
    return f"::error {given}".rstrip() + f"::{escaped(mistake.message, '')}"


def list_item(mistake: Mistake) -> str:
    """One line of HTML, since Markdown is not read in a block of HTML until a blank line."""

    def code(text: str) -> str:  # Outside <code>, GitHub would draw $x$ and :smile:.
        return f"<code>{'<br>'.join(escape(text[:LONGEST_MESSAGE]).splitlines())}</code>"

    if not mistake.file:
        return f"<li>{code(mistake.message)}</li>"
    path = quote(f"{os.environ['GITHUB_REF_NAME']}/{mistake.file}")
    editor = f"{repository_url()}/edit/{path}" + (f"#L{mistake.line}" if mistake.line else "")
    link = f'<a href="{escape(editor)}">{code(mistake.place)}</a>'
    return f"<li>{link}<br>{code(mistake.message)}</li>"


def report(found: Iterable[Mistake]) -> None:
    mistakes = list(dict.fromkeys(found))  # A page that serves two languages is read twice.
    listed = mistakes[:MOST_LISTED]
    print(*map(annotation, listed), sep="\n")
    count = f"{len(mistakes)} {'mistakes' if len(mistakes) > 1 else 'mistake'}"
    lines = [
        f"## Not published: {count} to mend\n",
        "Students still see the course as it was. Press a file's name to edit it. "
        "When you commit the change, the deploy starts again.\n",
        *("<ol>", *map(list_item, listed), "</ol>\n"),
    ]
    if len(listed) < len(mistakes):
        lines.append(f"These are the first {len(listed)}. The log lists them all.")
    write_summary("\n".join(lines))
