"""Cross-validation on shuffled rows, and on rows in date order."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from site_src.labs.applied.parts.scoring import auc
from site_src.labs.kit import Axis, Choice, Figure, Num, Number, Result, Say, Seed, lab, marks
from site_src.labs.parts.bank import Rows, bank, split
from site_src.labs.parts.quick_booster import quick_booster

ROWS = 1800


@lab(order=Choice("shuffled", ("shuffled", "time")), folds=Number(5, 3, 6), seed=Seed())
def run(order: str, folds: int, seed: int) -> Result:
    scores = fold_scores(order, folds, seed)
    summary = Say(
        "summary",
        low=Num(min(scores), "low", digits=2),
        high=Num(max(scores), "high", digits=2),
        mean=Num(float(np.mean(scores)), "mean", digits=2),
    )
    first, *_, last = np.array_split(bank().y, 10)
    values = {"rows": ROWS, "first_tenth": first.mean(), "last_tenth": last.mean()}
    return Result(summary, [diagram(order, folds, scores)], values)


def plan(order: str, folds: int) -> list[tuple[list[int], int]]:
    """For each fit, the folds that train it and the fold that scores it."""
    if order == "time":
        return [(list(range(held)), held) for held in range(1, folds)]
    return [([k for k in range(folds) if k != held], held) for held in range(folds)]


def split_into_folds(order: str, folds: int, seed: int) -> list[Rows]:
    rows = split(seed, ROWS)[0]
    return np.array_split(np.sort(rows) if order == "time" else rows, folds)


@lru_cache(16)
def fold_scores(order: str, folds: int, seed: int) -> list[float]:
    X, y, parts = bank().matrix(), bank().y, split_into_folds(order, folds, seed)
    scores = []
    for training, held in plan(order, folds):
        train, new = np.concatenate([parts[k] for k in training]), parts[held]
        model = quick_booster(n_estimators=12, learning_rate=0.4, max_depth=2)
        scores.append(auc(y[new], model.fit(X[train], y[train]).decision_function(X[new])))
    return scores


def diagram(order: str, folds: int, scores: list[float]) -> Figure:
    """A strip of folds for each fit, the first on top."""
    fits = plan(order, folds)
    levels = np.arange(len(fits))[::-1]
    training = [(k, level) for (used, _), level in zip(fits, levels, strict=True) for k in used]
    held = np.array([fold for _, fold in fits])

    def corners(fold: Rows, level: Rows) -> tuple[ArrayLike, ArrayLike, ArrayLike, ArrayLike]:
        return fold + 0.03, level - 0.42, fold + 0.97, level + 0.42

    return Figure(
        "folds",
        Axis(f"rows.{order}", (0, folds), bare=True),
        Axis("fit", (-0.5, len(fits) - 0.5), names=(levels + 1).tolist()),
        [
            marks.boxes(
                *corners(*np.transpose(training)), color="model", opacity=0.3, label="training"
            ),
            marks.boxes(*corners(held, levels), color="residual", opacity=0.55, label="validation"),
            marks.labels(held + 0.5, levels, [Num(score, digits=2) for score in scores], (0, 0)),
        ],
        half=False,
        caption=f"caption.{order}",
    )
