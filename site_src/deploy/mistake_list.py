"""Lists the mistakes that stopped a deploy, in the run's summary and on their files."""

import os
from collections.abc import Iterable
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

from site_src.deploy.summary import Mistake, annotation, repository_url, write_summary

# GitHub drops a summary of over 1 MiB. Of the annotations it shows only the first ten.
MOST_LISTED = 100
LONGEST_MESSAGE = 1500


def code(text: str) -> h.Element:
    """Outside <code>, GitHub would draw $x$ and :smile:."""
    return h.code[Markup("<br>").join(text[:LONGEST_MESSAGE].splitlines())]


def list_item(mistake: Mistake) -> h.Element:
    if not mistake.file:
        return h.li[code(mistake.message)]
    path = quote(f"{os.environ['GITHUB_REF_NAME']}/{mistake.file}")
    editor = f"{repository_url()}/edit/{path}" + (f"#L{mistake.line}" if mistake.line else "")
    return h.li[h.a(href=editor)[code(mistake.place)], h.br, code(mistake.message)]


def report(found: Iterable[Mistake]) -> None:
    mistakes = list(dict.fromkeys(found))  # A page that serves two languages is read twice.
    listed = mistakes[:MOST_LISTED]
    print(*map(annotation, listed), sep="\n")
    count = f"{len(mistakes)} {'mistakes' if len(mistakes) > 1 else 'mistake'}"
    lines = [
        f"## Not published: {count} to mend\n",
        "Students still see the course as it was. Press a file's name to edit it. "
        "When you commit the change, the deploy starts again.\n",
        # On one line, since GitHub reads Markdown again after a blank line in HTML.
        f"{h.ol[map(list_item, listed)]}\n",
    ]
    if len(listed) < len(mistakes):
        lines.append(f"These are the first {len(listed)}. The log lists them all.")
    write_summary("\n".join(lines))
