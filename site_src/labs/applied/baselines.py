"""Boosting against a constant, a linear model, a forest and a small neural network."""

from functools import lru_cache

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

BY_FAR = 0.1  # Of AUC.


@lab(data=Choice("bank", ("bank", "rules", "text", "tiny")), seed=Seed())
def run(data: str, seed: int) -> Result:
    scores = aucs(data, seed)
    lead = scores["boosting"] - scores["linear"]
    outcome = "level" if abs(lead) < BY_FAR else "ahead" if lead > 0 else "behind"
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
    shown = {name: Num(scores[name], name, digits=2) for name in ("boosting", "linear")}
    return Result(Say("summary", **shown), [Outcome(outcome), chart], scores)


@lru_cache(16)
def aucs(data: str, seed: int) -> dict[str, float]:
    if data in ("bank", "tiny"):
        known, new = split(seed, 1500)
        train = known if data == "bank" else known[:100]
        y = bank().y
        for_trees, for_others = (
            Dataset(X[train], y[train], X[new], y[new]) for X in (bank().matrix(), one_hot_table())
        )
    else:
        for_trees = for_others = rules(seed) if data == "rules" else text(seed)
    X, y, X_new, y_new = for_trees
    forest = ForestClassifier(
        n_estimators=15, max_depth=6, max_features="sqrt", max_bins=32, random_state=0
    )
    scores = {
        "constant": np.zeros(len(y_new)),
        "linear": logistic_regression(*for_others[:3]),
        "network": neural_network(*for_others[:3]),
        "forest": forest.fit(X, y).predict_proba(X_new)[:, 1],
        "boosting": quick_booster().fit(X, y).decision_function(X_new),
    }
    return {name: auc(y_new, each) for name, each in scores.items()}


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
    return answers(np.exp(z), F, 1000, rng)


def text(seed: int) -> Dataset:
    """Which of 100 words each message holds. Every word is rare, and every word is a small hint."""
    rng = np.random.default_rng(seed)
    X = (rng.random((1300, 100)) < 0.1).astype(float)
    return answers(X, (X - 0.1) @ rng.choice([-1.0, 1.0], 100), 300, rng)


def answers(X: Floats, F: Floats, rows: int, rng: np.random.Generator) -> Dataset:
    """Draw y from the log-odds F, and keep the first `rows` for training."""
    y = (rng.random(len(F)) < sigmoid(F)).astype(float)
    return Dataset(X[:rows], y[:rows], X[rows:], y[rows:])
