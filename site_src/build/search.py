"""What the search sees of each page, and an index of its own for each language."""

import json
import re
import shutil
from pathlib import Path

from bs4 import BeautifulSoup

from site_src.build.maths import spell_formulas
from site_src.build.page import Course

# Widgets say so themselves. A recall box keeps its question, and gives up its answer.
NOT_SEARCHED = "[data-search-exclude], details.recall > :not(summary)"
WIDGET = re.compile(r"<(\w+)\s[^<>]*\bdata-search-exclude\b")
MANUAL = "guide/"
# A word in a heading counts a thousand times, so it takes this to put any lesson first.
MANUAL_BOOST = 1e-4


def without_widgets(html: str) -> str:
    """Widgets are most of a page's markup, and it is far quicker to cut them than to parse them."""
    kept, start = [], 0
    while widget := WIDGET.search(html, start):
        depth = 0
        for tag in re.compile(rf"<(/?){widget[1]}\b[^>]*>").finditer(html, widget.start()):
            depth += -1 if tag[1] else 1
            if depth == 0:
                kept.append(html[start : widget.start()])
                start = tag.end()
                break
        else:  # It has no closing tag, so the parser gets the rest.
            break
    return "".join([*kept, html[start:]])


def searchable(html: str) -> str:
    """A page's words, before its formulas are drawn. Material cannot skip nested markup itself."""
    page = BeautifulSoup(without_widgets(html), "html.parser")
    for part in page.select(NOT_SEARCHED):
        part.extract()
    # Excerpts drop these tags, which would run their words together.
    for part in page.select("br, td, th, dt, summary, label"):
        part.insert_after(" ")
    return spell_formulas(str(page))


def split_search_index(site: Path, course: Course) -> None:
    if not (whole := site / "search" / "search_index.json").exists():
        return  # The course has no search.
    index = json.loads(whole.read_bytes())
    entries = index["docs"]
    # The root's language goes last, and takes what the others have left.
    for home in map(course.home, reversed(course.languages)):
        own = [entry for entry in entries if entry["location"].startswith(home)]
        entries = [entry for entry in entries if not entry["location"].startswith(home)]
        for entry in own:
            entry["location"] = entry["location"].removeprefix(home)
            if entry["location"].startswith(MANUAL):
                entry["boost"] = MANUAL_BOOST
        (site / home / "search").mkdir(exist_ok=True)
        (site / home / "search" / "search_index.json").write_text(json.dumps(index | {"docs": own}))
    if index["config"]["lang"] == ["en"]:
        shutil.rmtree(site / "assets" / "javascripts" / "lunr")  # Other languages' stemmers.
