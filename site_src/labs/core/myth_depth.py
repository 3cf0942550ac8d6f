"""Myth 3: deep trees win on the training rows and lose on new ones."""

from dataclasses import replace
from typing import Unpack

import numpy as np

from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, Table, apart, lab, marks
from site_src.labs.parts.datasets import friedman
from site_src.labs.parts.loss_curves import LossCurves, mse_curves_past_best
from site_src.labs.parts.outcome import Outcome

DEPTHS = {1: "shallow", 2: "shallow", 3: "shallow", 6: "middle", 10: "deep"}
SHALLOW, DEEP = 2, 10
NU = 0.2


@lab(rows=Number(200, 50, 400), seed=Seed())
def run(rows: int, seed: int) -> Result:
    data = friedman(seed, rows=rows, validation_rows=500)
    curves = {depth: mse_curves_past_best(data, nu=NU, max_depth=depth) for depth in DEPTHS}
    winner = min(curves, key=lambda depth: curves[depth].best_loss)
    place = list(curves).index(winner)
    best = apart(*(Num(c.best_loss, f"best.{depth}", digits=2) for depth, c in curves.items()))
    table = Table(
        "depths",
        ["depth", "last_training", "best_round", "best_validation"],
        [
            [
                depth,
                Num(curve.training[-1], f"training.{depth}", places=2),
                Num(curve.best_round, f"best_round.{depth}"),
                error,
            ]
            for (depth, curve), error in zip(curves.items(), best, strict=True)
        ],
        marked=[place],
    )
    summary = Say(
        "summary",
        rounds=curves[winner].best_round,
        winner=Num(winner, "winner"),
        best=replace(best[place], key=None),
    )
    figures = [depth_figure("training", curves), depth_figure("validation", curves)]
    return Result(summary, [Outcome(DEPTHS[winner]), *figures, table])


def depth_figure(rows: str, curves: dict[int, LossCurves]) -> Figure:
    """Shallow against deep on the "training" or the "validation" rows, on one scale for both."""

    def line(depth: int, **style: Unpack[marks.Style]) -> marks.Mark:
        errors = getattr(curves[depth], rows)
        style["label"] = Say("at_depth", depth=depth)
        return marks.line(np.arange(len(errors)), errors, **style)

    top = max(np.max(curves[depth]) for depth in (SHALLOW, DEEP))
    return Figure(
        f"on_{rows}",
        Axis("round", whole=True),
        Axis("mse", (0, 1.05 * top)),
        [line(SHALLOW, color="model", width=3), line(DEEP, color="accent", dashed=True)],
        height=210,
    )
