"""Bars beside names of any length, and short names for where there is no room."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from site_src.apps.tables import quoted
from site_src.labs.kit import Num, Verbatim
from site_src.labs.kit.blocks import title_of
from site_src.labs.kit.elements import markup
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import Writer

MOST_BARS = 10
LONGEST_LABEL = 20


@dataclass(frozen=True)
class Bars:
    """Uses the string `<key>.title`. A table, not a figure, so that a long name can wrap."""

    key: str
    bars: Sequence[tuple[Phrase, Num]]
    caption: Phrase

    def html(self, writer: Writer) -> Markup:
        values = [0, *(number.value for _, number in self.bars)]
        low, span = min(values), (max(values) - min(values)) or 1

        def bar(value: float) -> h.Element:
            style = f"margin-left:{(min(value, 0) - low) / span:.1%};width:{abs(value) / span:.1%}"
            return h.i(class_=["bar", {"bar-negative": value < 0}], style=style)

        rows = [
            h.tr[
                h.th(scope="row")[writer.html(name, f"{self.key}.{n}.name")],
                h.td[bar(number.value)],
                h.td[writer.html(number, f"{self.key}.{n}")],
            ]
            for n, (name, number) in enumerate(self.bars, 1)
        ]
        return markup(
            h.figure(".lab-figure", data_name=self.key)[
                title_of(self.key, None, writer),
                h.table(".numbers.bars")[h.tbody[rows]],
                h.figcaption[writer.html(self.caption, f"{self.key}.caption")],
            ]
        )


def short_names(names: Sequence[str]) -> list[Verbatim]:
    """Names that would be cut to the same text show instead where they differ."""
    cut = [quoted(name, LONGEST_LABEL) for name in names]

    def where_it_differs(name: str) -> Verbatim:
        shared = max((shared_start(name, other) for other in names if other != name), default=0)
        start = max(shared - 5, 5)
        rest = name[start : start + LONGEST_LABEL - 7]
        return Verbatim(f"{name[:5]}{'…' * (start > 5)}{rest}{'…' * (not name.endswith(rest))}")

    pairs = zip(names, cut, strict=True)
    return [short if cut.count(short) == 1 else where_it_differs(name) for name, short in pairs]


def shared_start(a: str, b: str) -> int:
    return next((n for n in range(len(a)) if a[n] != b[n : n + 1]), len(a))
