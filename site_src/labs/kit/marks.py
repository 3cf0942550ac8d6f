"""The things a figure can show. Each becomes one Observable Plot mark in web/lab/marks.ts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from site_src.labs.kit.words import Phrase

# A colour means the same on every page; web/styles/theme.css has one for each theme.
Color = Literal["data", "model", "residual", "tree", "accent", "muted"]

STEPS_BETWEEN_CONTOURS = 256


class Style(TypedDict, total=False):
    color: Color
    label: Phrase  # Puts the mark in the legend.
    dashed: bool
    width: float  # Of a stroke, or the radius of a dot, in pixels.
    size: float  # Of a label's letters, in pixels.
    opacity: float
    symbol: Literal["circle", "square", "triangle", "diamond", "cross"]
    hollow: bool
    animate: bool  # Draw it in, to show that it is the new part.


@dataclass(frozen=True)
class Mark:
    kind: str
    columns: dict[str, ArrayLike]
    style: Style
    options: dict[str, Any] = field(default_factory=dict)
    texts: Sequence[Phrase] = ()


def line(x: ArrayLike, y: ArrayLike, **style: Unpack[Style]) -> Mark:
    return Mark("line", {"x": x, "y": y}, style)


def steps(x: ArrayLike, y: ArrayLike, **style: Unpack[Style]) -> Mark:
    """A line that jumps halfway between its points, as a tree's prediction does."""
    return Mark("line", {"x": x, "y": y}, style, {"curve": "step"})


def dots(x: ArrayLike, y: ArrayLike, **style: Unpack[Style]) -> Mark:
    return Mark("dots", {"x": x, "y": y}, style)


def segments(
    x1: ArrayLike, y1: ArrayLike, x2: ArrayLike, y2: ArrayLike, **style: Unpack[Style]
) -> Mark:
    return Mark("segments", {"x1": x1, "y1": y1, "x2": x2, "y2": y2}, style)


def arrows(
    x1: ArrayLike, y1: ArrayLike, x2: ArrayLike, y2: ArrayLike, **style: Unpack[Style]
) -> Mark:
    return Mark("arrows", {"x1": x1, "y1": y1, "x2": x2, "y2": y2}, style)


def boxes(
    x1: ArrayLike, y1: ArrayLike, x2: ArrayLike, y2: ArrayLike, **style: Unpack[Style]
) -> Mark:
    """Rectangles. With `Axis(names=...)` they make a bar chart."""
    return Mark("boxes", {"x1": x1, "y1": y1, "x2": x2, "y2": y2}, style)


def band(x: ArrayLike, low: ArrayLike, high: ArrayLike, **style: Unpack[Style]) -> Mark:
    return Mark("band", {"x": x, "y1": low, "y2": high}, style)


def hline(y: ArrayLike, **style: Unpack[Style]) -> Mark:
    return Mark("hline", {"y": y}, style)


def vline(x: ArrayLike, **style: Unpack[Style]) -> Mark:
    return Mark("vline", {"x": x}, style)


def labels(
    x: ArrayLike,
    y: ArrayLike,
    texts: Sequence[Phrase],
    offset: tuple[float, float] = (0, -12),
    anchor: Literal["start", "middle", "end"] = "middle",
    **style: Unpack[Style],
) -> Mark:
    """Words at points, moved by `offset` pixels (right, down)."""
    options = {"dx": offset[0], "dy": offset[1], "textAnchor": anchor}
    return Mark("labels", {"x": x, "y": y}, style, options, texts)


def contours(
    x: ArrayLike,
    y: ArrayLike,
    z: ArrayLike,
    levels: ArrayLike,
    bold: Sequence[float] = (),
    **style: Unpack[Style],
) -> Mark:
    """Level curves of `z[row of y, column of x]` on an even grid, shaded more where z is low.

    The `levels` that are also in `bold` stand out.
    """
    xs, ys = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    half_x, half_y = (xs[1] - xs[0]) / 2, (ys[1] - ys[0]) / 2
    heights, levels = np.ravel(z).astype(float), np.unique(np.asarray(levels, dtype=float))
    finite = np.isfinite(heights)
    # Heights go as whole numbers of a small unit, which are short and quick to write.
    spread = np.ptp(heights[finite]) or 1.0
    closest = max(np.diff(levels).min(initial=spread / 16), spread / 1e9)
    # Plot fills the side above a level, so a negative unit stacks the shade in the valley.
    unit = -closest / STEPS_BETWEEN_CONTOURS
    heights = np.rint(heights / unit)
    options = {
        "width": len(xs),
        "height": len(ys),
        "x1": xs[0] - half_x,
        "x2": xs[-1] + half_x,
        "y1": ys[0] - half_y,
        "y2": ys[-1] + half_y,
        "thresholds": np.sort(levels / unit).tolist(),
        "bold": [float(level / unit) for level in bold],
    }
    return Mark(
        "contours", {"z": heights.astype(np.int64) if finite.all() else heights}, style, options
    )
