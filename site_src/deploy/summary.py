"""Writes to the page of a GitHub run: its summary and its annotations.

pages.py uses this before anything is installed, so it may import only the standard library.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4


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
