"""AdaBoost with stumps on one feature, as it is worked on paper. Labels and votes are ±1."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from site_src.labs.parts.datasets import Floats


@dataclass(frozen=True)
class Stump:
    """Votes `left` where x ≤ threshold, and the opposite elsewhere."""

    threshold: float  # Infinite for a stump that votes the same way everywhere.
    left: int

    def votes(self, x: Floats) -> Floats:
        return np.where(x <= self.threshold, 1.0, -1.0) * self.left


@dataclass(frozen=True)
class Round:
    weights: Floats  # As the round begins. They sum to 1.
    errors: dict[Stump, float]  # The weighted error of every stump that was tried.
    stump: Stump
    votes: Floats
    wrong: NDArray[np.bool_]

    @property
    def error(self) -> float:
        return self.errors[self.stump]

    @property
    def alpha(self) -> float:
        return math.log((1 - self.error) / self.error) / 2 if self.error else math.inf

    @property
    def scaled(self) -> Floats:
        """The weights times e^α on the wrong rows and e^−α on the right ones."""
        return self.weights * np.exp(np.where(self.wrong, self.alpha, -self.alpha))

    @property
    def Z(self) -> float:
        return float(self.scaled.sum())

    @property
    def new_weights(self) -> Floats:
        return self.scaled / self.Z


def every_stump(x: Floats) -> list[Stump]:
    """Each cut, both ways round. Without the two that never cut, no vote could fit +, −, +."""
    values = np.unique(x)
    thresholds = [*((values[:-1] + values[1:]) / 2).tolist(), math.inf]
    return [Stump(threshold, left) for left in (1, -1) for threshold in thresholds]


def best_round(x: Floats, y: Floats, weights: Floats) -> Round:
    errors = {stump: float(weights[stump.votes(x) != y].sum()) for stump in every_stump(x)}
    # Rounding makes a tie go to the first stump on every machine.
    best = min(errors, key=lambda stump: round(errors[stump], 12))
    return Round(weights, errors, best, best.votes(x), best.votes(x) != y)


def adaboost(x: ArrayLike, y: ArrayLike, rounds: int) -> Iterator[Round]:
    """Ends early at a stump with no error, which leaves nothing to reweight."""
    x, y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    weights = np.full(len(y), 1 / len(y))
    for _ in range(rounds):
        yield (now := best_round(x, y, weights))
        if not now.error:
            return
        weights = now.new_weights


def scores(rounds: list[Round]) -> Floats:
    """F[m, i]: the weighted vote on row i after m rounds, from F[0] = 0."""
    votes = [each.alpha * each.votes for each in rounds]
    return np.cumsum([np.zeros_like(votes[0]), *votes], axis=0)
