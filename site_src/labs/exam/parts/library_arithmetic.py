"""Boosting with stumps, under the small conventions that tell one library from another."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gbm_pure import AbsoluteError, Grower, Loss
from site_src.labs.parts.datasets import Floats


class Leaf(NamedTuple):
    value: float
    fraction: tuple[float, float] | None  # The top and bottom of `value`, if it is a quotient.


class Round(NamedTuple):
    r: Floats
    threshold: float  # Infinite where the stump does not split.
    left: Leaf
    right: Leaf
    F: Floats


@dataclass(frozen=True)
class Convention:
    """The defaults are the textbook's."""

    sign_of_zero: int = 0
    dust: float = 1e-12  # A miss below this share of the largest y would be 0 on paper.
    median: Literal["midpoint", "lower"] | None = "midpoint"  # None never refits leaves to medians.
    highest_of_ties: bool = False
    second_order: bool = False
    reg_lambda: float = 0
    min_child_weight: float = 0
    min_gain: float = 0
    skips_light_trees: bool = False  # A tree with less curvature than `min_child_weight` adds 0.

    def boost(self, x: Floats, y: Floats, loss: Loss, nu: float, rounds: int) -> Iterator[Round]:
        F = loss.initial(y)
        for _ in range(rounds):
            r = loss.pseudo_residual(y, F)
            if loss.curved:
                curvature, misses = loss.curvature(y, F), None
            else:  # Absolute error has no curvature, so each row counts once.
                curvature, misses = np.ones_like(r), y - F
                r = np.where(np.abs(misses) > self.dust * np.abs(y).max(), r, self.sign_of_zero)
            threshold = self._split(x, r, curvature)
            on_left = x <= threshold
            left = self._leaf(on_left, r, curvature, misses)
            right = left if on_left.all() else self._leaf(~on_left, r, curvature, misses)
            F = F + nu * np.where(on_left, left.value, right.value)
            yield Round(r, threshold, left, right, F)

    def _split(self, x: Floats, r: Floats, curvature: Floats) -> float:
        # The grower gives a tie to the lowest threshold, which in a mirror is the highest.
        mirror = -1 if self.highest_of_ties else 1
        weights = np.ones_like(r)
        grower = Grower(
            mirror * x[:, None],
            weights,
            np.random.default_rng(0),
            max_depth=1,
            reg_lambda=self.reg_lambda,
            min_child_weight=self.min_child_weight,
            min_gain=self.min_gain,
        )
        tree, leaf = grower.fit(r, weights, curvature if self.second_order else None)
        if tree.root.is_leaf:
            return np.inf
        # Between adjacent floats the threshold is one of them, and a mirror would swap its side.
        first_on_right = x[leaf != leaf[np.argmin(x)]].min()
        return float(min(mirror * tree.root.threshold, np.nextafter(first_on_right, -np.inf)))

    def _leaf(
        self, rows: NDArray[np.bool_], r: Floats, curvature: Floats, misses: Floats | None
    ) -> Leaf:
        if misses is not None and self.median:
            return Leaf(float(np.quantile(misses[rows], 0.5, method=self.median)), None)
        top, bottom = r[rows].sum(), curvature[rows].sum()
        if bottom < max(self.skips_light_trees * self.min_child_weight - 1e-12, 1e-150):
            return Leaf(0, None)  # The libraries give up on a leaf with too little curvature.
        bottom += self.reg_lambda
        return Leaf(float(top / bottom), (top, bottom))


class SmoothedAbsoluteError(AbsoluteError):
    """What XGBoost fits for absolute error from 3.4 on: a mean in which far rows weigh less."""

    curved = True

    def curvature(self, y: Floats, F: Floats) -> Floats:
        """δ / √(δ² + miss²), where δ is the size of a typical miss in this round."""
        delta = np.mean(np.sqrt(np.abs(y - F))) ** 2
        return np.asarray(delta / np.hypot(delta, y - F)) if delta else np.ones_like(F)

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        return (y - F) * self.curvature(y, F)

    def best_constant(self, y: Floats, w: Floats) -> float:
        """One step from the mean towards the median."""
        return float(np.average(y, weights=w * self.curvature(y, np.full_like(y, y.mean()))))


class SmoothedFromTheMedian(SmoothedAbsoluteError):
    """XGBoost 3.5 takes the same steps from another start."""

    def best_constant(self, y: Floats, w: Floats) -> float:
        return float(np.quantile(y, 0.5, method="lower"))


SMOOTHED_IN_XGBOOST = {"3.4": SmoothedAbsoluteError(), "3.5": SmoothedFromTheMedian()}
TEXTBOOK = Convention()
SCIKIT_LEARN = Convention(sign_of_zero=1, dust=0, median="lower")


def xgboost(
    tree_method: str, reg_lambda: float, min_child_weight: float, version: str = "3.2"
) -> Convention:
    exact = tree_method == "exact"
    return Convention(
        median=None if exact else "midpoint",
        highest_of_ties=exact,
        second_order=True,
        reg_lambda=reg_lambda,
        min_child_weight=min_child_weight,
        min_gain=1e-6,
        skips_light_trees=version == "3.2",
    )
