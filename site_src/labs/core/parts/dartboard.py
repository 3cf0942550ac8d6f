"""A dartboard, the darts thrown so far, and two arrows from the latest one."""

from dataclasses import dataclass

import htpy as h
import numpy as np
from markupsafe import Markup

from site_src.labs.kit import marks
from site_src.labs.kit.blocks import title_of
from site_src.labs.kit.elements import markup
from site_src.labs.kit.figure import swatch
from site_src.labs.kit.writer import Writer
from site_src.labs.parts.datasets import Floats

# Radii in centimetres.
RINGS = (17, 13, 9, 5)
BULLSEYE = 1.5

LEGEND = {
    "darts": marks.dots(0, 0, color="model"),
    "miss": marks.line(0, 0, color="residual", dashed=True),
    "advice": marks.line(0, 0, color="tree"),
}


@dataclass(frozen=True)
class Dartboard:
    """Uses the strings `<key>.title`, `.alt`, `.caption`, `.darts`, `.miss` and `.advice`."""

    key: str
    darts: Floats  # One (x, y) per throw, measured from the bullseye.
    advice: Floats  # The next tree's whole step, before shrinking.

    def html(self, writer: Writer) -> Markup:
        legend = [
            h.span[swatch(mark), writer.html(f"{self.key}.{name}")] for name, mark in LEGEND.items()
        ]
        alt = writer.text(f"{self.key}.alt")
        board = h.svg(".dartboard", viewBox="-18 -18 36 36", role="img", aria_label=alt)
        return markup(
            h.figure(".lab-figure.lab-half", data_name=self.key)[
                title_of(self.key, None, writer),
                board[self._drawing()],
                h.p(".lab-legend")[legend],
                h.figcaption[writer.html(f"{self.key}.caption")],
            ]
        )

    def _drawing(self) -> list[h.Element]:
        latest = self.darts[-1]
        back_x, back_y = self.darts[-2:][0] - latest
        dart = h.g(".dartboard-dart", style=f"--back:{back_x:.2f}px {back_y:.2f}px")[
            h.circle(r=".55"), h.path(d="M0 0 2-2V-3.2L3-4.2V-3H4.2L3.2-2H2")
        ]
        return [
            *(h.circle(".dartboard-ring", r=radius) for radius in RINGS),
            h.circle(".dartboard-bullseye", r=str(BULLSEYE)),
            h.polyline(".dartboard-trail", points=points(*self.darts)),
            *(h.circle(cx=f"{x:.2f}", cy=f"{y:.2f}", r=".25") for x, y in self.darts[:-1]),
            arrow("miss", latest, -latest),
            arrow("advice", latest, self.advice),
            h.g(transform=f"translate({points(latest)})")[dart],
        ]


def points(*corners: Floats) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in corners)


def arrow(name: str, start: Floats, move: Floats) -> h.Element:
    tip = start + move
    # A head is 1 cm long, or half of an arrow too short for that.
    along = move / max(float(np.hypot(*move)), 2)
    across = along[::-1] * (0.5, -0.5)
    return h.g(class_=f"dartboard-{name}")[
        h.polyline(points=points(start, tip - along)),
        h.polygon(points=points(tip, tip - along + across, tip - along - across)),
    ]
