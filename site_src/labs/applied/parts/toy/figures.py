"""The toy lab's figures: a curve for one feature, and a surface for two."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from site_src.labs.applied.parts.toy.fitting import Run
from site_src.labs.kit import Axis, Figure, Say, marks
from site_src.labs.kit.dense import cloud, outline, shades
from site_src.labs.kit.marks import Mark, Style
from site_src.labs.parts.datasets import Floats
from site_src.labs.parts.loss_curves import loss_figure

HEIGHT = 280
SQUARE = Axis("x1", (-0.02, 1.02)), Axis("x2", (-0.02, 1.02))
ACROSS = Axis("x", (-0.02, 1.02))
CLASSES: list[Style] = [
    {"color": "model", "symbol": "circle", "label": "class_a"},
    {"color": "residual", "symbol": "square", "label": "class_b"},
]
PULLS: list[Style] = [{**CLASSES[0], "label": "negative"}, {**CLASSES[1], "label": "positive"}]
PINNED: Style = {"color": "accent", "dashed": True, "label": "pinned"}


class Moment(NamedTuple):
    """A run, as it stood after round m."""

    run: Run
    m: int


def model_figure(now: Moment, pinned: Moment | None) -> Figure:
    points, prediction = now.run.training, now.run.prediction(now.m)
    title, radius = Say("model.title", m=now.m), 4 if len(points.ids) <= 150 else 3
    if points.source.has_classes:
        lean = 2 * prediction - 1
        shown = [
            *tint(lean),
            *([outline(favours_b(pinned), **PINNED)] if pinned else []),
            outline(favours_b(now), width=1.5, label="boundary"),
        ]
        for label, style in enumerate(CLASSES):
            rows = points.y == label
            x1, x2 = points.places[rows].T
            shown.append(cloud(x1, x2, radius, points.ids[rows], **style))
        return Figure("surface", *SQUARE, shown, height=HEIGHT, title=title)
    shown = [
        cloud(points.X[:, 0], points.y, radius, points.ids, opacity=0.7, label="data"),
        *([staircase(pinned.run, pinned.run.prediction(pinned.m), PINNED)] if pinned else []),
        staircase(now.run, prediction, {"color": "model", "width": 3, "label": "prediction"}),
    ]
    return Figure("curve", ACROSS, Axis("y", (-0.3, 10.3)), shown, height=HEIGHT, title=title)


def residual_figure(now: Moment) -> Figure:
    """What the round's tree was fitted to. Round 0 has no tree, so it shows what awaits one."""
    run, m = now
    points, r = run.training, run.stages[max(m, 1) - 1].r
    title = Say("residuals.title", m=m) if m else Say("residuals.first")
    # One scale for all rounds lets the reader see the pseudo-residuals shrink.
    reach = float(np.abs([run.stages[0].r, r]).max()) or 1.0
    if points.source.has_classes:
        h = run.surface.tree(m) if m else np.zeros((1, 1))
        shown = tint(0.6 * h / max(np.abs(h).max(), 1e-6))
        for label, style in enumerate(PULLS):
            rows = points.y == label
            x1, x2 = points.places[rows].T
            radius = (6 * np.sqrt(np.abs(r[rows]) / reach)).round(1)
            shown.append(cloud(x1, x2, radius, **style))
        return Figure("pulls", *SQUARE, shown, height=HEIGHT, title=title)
    shown = [
        marks.hline(0, color="muted", width=1),
        cloud(points.X[:, 0], r, 3, color="residual", opacity=0.8, label="pseudo_residual"),
    ]
    if m:
        tree: Style = {"color": "tree", "width": 3, "label": "tree"}
        shown.append(staircase(run, run.surface.tree(m), tree))
    up = Axis("pseudo_residual", (-1.1 * reach, 1.1 * reach))
    return Figure("residuals", ACROSS, up, shown, height=HEIGHT, title=title)


def losses_figure(now: Moment, pinned: Moment | None, half: bool) -> Figure:
    run, extra = now.run, [marks.vline(now.m, color="muted", width=1)]
    curves = list(run.curves)
    if pinned and pinned.run.settings.loss_name == run.settings.loss_name:
        earlier = pinned.run.curves.validation
        curves.append(earlier)
        style: Style = {**PINNED, "label": "pinned_validation"}
        extra.append(marks.line(np.arange(len(earlier)), earlier, **style))
    up = Axis(f"loss.{run.settings.loss_name}", steady_range(np.concatenate(curves)))
    last = max(map(len, curves)) - 1
    across = Axis("round", (-0.03 * last, 1.03 * last), whole=True)
    kept = run.last_round if run.settings.early_stopping else None
    figure = loss_figure("losses", run.curves, y=up, extra=extra, half=half, best=kept)
    return replace(figure, x=across)


def steady_range(losses: Floats) -> tuple[float, float]:
    """Round ends, which most moves of a slider leave alone. Poisson losses can be negative."""
    low, high = losses.min() if losses.min() < 0 else 0, losses.max()
    step = 10 ** np.floor(np.log10(max(high - low, 1e-6))) / 2
    low, high = step * np.floor(low / step), step * (np.floor(high / step) + 1)
    return low - 0.03 * (high - low), high


def favours_b(moment: Moment) -> NDArray[np.bool_]:
    return moment.run.surface.scores(moment.m) > 1e-9


def tint(lean: Floats) -> list[Mark]:
    """From −1, wholly class A, to +1, wholly class B."""
    return [shades(-lean, color="model"), shades(lean, color="residual")]


def staircase(run: Run, heights: Floats, style: Style) -> Mark:
    """Only the cells beside a jump are sent."""
    jumps = np.abs(np.diff(heights)) > 1e-9
    kept = np.append(True, jumps) | np.append(jumps, True)
    return marks.steps(run.surface.centres[kept], heights[kept], **style)
