"""Myth 3: deep trees win on the training rows and lose on new ones."""

import numpy as np

from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, Table, apart, lab, marks
from site_src.labs.parts.datasets import friedman
from site_src.labs.parts.loss_curves import LossCurves, mse_curves
from site_src.labs.parts.outcome import Outcome

DEPTHS = {1: "shallow", 2: "shallow", 3: "shallow", 6: "middle", 10: "deep"}
SHALLOW, DEEP = 2, 10
ROUNDS, NU = 50, 0.2


@lab(rows=Number(200, 50, 400), seed=Seed())
def run(rows: int, seed: int) -> Result:
    data = friedman(seed, rows=rows, validation_rows=500)
    curves = {depth: mse_curves(data, nu=NU, rounds=ROUNDS, max_depth=depth) for depth in DEPTHS}
    winner = min(curves, key=lambda depth: curves[depth].best_loss)
    best = apart(*(Num(c.best_loss, f"best.{depth}", digits=2) for depth, c in curves.items()))
    table = Table(
        "depths",
        ["depth", "last_training", "best_validation"],
        [
            [
                depth,
                Num(curve.training[-1], f"training.{depth}", digits=2),
                error,
            ]
            for (depth, curve), error in zip(curves.items(), best, strict=True)
        ],
        marked=[list(curves).index(winner)],
    )
    summary = Say(
        "summary",
        rounds=ROUNDS,
        winner=Num(winner, "winner"),
        best=Num(curves[winner].best_loss, digits=2),
    )
    figures = [race("training", curves), race("validation", curves)]
    return Result(summary, [Outcome(DEPTHS[winner]), *figures, table])


def race(rows: str, curves: dict[int, LossCurves]) -> Figure:
    """Shallow against deep on the "training" or the "validation" rows, on one scale for both."""
    shallow, deep = (getattr(curves[depth], rows) for depth in (SHALLOW, DEEP))
    top = max(np.max(curves[depth]) for depth in (SHALLOW, DEEP))
    m = np.arange(ROUNDS + 1)
    return Figure(
        f"on_{rows}",
        Axis("round", whole=True),
        Axis("mse", (0, 1.05 * top)),
        [
            marks.line(m, shallow, color="model", width=3, label=Say("at_depth", depth=SHALLOW)),
            marks.line(m, deep, color="accent", dashed=True, label=Say("at_depth", depth=DEEP)),
        ],
        height=210,
    )
