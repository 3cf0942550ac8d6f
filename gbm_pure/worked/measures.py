"""How a tree scores a group of rows. Each measure scores many groups at once.

`groups` has a line for each group, which says of each row whether it is in that group.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

import numpy as np

from gbm_pure._arrays import Bools, Floats
from gbm_pure._numerics import safe_divide


@dataclass(frozen=True)
class Measure(ABC):
    r: Floats  # What the tree is to predict.
    w: Floats  # How much each row counts.

    @property
    def per_weight(self) -> Floats:
        """The number whose weighted mean is a leaf's value."""
        return self.r

    @abstractmethod
    def scores(self, groups: Bools) -> Floats:
        """The number that is written beside each group."""

    def costs(self, groups: Bools, node: Bools) -> Floats:
        """A split gains its node's cost less its branches'. A branch counts by its share."""
        return self.scores(groups) * (groups @ self.w) / (node @ self.w)


@dataclass(frozen=True)
class Impurity(Measure):
    """How mixed the classes r = 0, 1, … are. It is 0 where they are all the same."""

    criterion: Literal["error", "gini", "entropy"]

    def counts(self, groups: Bools) -> Floats:
        """The weight of each class in each group."""
        return np.asarray((groups * self.w) @ (self.r[:, None] == np.arange(self.r.max() + 1)))

    def scores(self, groups: Bools) -> Floats:
        p = self.counts(groups) / (groups @ self.w)[:, None]
        match self.criterion:
            case "error":
                return np.asarray(1 - p.max(axis=1))
            case "gini":
                return np.asarray(1 - np.sum(p**2, axis=1))
            case "entropy":
                return np.asarray(np.sum(p * np.log2(1 / np.where(p > 0, p, 1)), axis=1))


class SumOfSquares(Measure):
    """Σ (r − mean)². A larger group already has more terms, so branches are simply added."""

    def scores(self, groups: Bools) -> Floats:
        mean = groups @ (self.w * self.r) / (groups @ self.w)
        return np.asarray((groups * (self.r - mean[:, None]) ** 2) @ self.w)

    def costs(self, groups: Bools, node: Bools) -> Floats:
        return self.scores(groups)


class StandardDeviation(Measure):
    """√(Σ (r − mean)² / n)."""

    def scores(self, groups: Bools) -> Floats:
        return np.sqrt(SumOfSquares(self.r, self.w).scores(groups) / (groups @ self.w))


@dataclass(frozen=True)
class Similarity(Measure):
    """XGBoost's (Σ r)² / (Σ w + λ), where w is the curvature. Here higher is better."""

    reg_lambda: float

    @property
    def per_weight(self) -> Floats:
        return safe_divide(self.r, self.w)

    def scores(self, groups: Bools) -> Floats:
        return safe_divide((groups @ self.r) ** 2, groups @ self.w + self.reg_lambda)

    def costs(self, groups: Bools, node: Bools) -> Floats:
        return -self.scores(groups)
