"""What the build-it page asks of Python. Both requests run in the readers' own worker."""

from collections.abc import Callable
from typing import Any

import htpy as h

from site_src.apps.build_it.cases import Crashed, Failed
from site_src.apps.build_it.checking import Codes, check, solutions_before
from site_src.apps.build_it.finale import Penguins, compare
from site_src.labs.kit import Result
from site_src.labs.kit.blocks import written
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer
from site_src.worker.reader_code import OUTPUT_LIMIT, CappedOutput, console, describe

Report = Callable[[dict[str, Any]], None]


def reply_to(result: Result, writer: Writer) -> dict[str, Any]:
    blocks = written(result.blocks, writer)
    return {"feedback": markup(h.p[writer.html(result.summary)]), "blocks": blocks}


def explain(failure: Failed, writer: Writer) -> dict[str, Any]:
    rows = [
        (h.dt[writer.html(f"evidence.{name}")], h.dd(data_evidence=name)[text[:OUTPUT_LIMIT]])
        for name, text in failure.evidence.items()
    ]
    return {"feedback": markup(h.p[writer.html(failure.reason)], rows and h.dl[rows])}


def attempt(task: Callable[[], Result], writer: Writer, report: Report) -> dict[str, Any]:
    output = CappedOutput(report)
    reply: dict[str, Any]
    try:
        with console(output):
            reply = {"passed": True, **reply_to(task(), writer)}
    except Failed as failure:
        reply = explain(failure, writer)
    except Crashed as crash:
        reply = explain(Failed(crash.reason, input=crash.call), writer)
        reply |= describe(crash.__cause__ or crash, writer)
    except BaseException as error:  # exit() must not end the worker.
        reply = explain(Failed("did_not_run"), writer) | describe(error, writer)
    output.end_line()
    return {"passed": False} | output.so_far() | reply


def check_step(
    step: str, code: str, writer: Writer, report: Report, codes: Codes | None = None
) -> dict[str, Any]:
    """`codes` holds the other steps, whose helpers this one may use."""

    def task() -> Result:
        check(step, {**(codes or {}), step: code}, solutions_before(step))
        return Result(f"passed.{step}", [])

    return attempt(task, writer, report)


def run_finale(
    codes: Codes, x: list[float], y: list[float], writer: Writer, report: Report
) -> dict[str, Any]:
    return attempt(lambda: compare(Penguins(x, y), codes), writer, report)
