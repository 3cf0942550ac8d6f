"""AdaBoost with stumps, as it is worked on paper: vote, then give the wrong rows more weight."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Bools, Floats
from gbm_pure._numerics import TOLERANCE, first_argmin
from gbm_pure._table import CategoricalFeatures, read_table
from gbm_pure.questions import Question
from gbm_pure.worked.conventions import TEXTBOOK, Convention
from gbm_pure.worked.measures import Impurity
from gbm_pure.worked.splitting import Imposed, Splitter, WorkedSplit, check_imposed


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
        stump: The one that was taken, or `None` if the round was given its votes.
        votes: Its vote on each row.
        wrong: Whether that vote is wrong.
        imposed: Whether `splits` or `votes` decided the round.
        halved: Whether α has its ½.
    """

    weights: Floats
    tried: dict[Stump, float]
    stump: Stump | None
    votes: Floats
    wrong: Bools
    imposed: bool
    halved: bool

    @property
    def error(self) -> float:
        """ε, the weight of the wrong rows."""
        return float(self.weights[self.wrong].sum())

    @property
    def alpha(self) -> float:
        """The stump's weight in the final vote, α = ½ ln((1 − ε) / ε), or twice that."""
        right = float(self.weights[~self.wrong].sum())
        if not (right and self.error):
            return math.inf if right else -math.inf
        return math.log(right / self.error) / (2 if self.halved else 1)

    @property
    def scaled(self) -> Floats:
        """The weights times e^α on the wrong rows, and if α is halved, e^−α on the right ones."""
        if math.isinf(self.alpha):
            return self.weights
        power = np.where(self.wrong, self.alpha, -self.alpha if self.halved else 0)
        return self.weights * np.exp(power)

    @property
    def Z(self) -> float:
        """The sum of the `scaled` weights."""
        return float(self.scaled.sum())

    @property
    def new_weights(self) -> Floats:
        """The weights for the next round. An infinite α leaves them as they are."""
        return self.scaled / self.Z


def adaboost(
    X: ArrayLike,
    y: ArrayLike,
    rounds: int = 50,
    *,
    criterion: Literal["error", "gini", "entropy"] = "error",
    halved: bool = True,
    weights: ArrayLike | None = None,
    splits: Mapping[int, Imposed] | None = None,
    yes_votes: Mapping[int, int] | None = None,
    votes: Mapping[int, Sequence[float]] | None = None,
    convention: Convention = TEXTBOOK,
    categorical_features: CategoricalFeatures = None,
) -> list[AdaBoostRound]:
    """Run AdaBoost. The model's class for a row is the sign of Σ `alpha` × `stump.votes(X)`.

    It ends early at ε = 0 or 1, where α is infinite. It also ends at ε = ½, which the next round
    would only repeat, unless that round is given its classifier.

    Args:
        X: The features, shape (n, features): numbers or text. A flat list is one feature.
        y: The labels, −1 and +1, or 0 and 1.
        rounds: The most stumps.
        criterion: What the best stump has least of: weighted "error", or "gini" or "entropy".
            scikit-learn's is "gini".
        halved: Whether α has its ½. Without it, as in scikit-learn, only wrong rows are reweighted.
        weights: The starting weights, which are scaled to sum to 1. By default they are equal.
        splits: By round, from 1: what its stump must ask, as for `worked_tree`.
        yes_votes: By round: that stump's vote for the answer yes. By default the better one.
        votes: By round: the vote of a classifier of your own on each row, in place of a stump.
        convention: Whose thresholds to follow.
        categorical_features: Columns of numbers to read as categories, as text always is.
    """
    _checks.parameters(rounds=rounds, criterion=criterion)
    X = read_table(X, categorical_features)
    _, y, w = _checks.data(X, y, weights)
    y, w, splits, votes = _signs(y), w / w.sum(), splits or {}, votes or {}
    check_imposed(splits.values(), X.schema)

    done = []
    for m in range(1, rounds + 1):
        classes = Impurity(np.maximum(y, 0), w, criterion)
        splitter = Splitter(X, classes, convention)
        tried = _scored(splitter.candidates(w > 0), classes)
        imposed = _imposed(splits[m], tried, splitter, classes) if m in splits else {}
        stump = None if m in votes else first_argmin(imposed or tried)
        if stump and imposed and (vote := (yes_votes or {}).get(m)):
            stump = Stump(stump.question, vote, -vote if stump.question else vote)
        row_votes = stump.votes(X) if stump else _signs(_checks.column(votes[m], "votes", len(y)))
        is_imposed = bool(imposed) or not stump
        now = AdaBoostRound(w, tried, stump, row_votes, row_votes != y, is_imposed, halved)
        done.append(now)
        is_stuck = abs(now.error - 0.5) < TOLERANCE and not now.imposed
        if math.isinf(now.alpha) or (is_stuck and m + 1 not in {*splits, *votes}):
            break
        w = now.new_weights
    return done


def _signs(labels: Floats) -> Floats:
    return np.where(_checks.binary_labels(labels) == 1, 1.0, -1.0)


def _scored(splits: list[WorkedSplit], classes: Impurity) -> dict[Stump, float]:
    """The stumps that make these splits, and those that ask nothing."""
    everything = classes.w > 0
    questions = [split.questions[0] for split in splits]
    sides = np.concatenate([*(split.branches for split in splits), [everything, ~everything]])
    # A vote of −1 is wrong on the weight of the plus rows, and +1 on that of the minus rows.
    minus, plus = ((sides @ (classes.w * (classes.r == k))).reshape(-1, 2).tolist() for k in (0, 1))
    weighed = list(zip([*questions, None], minus, plus, strict=True))
    if classes.criterion == "error":
        # Both ways round. Without the two that ask nothing, no vote could fit +, −, +.
        return {Stump(q, 1, -1 if q else 1): m[0] + p[1] for q, m, p in weighed} | {
            Stump(q, -1, 1 if q else -1): p[0] + m[1] for q, m, p in weighed
        }
    # Each side votes for its heavier class, so both may vote the same.
    heavier = [[first_argmin({-1: p[s], 1: m[s]}) for s in (0, 1)] for _, m, p in weighed]
    before = float(classes.scores(everything[None])[0])
    found = zip(questions, heavier, splits, strict=False)
    stumps = {Stump(question, *votes): before - split.gain for question, votes, split in found}
    return stumps or {Stump(None, heavier[-1][0], heavier[-1][0]): before}


def _imposed(
    imposed: Imposed, tried: dict[Stump, float], splitter: Splitter, classes: Impurity
) -> dict[Stump, float]:
    """The stumps that ask what is imposed. There are none if it separates no rows."""
    if imposed is None:
        return _scored([], classes)
    if isinstance(imposed, tuple):
        split = splitter.imposed(classes.w > 0, *imposed)
        tried, imposed = _scored([split] if split else [], classes), imposed[0]
    return {s: score for s, score in tried.items() if s.question and s.question.feature == imposed}
