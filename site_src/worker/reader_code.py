"""Runs the code that a reader typed, in a worker of its own."""

import ast
import io
import linecache
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NoReturn

from site_src.labs.kit.words import Say, Verbatim
from site_src.labs.kit.writer import Writer

FILENAME = "<your code>"
OUTPUT_LIMIT = 20_000  # So that a loop that prints for ever cannot freeze the page.


class CappedOutput(io.TextIOBase):
    """Keeps the first `OUTPUT_LIMIT` characters, and reports them while the code still runs."""

    def __init__(self, report: Callable[[dict[str, Any]], None]) -> None:
        self.report = report
        self.text = ""
        self.cut = False
        self.reported_at = 0.0

    def write(self, text: str) -> int:
        if not self.cut:
            self.cut = len(self.text) + len(text) > OUTPUT_LIMIT
            self.text = (self.text + text[:OUTPUT_LIMIT])[:OUTPUT_LIMIT]
            # Early lines go out at once, since an infinite loop may follow; a flood is batched.
            if self.cut or len(self.text) < 2000 or time.monotonic() > self.reported_at + 0.1:
                self.reported_at = time.monotonic()
                self.report(self.so_far())
        return len(text)

    def end_line(self) -> None:
        """So that an error does not run on from a prompt."""
        if self.text and not self.text.endswith("\n"):
            self.write("\n")

    def so_far(self) -> dict[str, Any]:
        return {"output": self.text, "cut": self.cut}


class NoKeyboard(EOFError):
    """The code asked for typed input, which a worker cannot wait for."""


class NoInput(io.TextIOBase):
    def read(self, size: int | None = -1, /) -> NoReturn:
        raise NoKeyboard

    readline = read


@contextmanager
def console(output: io.TextIOBase) -> Iterator[None]:
    """The streams that a reader's code sees."""
    keyboard, sys.stdin = sys.stdin, NoInput()
    try:
        with redirect_stdout(output), redirect_stderr(output):
            yield
    finally:
        sys.stdin = keyboard


def filename_for(part: str) -> str:
    """Keeps several pieces of a reader's code apart in one traceback."""
    return f"{FILENAME} {part}"


def parse(code: str, filename: str) -> list[ast.stmt]:
    # Registering the source lets a traceback quote the reader's own line.
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    return ast.parse(code, filename).body


def execute(statements: list[ast.stmt], namespace: dict[str, Any], filename: str) -> None:
    exec(compile(ast.Module(statements, []), filename, "exec"), namespace)


def execute_as_cell(code: str) -> None:
    """As in a notebook, a last expression is shown unless a semicolon ends the cell."""
    statements, namespace = parse(code, FILENAME), {"__name__": "__main__"}
    last = statements[-1] if statements else None
    if not isinstance(last, ast.Expr) or code.rstrip().endswith(";"):
        execute(statements, namespace, FILENAME)
        return
    execute(statements[:-1], namespace, FILENAME)
    value = eval(compile(ast.Expression(last.value), FILENAME, "eval"), namespace)
    if value is not None:
        print(repr(value))


def limit_met(error: BaseException) -> Say | None:
    """What to say when the code is sound, but needs something that the browser lacks."""
    if isinstance(error, NoKeyboard):
        return Say("python.no_input")
    if isinstance(error, ModuleNotFoundError) and error.name:
        package = error.name.partition(".")[0]
        if package in sys.stdlib_module_names:
            return Say("python.no_standard_module", name=Verbatim(error.name))
        if package == error.name:
            return Say("python.no_package", name=Verbatim(package))
    return None


def describe(error: BaseException, writer: Writer | None) -> dict[str, Any]:
    """The traceback through the reader's own frames, and the line where it leaves this code."""
    report = traceback.TracebackException.from_exception(error)
    own_frames = [frame for frame in report.stack if frame.filename.startswith(FILENAME)]
    report.stack = traceback.StackSummary.from_list(own_frames)
    lines = [frame.lineno for frame in own_frames if frame.filename == own_frames[0].filename]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    if writer and (limit := limit_met(error)):
        return {"traceback": writer.text(limit), "line": line}
    return {"traceback": "".join(report.format(chain=False))[:OUTPUT_LIMIT], "line": line}


def run(
    code: str, report: Callable[[dict[str, Any]], None], writer: Writer | None = None
) -> dict[str, Any]:
    """Without a `writer`, as in the build, every error is a plain traceback."""
    output = CappedOutput(report)
    try:
        with console(output):
            execute_as_cell(code)
    except BaseException as error:  # exit() and KeyboardInterrupt must not end the worker.
        output.end_line()
        return output.so_far() | describe(error, writer)
    return output.so_far()
