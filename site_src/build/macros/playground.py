"""Puts the playground's table lab into a page."""

from pathlib import Path
from typing import Any

from site_src.apps.playground.controls import CONTROLS
from site_src.apps.playground.entry import Request, answer
from site_src.apps.playground.findings import FINDINGS
from site_src.apps.playground.roles import target_error
from site_src.apps.tables.limits import MOST_COLUMNS, MOST_MEGABYTES, MOST_ROWS
from site_src.build.macros.wheel import wheel_link
from site_src.build.mistakes import noted
from site_src.build.page import Page
from site_src.build.paths import BuildError
from site_src.build.records import mistake
from site_src.build.tables import Sample, samples, tables_folder
from site_src.labs.kit import InputError
from site_src.labs.kit.writer import Writer


def table_lab(page: Page) -> str:
    """The lab, with its result on the first of the real tables."""
    folder, writer, offered = tables_folder(), page.writer("playground"), samples()
    for sample in offered:
        with noted():
            check(sample, folder, writer)
    first, news = offered[0], list[dict[str, Any]]()
    lessons = lesson_links(page)
    reply = answer(
        (folder / first.file).read_bytes(), {}, writer, news.append, first.usual, lessons
    )
    if "error" in reply:
        raise BuildError(f"the playground refused its first table: {reply['error']}")
    return page.block(
        "table_lab.html",
        controls=CONTROLS,
        reply=reply,
        fields=news[0]["fields"] | reply["fields"],
        regions=news[0]["regions"] | reply["regions"],
        samples=offered,
        lessons=lessons,
        folder=f"assets/{folder.name}",
        limits={"megabytes": MOST_MEGABYTES, "rows": f"{MOST_ROWS:,}", "columns": MOST_COLUMNS},
        wheel=wheel_link(page),
        say=writer,
    )


def lesson_links(page: Page) -> dict[str, str]:
    """By finding. A course that leaves a lesson out gets no link to it."""
    return {id: page.link(to) for id, to in FINDINGS.items() if to.split("#")[0] in page.titles}


def check(sample: Sample, folder: Path, writer: Writer) -> None:
    """So that an instructor, and not a student, learns of a table that cannot be trained on."""
    try:
        CONTROLS["loss"].read("loss", sample.usual.get("loss", "auto"))
        roles = Request((folder / sample.file).read_bytes(), {}, sample.usual).roles
        if fault := target_error(roles.target, roles.task):
            raise fault
    except InputError as error:
        raise mistake(sample.path, f"'{sample.id}': {writer.text(error.message)}") from None
    if (target := sample.usual.get("target", roles.target.name)) != roles.target.name:
        columns = ", ".join(roles.table.columns)
        raise mistake(sample.path, f"'{sample.id}' has no column '{target}', only {columns}")
