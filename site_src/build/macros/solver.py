"""Puts the solver into a page, and links to it from a lesson."""

import json
from urllib.parse import urlencode

import htpy as h

from site_src.apps.solver.reading.setup import CONTROLS, OF_A_LOSS, SETTINGS, USUAL
from site_src.apps.solver.sheet.steps import Lesson
from site_src.build.frames import record
from site_src.build.mistakes import noted, suggestion
from site_src.build.page import Page
from site_src.build.paths import BuildError
from site_src.build.presets import Preset, own_presets, presets, solution_of
from site_src.labs.kit.elements import markup

ADDRESS = "solve/"


def solver(page: Page) -> str:
    """The solver, with the first preset solved."""
    lessons = {lesson.value: page.link(lesson) for lesson in Lesson if lesson in page.titles}
    first, *others = *presets().values(), *own_presets(page.course.file)
    reply = solution_of(first, lessons, page)
    solved = [(first, reply)]
    for preset in others:
        with noted():
            solved.append((preset, solution_of(preset, lessons, page)))
    replies = [reply for _, reply in solved]
    file = record(f"solver_{page.language}", [json.dumps(replies)], lambda: replies)
    page.assets.append(file.parent)
    own = [(each.title_on(page), link_to(each, page)) for each, _ in solved if each.entry]
    links = page.block("own_tables.html", links=own) + "\n\n" if own else ""
    return links + page.block(
        "solver.html",
        controls=CONTROLS,
        settings={name: users_of(name) for name in SETTINGS},
        reply=reply,
        first=first.inputs,
        titles={
            place: preset.title_on(page) for place, (preset, _) in enumerate(solved) if preset.title
        },
        facts={
            "presets": [preset.inputs for preset, _ in solved],
            "recording": f"assets/{file.parent.name}/{file.name}",
            "lessons": lessons,
            "editor": {**reply["editor"], "menus": None},
        },
        say=page.writer("solver"),
    )


def users_of(setting: str) -> list[str]:
    """The methods or losses that have this setting."""
    users = [name for usual in (USUAL, OF_A_LOSS) for name in usual if setting in usual[name]]
    return users or list(USUAL)


def link_to(preset: Preset, page: Page) -> str:
    query = urlencode({f"solver.{name}": text for name, text in preset.inputs.items()})
    return page.link(f"{ADDRESS}?{query}")


def solve_link(page: Page, preset: str) -> str:
    """A course that leaves the solver out gets no link."""
    known = presets()
    if preset not in known:
        raise BuildError(f"there is no preset '{preset}' in presets.yml{suggestion(preset, known)}")
    if ADDRESS not in page.titles:
        return ""
    say = page.writer("solver")
    link = h.a(href=link_to(known[preset], page))[say.html("link")]
    return markup(link, ". ", say.html("link_more"))
