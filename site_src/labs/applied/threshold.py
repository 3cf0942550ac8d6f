"""From probabilities to decisions, when one class is rare."""

from functools import lru_cache

import numpy as np

from site_src.labs.applied.parts.scoring import auc
from site_src.labs.kit import (
    Axis,
    Figure,
    Fold,
    Num,
    Number,
    Result,
    Say,
    Seed,
    Table,
    Text,
    lab,
    marks,
)
from site_src.labs.parts.bank import Floats, bank, split
from site_src.labs.parts.outcome import Outcome
from site_src.labs.parts.quick_booster import quick_booster

GRID = np.linspace(0, 1, 101)
DEPOSIT = 10  # What a yes earns, if a call costs 1.


@lab(threshold=Number(0.5, 0.02, 0.9, step=0.01), seed=Seed())
def run(threshold: float, seed: int) -> Result:
    y, p = predictions(seed)
    yes, called = y == 1, p >= threshold
    tp, fn, fp, tn = (
        Num(int(np.sum(truth & guess)), key)
        for key, truth, guess in [
            ("tp", yes, called),
            ("fn", yes, ~called),
            ("fp", ~yes, called),
            ("tn", ~yes, ~called),
        ]
    )
    rates = {
        "accuracy": np.mean(called == yes),
        "always_no": np.mean(~yes),
        "recall": np.mean(called[yes]),
    }
    if called.any():
        rates["precision"] = np.mean(yes[called])
    shown = {key: Num(float(rate), key, digits=1, percent=True) for key, rate in rates.items()}
    counts = Table(
        "counts",
        ["client", "called", "not_called"],
        [
            ["says_yes", Say("tp", n=tp), Say("fn", n=fn)],
            ["says_no", Say("fp", n=fp), Say("tn", n=tn)],
        ],
        half=True,
    )
    earned = Num(DEPOSIT * tp.value - called.sum(), "profit")
    profit = Text(Say("profit", deposit=DEPOSIT, profit=earned))
    curve = Fold("see_roc", [roc(y, p, threshold)])
    recall = rates["recall"]
    outcome = "most" if recall > 2 / 3 else "few" if recall < 1 / 3 else "half"
    return Result(
        Say("summary" if called.any() else "nobody", **shown),
        [Outcome(outcome), trade_off(y, p, threshold), counts, profit, curve],
        {"call_all": DEPOSIT * y.sum() - len(y)},
    )


@lru_cache(8)
def predictions(seed: int) -> tuple[Floats, Floats]:
    X, y = bank().matrix(), bank().y
    train, new = split(seed, 2500)
    return y[new], quick_booster().fit(X[train], y[train]).predict_proba(X[new])[:, 1]


def trade_off(y: Floats, p: Floats, threshold: float) -> Figure:
    called = p >= GRID[:, None]
    calls, hits = called.sum(axis=1), called[:, y == 1].sum(axis=1)
    enough = calls >= 30  # The precision of fewer calls is mostly noise.
    accuracy = (called == (y == 1)).mean(axis=1)
    return Figure(
        "trade",
        Axis("threshold", (0, 1)),
        Axis("share", (0, 1.02)),
        [
            marks.line(GRID, accuracy, color="muted", dashed=True, label="accuracy"),
            marks.line(GRID, hits / y.sum(), color="residual", width=3, label="recall"),
            marks.line(
                GRID[enough], hits[enough] / calls[enough], color="model", label="precision"
            ),
            marks.vline(threshold, color="accent"),
        ],
    )


def roc(y: Floats, p: Floats, threshold: float) -> Figure:
    cuts = np.r_[0, np.sort(p)[::20], 1, threshold]
    false_positive_rate, true_positive_rate = (
        (p[y == label] >= cuts[:, None]).mean(axis=1) for label in (0, 1)
    )
    return Figure(
        "roc",
        Axis("false_rate", (-0.02, 1)),
        Axis("recall", (-0.02, 1.02)),
        [
            marks.line([0, 1], [0, 1], color="muted", dashed=True, label="guessing"),
            marks.line(
                false_positive_rate[:-1],
                true_positive_rate[:-1],
                color="model",
                label="every_threshold",
            ),
            marks.dots(
                false_positive_rate[-1],
                true_positive_rate[-1],
                color="accent",
                width=6,
                label="this_threshold",
            ),
        ],
        half=False,
        caption=Say("roc.caption", auc=Num(auc(y, p), "auc", digits=2)),
    )
