"""A class weight inflates the odds, so the probabilities stop meaning what they say."""

from functools import lru_cache

import numpy as np

from site_src.labs.applied.parts.scoring import auc
from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, Toggle, lab, marks
from site_src.labs.parts.bank import Floats, bank, split
from site_src.labs.parts.outcome import compare_shares
from site_src.labs.parts.quick_booster import quick_booster

GROUPS = 10


@lab(weight=Number(8, 1, 20), undo=Toggle(), seed=Seed())
def run(weight: int, undo: bool, seed: int) -> Result:
    y, q = predictions(weight, seed)
    p = q / (q + weight * (1 - q)) if undo else q
    groups = np.array_split(np.argsort(q, kind="stable"), GROUPS)
    predicted, observed = np.array([[p[rows].mean(), y[rows].mean()] for rows in groups]).T
    mean = Num(p.mean(), "said", digits=0, percent=True)
    share = Num(y.mean(), "happened", digits=0, percent=True)
    summary = Say("summary", said=mean, happened=share, auc=Num(auc(y, q), "auc", digits=2))
    figure = Figure(
        "reliability",
        Axis("said", (0, 1)),
        Axis("happened", (-0.02, 1)),
        [
            marks.line([0, 1], [0, 1], color="muted", dashed=True, label="calibrated"),
            marks.line(predicted, observed, color="residual", width=1),
            marks.dots(predicted, observed, color="residual", label="group"),
        ],
        half=False,
        height=300,
        caption="caption.undone" if undo else None,
    )
    ratios = odds(q) / odds(predictions(1, seed)[1])
    values = {"weight": weight, "ratio.low": ratios.min(), "ratio.high": ratios.max()}
    return Result(summary, [compare_shares(mean.shown, share.shown), figure], values)


def odds(p: Floats) -> Floats:
    return p / (1 - p)


@lru_cache(16)
def predictions(weight: int, seed: int) -> tuple[Floats, Floats]:
    X, y = bank().matrix(), bank().y
    train, new = split(seed, 2500)
    model = quick_booster(max_depth=2, class_weight={0: 1, 1: weight}).fit(X[train], y[train])
    return y[new], model.predict_proba(X[new])[:, 1]
