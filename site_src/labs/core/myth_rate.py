"""Myth 5: no number of trees makes up for steps that are too large."""

import numpy as np

from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, Table, apart, lab, marks
from site_src.labs.parts.datasets import friedman
from site_src.labs.parts.loss_curves import LossCurves, mse_curves, mse_curves_past_best
from site_src.labs.parts.outcome import compare_errors

TARGET = 4  # A training MSE as low as the variance of the noise.
STYLES: dict[str, marks.Style] = {
    "full": {"color": "accent", "symbol": "triangle"},
    "chosen": {"color": "tree", "symbol": "square"},
    "half": {"color": "model", "symbol": "circle"},
}


@lab(learning_rate=Number(0.2, 0.1, 0.9, step=0.05), seed=Seed())
def run(learning_rate: float, seed: int) -> Result:
    data = friedman(seed)
    rates = {"full": 1, "chosen": learning_rate, "half": learning_rate / 2}
    slow = {name: mse_curves_past_best(data, nu=rates[name]) for name in ("chosen", "half")}
    # The myth is about having enough trees, so whole steps get as many as the longest run.
    rounds = max(len(curve.validation) for curve in slow.values()) - 1
    curves = {"full": mse_curves(data, nu=1, rounds=rounds), **slow}
    needed = {name: int(np.argmax(curve.training <= TARGET)) for name, curve in curves.items()}
    table = Table(
        "rates",
        ["rate", Say("needed", target=TARGET), "best_round", "best_validation"],
        [
            [
                nu,
                Num(needed[name], f"needed.{name}"),
                Num(curves[name].best_round, f"best_round.{name}"),
                Num(curves[name].best_loss, f"best.{name}", digits=2),
            ]
            for name, nu in rates.items()
        ],
        half=True,
    )
    full, small = curves["full"].best_loss, curves["chosen"].best_loss
    shown = apart(Num(full, digits=2), Num(small, digits=2))
    summary = Say("summary", rounds=rounds, nu=learning_rate, full=shown[0], small=shown[1])
    outcome = compare_errors(full=full, small=small)
    return Result(summary, [outcome, validation_figure(rates, curves), table])


def validation_figure(rates: dict[str, float], curves: dict[str, LossCurves]) -> Figure:
    drawn = []
    for name, curve in curves.items():
        style, m = STYLES[name], np.arange(1, len(curve.validation))
        label = Say("at_rate", nu=rates[name])
        drawn += [
            marks.line(m, curve.validation[1:], color=style["color"], dashed=name == "full"),
            marks.dots(curve.best_round, curve.best_loss, **(style | {"width": 5, "label": label})),
        ]
    top = max(curve.validation.max() for curve in curves.values())
    return Figure("curves", Axis("log_round", log=True), Axis("mse", (0, 1.05 * top)), drawn)
