"""The written parts of a lab's result. The same code writes them at build time and live."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

import htpy as h
from markupsafe import Markup

from site_src.labs.kit.elements import markup, scrolling, stamp
from site_src.labs.kit.words import Phrase, Say
from site_src.labs.kit.writer import Writer

TITLE, SUM, ITEM = stamp(h.p(".lab-title")), stamp(h.p(".lab-sum")), stamp(h.li)
ROW, MARKED_ROW = stamp(h.tr), stamp(h.tr(aria_current="true"))
CELL, HEADER_CELL = stamp(h.td), stamp(h.th(scope="col"))


class Block(Protocol):
    def html(self, writer: Writer) -> str:
        """One element. With the class `lab-half` it shares a row on wide screens."""


def written(blocks: Iterable[Block], writer: Writer) -> list[Markup]:
    """A block's string is HTML, whether or not the block has marked it so."""
    return [Markup(block.html(writer)) for block in blocks]


def title_of(key: str, title: Phrase | None, writer: Writer) -> Markup:
    """A block's title, which is the string `<key>.title` unless another is given."""
    return TITLE(writer.html(title or f"{key}.title", f"{key}.title"))


@dataclass(frozen=True)
class Text:
    """A paragraph."""

    phrase: Phrase

    def html(self, writer: Writer) -> Markup:
        return markup(h.p(".lab-text")[writer.html(self.phrase)])


@dataclass(frozen=True)
class Table:
    """Uses the string `<key>.title`. A bare number gets the key `<key>.<row>.<column>`."""

    key: str
    header: Sequence[Phrase]
    rows: Sequence[Sequence[Phrase]]
    marked: Collection[int] = ()  # Indices into `rows` to highlight.
    half: bool = False
    title: Phrase | None = None

    def html(self, writer: Writer) -> Markup:
        head = ROW(*map(HEADER_CELL, self._cells(0, self.header, writer)))
        body = [
            (MARKED_ROW if index in self.marked else ROW)(
                *map(CELL, self._cells(index + 1, row, writer))
            )
            for index, row in enumerate(self.rows)
        ]
        table = h.table(".numbers")[h.thead[head], h.tbody[body]]
        return markup(
            h.div(class_=["lab-table", {"lab-half": self.half}])[
                title_of(self.key, self.title, writer),
                scrolling(writer.text(self.title or f"{self.key}.title"), table),
            ]
        )

    def _cells(self, row: int, phrases: Sequence[Phrase], writer: Writer) -> list[Markup]:
        return [
            writer.html(phrase, f"{self.key}.{row}.{column}")
            for column, phrase in enumerate(phrases, 1)
        ]


@dataclass(frozen=True)
class Steps:
    """Arithmetic written out: each step is a heading and the lines under it."""

    key: str
    steps: Sequence[tuple[Phrase, Sequence[Phrase]]]
    first: int = 1  # To go on counting after another block has come between.

    def html(self, writer: Writer) -> Markup:
        items = []
        for step, (heading, lines) in enumerate(self.steps, self.first):
            title, *sums = (
                writer.html(line, f"{self.key}.{step}.{number}")
                for number, line in enumerate([heading, *lines])
            )
            items.append(ITEM(TITLE(title), *map(SUM, sums)))
        return markup(h.ol(".lab-steps", start=self.first)[items])


@dataclass(frozen=True)
class Fold:
    """Blocks that stay folded until the reader opens them."""

    title: str | Say
    blocks: Sequence[Block]

    def html(self, writer: Writer) -> Markup:
        inside = written(self.blocks, writer)
        summary = h.summary[writer.html(self.title)]
        return markup(h.details(".plain")[summary, h.div(".lab-blocks")[inside]])
