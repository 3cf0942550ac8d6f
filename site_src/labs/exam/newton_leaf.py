"""Three values for one log-loss leaf: the mean of r, the Newton step and the true minimum."""

import numpy as np

from gbm_pure import LogLoss
from site_src.labs.kit import (
    Axis,
    Figure,
    Num,
    Number,
    Numbers,
    Result,
    Say,
    Table,
    apart,
    lab,
    marks,
)
from site_src.labs.kit.words import Phrase
from site_src.labs.parts.lists import require_signs
from site_src.labs.parts.worked import padded

LOSS = LogLoss()


@lab(y=Numbers((1, 1, 1, -1), shortest=1), F=Number(0, -3, 3, step=0.1))
def run(y: tuple[float, ...], F: float) -> Result:
    require_signs("y", y)
    labels, scores = np.array(y), np.full(len(y), F)

    def loss_after(*steps: float) -> list[float]:
        return [LOSS.value(labels, scores + step).sum() for step in steps]

    G, H = LOSS.pseudo_residual(labels, scores).sum(), LOSS.curvature(labels, scores).sum()
    steps = {"mean": G / len(y), "newton": G / H}
    if mixed := len(set(y)) == 2:  # With one class the loss has no minimum.
        steps["lowest"] = LOSS.initial(labels)[0] - F
    grid = np.linspace(*padded(-1, 1, 1.6 * np.array(list(steps.values()))), 81)
    curve = loss_after(*grid)
    parabola = loss_after(0)[0] - G * grid + H * grid**2 / 2
    styles: dict[str, marks.Style] = {
        "mean": {"color": "residual", "symbol": "square", "width": 5},
        "newton": {"color": "tree", "width": 5},
        "lowest": {"symbol": "diamond", "hollow": True, "width": 7},
    }
    points = [
        marks.dots(step, loss_after(step), **(styles[name] | {"label": name}))
        for name, step in steps.items()
    ]
    figure = Figure(
        "leaf",
        Axis("step", (grid[0], grid[-1])),
        Axis("leaf_loss", padded(curve, parabola.min())),
        [
            marks.line(grid, curve, color="model", width=3, label="true_loss"),
            marks.line(grid, parabola, color="tree", dashed=True, label="parabola"),
            *points,
        ],
    )
    rules = {"stay": 0.0} | steps
    losses = apart(*(Num(loss_after(step)[0], f"{name}.loss") for name, step in rules.items()))
    rows: list[list[Phrase]] = [
        [name, Num(step, name), loss]
        for (name, step), loss in zip(rules.items(), losses, strict=True)
    ]
    summary = Say("summary", G=G, n=len(y), H=H, end="mixed" if mixed else "pure")
    return Result(summary, [figure, Table("steps", ["rule", "step", "leaf_loss"], rows, half=True)])
