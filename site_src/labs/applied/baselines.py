"""Boosting against a constant, a linear model, a forest and a small neural network."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from gbm_pure import ForestClassifier
from site_src.labs.applied.parts.rivals import logistic_regression, neural_network, sigmoid
from site_src.labs.applied.parts.scoring import auc
from site_src.labs.kit import Choice, Num, Result, Say, Seed, lab
from site_src.labs.parts.bank import NUMBERS, TEXT, bank, split
from site_src.labs.parts.bars import bar_figure
from site_src.labs.parts.datasets import Dataset, Floats
from site_src.labs.parts.outcome import Outcome
from site_src.labs.parts.quick_booster import quick_booster

MIN_AUC_LEAD = 0.1
FEW_TREES = 30


class Sizes(NamedTuple):
    """Each model's settings for one table. A larger model of any kind would gain little."""

    penalty: float
    steps: int
    forest: dict[str, Any]
    booster: dict[str, Any]


SIZES = {
    "bank": Sizes(300, 400, {"n_estimators": 60, "max_depth": 6, "max_features": "sqrt"}, {}),
    "rules": Sizes(10, 1500, {"n_estimators": 60, "max_depth": 10, "max_features": "sqrt"}, {}),
    "text": Sizes(
        10,
        400,
        {"n_estimators": 200, "max_depth": 5, "max_features": 1},
        {"n_estimators": 400, "max_depth": 1, "learning_rate": 1},
    ),
    "tiny": Sizes(
        300, 400, {"n_estimators": 100, "max_depth": 4, "max_features": 2}, {"n_estimators": 10}
    ),
}


@lab(data=Choice("bank", tuple(SIZES)), seed=Seed())
def run(data: str, seed: int) -> Result:
    scores, by_round = aucs(data, seed)
    boosting, linear = (Num(scores[name], name, digits=2) for name in ("boosting", "linear"))
    lead = round(boosting.shown - linear.shown, 2)
    outcome = "level" if abs(lead) < MIN_AUC_LEAD else "ahead" if lead > 0 else "behind"
    chart = bar_figure(
        "scores",
        "auc",
        list(scores),
        list(scores.values()),
        marked=[len(scores) - 1],
        start=0.5,
        reach=0.9,
        caption=f"caption.{data}",
    )
    summary = Say("summary", boosting=boosting, linear=linear, trees=Num(len(by_round), "trees"))
    early = by_round[:FEW_TREES]
    values = {**scores, "few.trees": len(early), "few.boosting": early[-1]}
    return Result(summary, [Outcome(outcome), chart], values)


@lru_cache(16)
def aucs(data: str, seed: int) -> tuple[dict[str, float], list[float]]:
    """Each model's AUC on new rows, and boosting's after each round."""
    (X, y, X_new, y_new), for_others = tables(data, seed)
    sizes = SIZES[data]
    forest = ForestClassifier(max_bins=32, random_state=0, **sizes.forest)
    baselines = {
        "constant": np.zeros(len(y_new)),
        "linear": logistic_regression(*for_others[:3], sizes.penalty),
        "network": neural_network(*for_others[:3], sizes.steps),
        "forest": forest.fit(X, y).predict_proba(X_new)[:, 1],
    }
    stages = quick_booster(**sizes.booster).fit(X, y).staged_decision_function(X_new)
    by_round = [auc(y_new, F) for F in stages]
    scores = {name: auc(y_new, each) for name, each in baselines.items()}
    return scores | {"boosting": by_round[-1]}, by_round


def tables(data: str, seed: int) -> tuple[Dataset, Dataset]:
    """The same rows as the trees take them, and as the other models do."""
    if data in ("rules", "text"):
        made_up = rules(seed) if data == "rules" else text(seed)
        return made_up, made_up
    known, new = split(seed, 1500)
    train, y = known if data == "bank" else known[:100], bank().y
    coded, one_hot = (
        Dataset(X[train], y[train], X[new], y[new]) for X in (bank().matrix(), one_hot_table())
    )
    return coded, one_hot


def one_hot_table() -> Floats:
    """A model that multiplies its inputs cannot use codes, so each category gets a 0/1 column."""
    flags = [
        bank().columns[name] == code
        for name in TEXT
        for code in range(len(bank().categories[name]))
    ]
    return np.column_stack([bank().matrix(NUMBERS), *flags])


def rules(seed: int) -> Dataset:
    """Twenty skewed columns, of which four matter, through thresholds and in pairs."""
    rng = np.random.default_rng(seed)
    z = rng.normal(size=(3000, 20))
    a, b, c, d = z.T[:4]
    F = 4 * ((a > 0) & (abs(b) < 0.7)) + 4 * ((c > -0.5) & (c < 0.3) & (d < 0.5)) - 2.5
    return draw_labels(np.exp(z), F, 1000, rng)


def text(seed: int) -> Dataset:
    """Which of 100 words each message holds. Every word is rare, and every word is a small hint."""
    rng = np.random.default_rng(seed)
    X = (rng.random((1300, 100)) < 0.1).astype(float)
    return draw_labels(X, (X - 0.1) @ rng.choice([-1.0, 1.0], 100), 300, rng)


def draw_labels(X: Floats, F: Floats, rows: int, rng: np.random.Generator) -> Dataset:
    """Draw y from the log-odds F, and keep the first `rows` for training."""
    y = (rng.random(len(F)) < sigmoid(F)).astype(float)
    return Dataset(X[:rows], y[:rows], X[rows:], y[rows:])
