"""Asks the reader to predict a lab's outcome before seeing it."""

import re
from collections.abc import Callable

import htpy as h
from markupsafe import Markup

from site_src.build.macros.labs import load_lab
from site_src.build.page import Page
from site_src.build.paths import BuildError
from site_src.labs.kit import Number
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import PLACEHOLDER, TAGS


def prediction(page: Page, lab_id: str, caller: Callable[[], str]) -> Markup:
    """Wraps a lab and its explanation, whose result stays covered until the reader commits.

    The question is the lab's string `ask`, which follows any `Number` control that it names. The
    options are its strings `outcome.<name>`, and its result's `Outcome` block names the right one.
    """
    inside = caller()  # First, so that its mistakes are found whatever is wrong here.
    options = {
        key.removeprefix("outcome."): text
        for key, text in page.strings(lab_id).items()
        if key.startswith("outcome.")
    }
    if len(options) < 2:
        raise BuildError(f"a prediction needs two or more 'outcome.<name>' strings in {lab_id}.yml")
    controls = load_lab(lab_id).controls
    settings = {
        name: h.span(data_follows=name)[control.default_text]
        for name, control in controls.items()
        if isinstance(control, Number)
    }
    question = re.sub(f"</?({TAGS})>", "", page.writer(lab_id).lookup("ask"))
    form = page.block(
        "prediction.html",
        id=lab_id,
        question=PLACEHOLDER.sub(lambda slot: markup(settings[slot[1]]), markup(question)),
        options=options,
        words=page.strings("prediction"),
    )
    gap = "\n\n"  # Markdown reads on inside the element.
    experiment = h.div(".experiment", data_veiled=True, markdown=True)
    return markup(experiment[gap, form, gap, Markup(inside), gap])
