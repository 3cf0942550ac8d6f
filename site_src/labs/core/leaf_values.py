"""What the loss decides besides r: the first guess, and the value of each leaf."""

import math

import numpy as np

from gbm_pure import Loss, Poisson, Stage, boost
from site_src.labs.core.parts.named_losses import LOSSES
from site_src.labs.kit import (
    Axis,
    Choice,
    Figure,
    InputError,
    Num,
    Numbers,
    Result,
    Say,
    Sum,
    Table,
    lab,
    marks,
)
from site_src.labs.parts.datasets import Floats


@lab(
    # Log-loss needs labels for targets; the classification example works out its leaves.
    loss=Choice("absolute_error", tuple(name for name in LOSSES if name != "log_loss")),
    y=Numbers((1, 3, 3, 4, 6, 7, 9, 23), low=0, high=1000),
)
def run(loss: str, y: tuple[float, ...]) -> Result:
    if loss == "poisson" and not any(y):
        raise InputError("y", "error.all_zero")
    chosen, targets, rows = LOSSES[loss], np.array(y), np.arange(1, len(y) + 1)
    F_0 = chosen.initial(targets)
    (stage,) = boost(rows, targets, chosen, nu=1, rounds=1, max_depth=1)
    guess = chosen.link(F_0)[0]
    start = Num(F_0[0], "F.0")
    summary = Say(f"summary.{loss}", F=start, guess=guess)
    if loss == "poisson":
        summary = Sum("summary.poisson", lambda guess: math.log(guess), guess=guess, F=start)
    edges = np.concatenate([[0.5], rows, [len(y) + 0.5]])
    after = np.pad(chosen.link(stage.F), 1, mode="edge")
    fit = Figure(
        "fit",
        Axis("row", whole=True),
        Axis("y"),
        [
            marks.hline(guess, color="accent", dashed=True, label="guess"),
            marks.steps(edges, after, color="model", width=3, label="after"),
            marks.dots(rows, targets, width=4, label="data"),
        ],
        height=210,
    )
    return Result(summary, [constants(chosen, targets, guess), fit, leaves(stage)])


def constants(loss: Loss, y: Floats, guess: float) -> Figure:
    def total(prediction: float) -> float:
        score = np.log(prediction) if isinstance(loss, Poisson) else prediction
        return float(loss.value(y, np.full_like(y, score)).sum())

    spread = np.ptp(y) / 4 or 1
    predictions = np.linspace(max(guess - spread, guess / 5), guess + spread, 121)
    return Figure(
        "constants",
        Axis("constant"),
        Axis("total"),
        [
            marks.line(predictions, [total(c) for c in predictions], color="model", width=3),
            marks.dots(guess, total(guess), color="accent", width=5, label="guess"),
        ],
        height=210,
    )


def leaves(stage: Stage) -> Table:
    found = stage.tree.leaves()
    ends = np.cumsum([leaf.n_rows for leaf in found])
    return Table(
        "leaves",
        ["rows", "mean_r", "leaf_value"],
        [
            [
                Say("span" if leaf.n_rows > 1 else "single", first=end - leaf.n_rows + 1, last=end),
                Num(leaf.value, f"h.{place}"),
                Num(stage.gamma[leaf.index], f"leaf.{place}"),
            ]
            for place, (leaf, end) in enumerate(zip(found, ends, strict=True), 1)
        ],
    )
