"""Puts a lab, or one of its numbers, into a page."""

from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import htpy as h
from markupsafe import Markup

from site_src.build.checked_writer import CheckedWriter
from site_src.build.frames import Frames, frames_of
from site_src.build.mistakes import crash_in, mistakes, noted, suggestion
from site_src.build.page import Course, Page
from site_src.build.paths import ROOT, BuildError
from site_src.labs.kit import Num
from site_src.labs.kit.elements import markup
from site_src.labs.kit.entry import answer
from site_src.labs.kit.lab import Lab, files_of, find_lab, lab_files
from site_src.labs.kit.writer import exact


def file_of(lab_id: str) -> Path:
    files = files_of(lab_id)
    if not files:
        labs = [path[-1].replace("_", "-") for path in lab_files().values()]
        raise BuildError(f"there is no lab '{lab_id}' in site_src/labs/{suggestion(lab_id, labs)}")
    if len(files) > 1:
        first, *others = (file.relative_to(ROOT).as_posix() for file in files)
        raise BuildError(
            f"{first}: the lab '{lab_id}' is also in {' and '.join(others)}; "
            "a lab's id is its file's name, so rename one of them"
        )
    return files[0]


def load_lab(lab_id: str) -> Lab:
    file = file_of(lab_id)
    try:
        return find_lab(lab_id)
    except Exception as error:
        raise crash_in(file, error) from error


@cache
def run_lab(
    lab_id: str, course: Course, language: str, /, **inputs: str
) -> tuple[dict[str, Any], dict[str, float]]:
    controls = load_lab(lab_id).controls
    if unknown := inputs.keys() - controls.keys():
        name = min(unknown)
        raise BuildError(f"the lab '{lab_id}' has no control '{name}'{suggestion(name, controls)}")
    writer = CheckedWriter(course.strings(language), lab_id)
    try:
        reply = answer(lab_id, inputs, writer)
    except BuildError:
        raise
    except Exception as error:
        raise crash_in(file_of(lab_id), error) from error
    if "error" in reply:
        name, why = reply["error"]["control"], reply["error"]["message"]
        setting = f"{name}={inputs[name]}" if name in inputs else f"its default for '{name}'"
        raise BuildError(f"the lab '{lab_id}' refused its input, {setting}: {why}")
    return reply, writer.numbers


def lab(page: Page, lab_id: str) -> str:
    """The lab's controls, and its result at their defaults."""
    controls = load_lab(lab_id).controls
    reply: dict[str, Any] = {"summary": "", "blocks": [], "steppers": {}}
    with noted():  # The labels are checked even if the lab does not run.
        reply, _ = run_lab(lab_id, page.course, page.language)
    frames, say = record_frames(page, lab_id, reply), page.writer(lab_id)
    return page.block("lab.html", id=lab_id, controls=controls, reply=reply, say=say, frames=frames)


def record_frames(page: Page, lab_id: str, reply: dict[str, Any]) -> Frames | None:
    if mistakes.places:
        return None  # The build will fail, and its frames would only repeat the causes.
    try:
        frames = frames_of(lab_id, reply, page.course, page.language)
    except Exception as error:
        raise crash_in(file_of(lab_id), error) from error
    if frames:
        page.assets.append(frames.file.parent)
    return frames


def number(page: Page, lab_id: str, key: str, scenario: dict[str, object]) -> float:
    inputs = {name: str(setting) for name, setting in scenario.items()}
    _, numbers = run_lab(lab_id, page.course, page.language, **inputs)
    if key not in numbers:
        raise BuildError(f"the lab '{lab_id}' has no number '{key}'{suggestion(key, numbers)}")
    return numbers[key]


def value(
    page: Page, lab_id: str, key: str, digits: int = 3, percent: bool = False, **scenario: object
) -> Markup:
    """A number for a sentence. Its scenario is fixed, so no slider can make the sentence false."""
    found = number(page, lab_id, key, scenario)
    span = h.span(
        data_key=f"{lab_id}:{key}", data_value=exact(found), data_scenario=urlencode(scenario)
    )
    return markup(span[str(Num(found, digits=digits, percent=percent))])


def tex_value(page: Page, lab_id: str, key: str, digits: int = 3, **scenario: object) -> str:
    """The same number as bare digits, for use inside a formula."""
    return str(Num(number(page, lab_id, key, scenario), digits=digits)).replace("−", "-")
