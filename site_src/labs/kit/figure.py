"""A figure: its title, legend and caption as HTML, and its marks as data for the browser."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import htpy as h
import numpy as np
from markupsafe import Markup
from numpy.typing import NDArray

from site_src.labs.kit.blocks import title_of
from site_src.labs.kit.elements import markup, stamp
from site_src.labs.kit.marks import Mark
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import Writer

LEGEND, ENTRY, CAPTION = stamp(h.p(".lab-legend")), stamp(h.span), stamp(h.figcaption)


@dataclass(frozen=True)
class Axis:
    label: Phrase
    domain: tuple[float, float] | None = None  # With one on both axes, marks are clipped.
    log: bool = False
    whole: bool = False  # Ticks at whole numbers only.
    names: Sequence[Phrase] = ()  # Names for the ticks at 0, 1, 2, …
    bare: bool = False  # No ticks and no grid, where only the shape matters.

    def data(self, writer: Writer) -> dict[str, Any]:
        return {
            "label": writer.text(self.label),
            "domain": self.domain and [float(end) for end in self.domain],
            "log": self.log,
            "whole": self.whole,
            "bare": self.bare,
            "names": [writer.text(name) for name in self.names],
        }


@dataclass(frozen=True)
class Figure:
    """Uses the strings `<key>.title`, `<key>.alt` (what it shows) and `<key>.caption`."""

    key: str
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    half: bool = True
    height: int = 240
    equal: bool = False  # One unit is as long on both axes, so angles are true. Needs domains.
    title: Phrase | None = None
    caption: Phrase | None = None
    alt: Phrase | None = None

    def html(self, writer: Writer) -> Markup:
        data = {
            "x": self.x.data(writer),
            "y": self.y.data(writer),
            "equal": self.equal,
            "marks": [mark_data(mark, writer) for mark in self.marks],
        }
        title = title_of(self.key, self.title, writer)
        plot = h.div(
            class_=["lab-plot", {"lab-equal": self.equal}],
            style=f"--height:{self.height}px",
            role="img",
            aria_label=writer.text(self.alt or f"{self.key}.alt"),
            data_figure=json.dumps(
                data, separators=(",", ":"), ensure_ascii=False, allow_nan=False
            ),
        )
        legend = [
            ENTRY(swatch(mark), writer.html(mark.style["label"], f"{self.key}.legend.{place}"))
            for place, mark in enumerate(self.marks, 1)
            if "label" in mark.style
        ]
        caption = writer.html(self.caption or f"{self.key}.caption", f"{self.key}.caption")
        return markup(
            h.figure(class_=["lab-figure", {"lab-half": self.half}], data_name=self.key)[
                title, plot, LEGEND(*legend) if legend else None, CAPTION(caption)
            ]
        )


def swatch(mark: Mark) -> Markup:
    """A legend key with the mark's shape as well as its colour."""
    symbol = mark.style.get("symbol", "circle")
    shapes = {"dots": symbol, "cloud": symbol, "boxes": "area", "band": "area"}
    flags = [flag for flag in ("dashed", "hollow") if mark.style.get(flag)]
    return swatch_of(mark.style.get("color", "data"), shapes.get(mark.kind, mark.kind), *flags)


@cache
def swatch_of(color: str, *looks: str) -> Markup:
    classes = ["swatch", *(f"swatch-{look}" for look in looks)]
    return markup(h.i(class_=classes, style=f"color:var(--gbm-{color})"))


def mark_data(mark: Mark, writer: Writer) -> dict[str, Any]:
    columns = np.broadcast_arrays(*(np.atleast_1d(column) for column in mark.columns.values()))
    return {
        "kind": mark.kind,
        "columns": {name: compact(c) for name, c in zip(mark.columns, columns, strict=True)},
        "texts": [writer.text(text) for text in mark.texts],
        "style": {name: value for name, value in mark.style.items() if name != "label"},
        "options": mark.options,
    }


def compact(column: NDArray[Any]) -> list[float | None]:
    """Drop digits that no screen could show, to keep pages light; gaps become None."""
    if column.dtype.kind == "i":
        return list(column.tolist())
    values = column.astype(float)
    finite = np.isfinite(values)
    sizes = np.abs(values[finite & (values != 0)])
    if sizes.size:
        # Keep the spread resolved for linear axes and the smallest value for log axes.
        finest = min(float(np.ptp(values[finite])) / 1e4 or np.inf, sizes.min() / 1e3)
        decimals = np.ceil(-np.log10(max(finest, sizes.max() / 1e15, 1e-300)))
        values = values.round(max(int(decimals), 0))
    if finite.all():
        return list(values.tolist())
    return [value if ok else None for value, ok in zip(values.tolist(), finite, strict=True)]
