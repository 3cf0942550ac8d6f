"""AdaBoost with stumps, as it is worked on paper: vote, then give the wrong rows more weight."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Bools, Floats
from gbm_pure._numerics import TOLERANCE, first_least, sum_by
from gbm_pure._table import Chosen, Table, read_table
from gbm_pure.impurity import Impurity, impurity_after
from gbm_pure.questions import Question, questions


@dataclass(frozen=True)
class Stump:
    """A classifier that asks one question, and votes +1 or −1.

    Attributes:
        question: What it asks, or `None` if it votes `left` everywhere.
        left: Its vote for the answer yes.
        right: Its vote for the answer no.
    """

    question: Question | None
    left: int
    right: int

    def votes(self, X: ArrayLike) -> Floats:
        """h(x) for each row of X."""
        yes = self.question.goes_left(X) if self.question else np.ones(len(read_table(X)), bool)
        return np.where(yes, float(self.left), float(self.right))

    def __str__(self) -> str:
        if self.question is None:
            return f"{self.left:+} everywhere"
        return f"{self.left:+} if {self.question}, else {self.right:+}"


@dataclass(frozen=True)
class AdaBoostRound:
    """One round of `adaboost`.

    Attributes:
        weights: The rows' weights as the round begins. They sum to 1.
        tried: Every stump that was tried, with its weighted error or its impurity. Lowest wins.
        stump: The one that was taken.
        votes: Its vote on each row.
        wrong: Whether that vote is wrong.
    """

    weights: Floats
    tried: dict[Stump, float]
    stump: Stump
    votes: Floats
    wrong: Bools

    @property
    def error(self) -> float:
        """ε, the weight of the wrong rows."""
        return float(self.weights[self.wrong].sum())

    @property
    def alpha(self) -> float:
        """The stump's say in the final vote, α = ½ ln((1 − ε) / ε)."""
        return math.log((1 - self.error) / self.error) / 2 if self.error else math.inf

    @property
    def scaled(self) -> Floats:
        """The weights times e^α on the wrong rows and e^−α on the right ones."""
        return self.weights * np.exp(np.where(self.wrong & (self.weights > 0), 1, -1) * self.alpha)

    @property
    def Z(self) -> float:
        """The sum of the `scaled` weights."""
        return float(self.scaled.sum())

    @property
    def new_weights(self) -> Floats:
        """The weights for the next round. A stump with no error leaves them as they are."""
        return self.scaled / self.Z if self.error else self.weights


def adaboost(
    X: ArrayLike,
    y: ArrayLike,
    rounds: int = 50,
    *,
    criterion: Impurity = "error",
    weights: ArrayLike | None = None,
    categorical_features: Chosen = None,
) -> list[AdaBoostRound]:
    """Run AdaBoost. The model's class for a row is the sign of Σ `alpha` × `stump.votes(X)`.

    It ends early at a stump with ε = 0 or ε = ½, since the next round would only repeat it.

    Args:
        X: The features, shape (n, features): numbers or text. A flat list is one feature.
        y: The labels, −1 and +1, or 0 and 1.
        rounds: The most stumps.
        criterion: What the best stump has least of: weighted "error", or "gini" or "entropy".
            scikit-learn's is "gini".
        weights: The starting weights, which are scaled to sum to 1. By default they are equal.
        categorical_features: Columns of numbers to read as categories, as text always is.
    """
    _checks.parameters(rounds=rounds, criterion=criterion)
    X = read_table(X, categorical_features)
    _, y, w = _checks.data(X, y, weights)
    y, w = np.where(_checks.binary_labels(y) == 1, 1.0, -1.0), w / w.sum()

    done = []
    for _ in range(rounds):
        rows = X[w > 0], y[w > 0], w[w > 0]
        tried = _by_error(*rows) if criterion == "error" else _by_impurity(*rows, criterion)
        stump = first_least(tried)
        votes = stump.votes(X)
        done.append(now := AdaBoostRound(w, tried, stump, votes, votes != y))
        if not 0 < now.error < 0.5 - TOLERANCE:
            break
        w = now.new_weights
    return done


def _by_error(X: Table, y: Floats, w: Floats) -> dict[Stump, float]:
    """Each question, both ways round. Without the two that ask none, no vote could fit +, −, +."""
    asked = list(questions(X, y, w))
    stumps = [Stump(q, vote, -vote if q else vote) for vote in (1, -1) for q in [*asked, None]]
    return {stump: float(w[stump.votes(X) != y].sum()) for stump in stumps}


def _by_impurity(X: Table, y: Floats, w: Floats, criterion: Impurity) -> dict[Stump, float]:
    """Each question, with a vote for the heavier class on each side. Both may be the same."""
    tried = {}
    asked: list[Question | None] = list(questions(X, y, w))
    for question in asked or [None]:
        yes = question.goes_left(X) if question else np.ones(len(y), bool)
        sides = [sum_by((y[s] > 0).astype(np.intp), w[s], 2) for s in (yes, ~yes) if s.any()]
        # A vote of −1 is wrong on the weight of the plus rows, and +1 on that of the minus rows.
        votes = [first_least({-1: plus, 1: minus}) for minus, plus in sides]
        tried[Stump(question, votes[0], votes[-1])] = impurity_after(sides, criterion)
    return tried
