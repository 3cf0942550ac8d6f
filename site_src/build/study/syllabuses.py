"""The presets for what an exam covers, from course.yml and content/syllabuses.yml."""

from collections.abc import Collection

from site_src.build.page import Page
from site_src.build.paths import CONTENT
from site_src.build.records import file_name, mistake, read_yaml
from site_src.build.study.record import CORE, Record, is_list_of

FILE = CONTENT / "syllabuses.yml"


def own_syllabus(page: Page, topics: Collection[str]) -> tuple[str, ...]:
    """The topics that course.yml lists, after the core cards, which every exam has."""
    file = page.course.file
    listed = {file.moved.get(address, address) for address in file.pages("syllabus")}
    if listed and not listed & page.lessons.keys():
        remedy = "list at least one lesson that is not left out"
        raise file.settings["syllabus"].mistake(f"this names no lesson of the course; {remedy}")
    return tuple(topic for topic in topics if topic in (CORE, *listed)) if listed else ()


def syllabuses(page: Page, topics: Collection[str]) -> dict[tuple[str, ...], str]:
    """Each preset's share of `topics`, and its title. Dropped lessons can make two the same."""
    entries = read_yaml(FILE) or []
    if not is_list_of(dict, entries):
        raise mistake(FILE, "expected a list of records, each starting with '- title:'")
    found: dict[tuple[str, ...], str] = {}
    if own := own_syllabus(page, topics):
        found[own] = page.strings("teacher")["syllabus"]
    for number, fields in enumerate(entries, 1):
        record = Record(f"{file_name(FILE)}: record {number}", fields)
        record.expect("title", "leaves_out")
        if not is_list_of(str, fields["leaves_out"]):
            raise record.mistake("'leaves_out' must be a list of addresses, such as [applied/]")
        covered = tuple(t for t in topics if not t.startswith(tuple(fields["leaves_out"])))
        if any(topic.endswith("/") for topic in covered):  # The core cards alone are no exam.
            found.setdefault(covered, record.filled("title", page))
    return found


def usual_syllabus(page: Page, topics: Collection[str]) -> tuple[str, ...]:
    return next(iter(syllabuses(page, topics)), tuple(topics))
