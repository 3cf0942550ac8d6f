"""The guided derivations in content/derivations/. Each line is worth a mark."""

from markupsafe import escape

from site_src.apps.papers.question import DERIVATION, Box, Part, Question
from site_src.build.mistakes import noted
from site_src.build.page import Page
from site_src.build.study.options import edition, original, read_options
from site_src.build.study.record import Record, in_reading_order

# For a field of bare TeX. It is drawn inline, so that a long line can wrap on a phone.
FORMULA = r"$\displaystyle {}$"


def read_derivation(record: Record, lesson: str, page: Page) -> Question:
    record.expect("id", "title", "ask", "steps")
    name, ask = DERIVATION + record.fields["id"], record.text("ask", page).html
    asks, parts, keys = [original(record, "ask", page)], [], []
    for number, step in enumerate(record.parts("steps"), 1):
        step.expect("ask", "left", "lines")
        box = f"{name}/{number}"
        lines, key = read_options(step, "lines", "right", box, page, FORMULA)
        left = step.text("left", page, FORMULA).inline
        parts.append(Part(step.text("ask", page).inline, [Box(box, "choice", left, lines)]))
        asks += [original(step, field, page) for field in ("ask", "left")]
        keys.append(key)
    title = escape(record.filled("title", page))
    return Question(name, lesson, title, ask, parts, edition(asks, keys))


def load_derivations(page: Page) -> list[Question]:
    derivations = []
    for lesson, record in in_reading_order("derivations", page, None):
        with noted():
            derivations.append(read_derivation(record, lesson, page))
    return derivations
