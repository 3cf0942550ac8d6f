"""The `{{ … }}` calls that a page can make. Each macro takes the `Page` first."""

from collections.abc import Callable
from functools import partial
from inspect import signature

from jinja2 import Environment, StrictUndefined, TemplateError, TemplateSyntaxError

from site_src.build.dropped import kept
from site_src.build.macros import (
    api,
    build_it,
    cells,
    handout,
    home,
    labs,
    libraries,
    papers,
    playground,
    practice,
    predictions,
    recap,
    solver,
    study,
    wheel,
)
from site_src.build.mistakes import mistakes, noted, suggestion
from site_src.build.offline import save_offline
from site_src.build.page import Page
from site_src.build.paths import BuildError

MACROS: dict[str, Callable[..., str]] = {
    "api_reference": lambda page: api.api_reference(),
    "byline": home.byline,
    "cell": cells.cell,
    "course_name": home.course_name,
    "exercise": build_it.exercise,
    "finale": build_it.finale,
    "concept_map": recap.concept_map,
    "handout": handout.handout,
    "kept": kept,
    "lab": labs.lab,
    "library_code": libraries.library_code,
    "library_versions": libraries.library_versions,
    "prediction": predictions.prediction,
    "print_button": recap.print_button,
    "languages": home.languages,
    "homework": papers.homework,
    "marking": papers.marking,
    "mock_exam": papers.mock_exam,
    "set_homework": papers.set_homework,
    "practice": practice.practice,
    "card_exports": study.card_exports,
    "core_questions": study.core_questions,
    "derive": study.derive,
    "flashcards": study.flashcards,
    "progress": study.progress,
    "readiness": study.readiness,
    "results": study.results,
    "review": study.review,
    "self_test": study.self_test,
    "route": home.route,
    "routes": home.routes,
    "save_offline": save_offline,
    "solve_link": solver.solve_link,
    "solver": solver.solver,
    "start": home.start,
    "table_lab": playground.table_lab,
    "tex_value": labs.tex_value,
    "value": labs.value,
    "moodle_export": papers.moodle_export,
    "wheel_link": wheel.wheel_link,
    "wheel_name": wheel.wheel_name,
    "worksheets": papers.worksheets,
    "written_answers": study.written_answers,
}


class Misspelt(StrictUndefined):
    jinja_pass_arg = None  # Jinja asks for this before any call.

    def __call__(self, *_: object, **__: object) -> str:  # type: ignore[override]
        name = str(self._undefined_name)
        mistakes.add(BuildError(f"the macro '{name}' is undefined{suggestion(name, MACROS)}"))
        return ""


# Jinja's own comment mark, "{#", is how Markdown gives a heading an id.
PAGES = Environment(undefined=Misspelt, comment_start_string="{##", comment_end_string="##}")


def call(name: str, page: Page, /, *arguments: object, **keywords: object) -> str:
    """A macro with a mistake leaves a gap, and the page goes on."""
    with noted():
        if any(isinstance(each, Misspelt) for each in (*arguments, *keywords.values())):
            raise BuildError(f'{name}() was given a bare word; put a name in quotes, as in "toy"')
        try:
            signature(MACROS[name]).bind(page, *arguments, **keywords)
        except TypeError as error:
            raise BuildError(f"{name}() is called wrongly: {error}") from None
        try:
            return MACROS[name](page, *arguments, **keywords)
        except (TemplateError, LookupError) as error:
            raise BuildError(f"{name}() could not find what it needs: {error}") from error
    return ""


def expand(markdown: str, page: Page) -> str:
    macros = {name: partial(call, name, page) for name in MACROS}
    try:
        return PAGES.from_string(markdown).render(macros)
    except TemplateSyntaxError as error:
        line = markdown.split("\n")[error.lineno - 1].strip()
        remedy = "mend the macro, or put {% raw %} and {% endraw %} round braces that are text"
        raise BuildError(f"{error.message} in '{line}'; {remedy}") from error
    except TemplateError as error:
        raise BuildError(f"{error}; put () after a macro") from error
