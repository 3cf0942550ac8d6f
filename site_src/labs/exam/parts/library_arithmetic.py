"""Boosting with stumps, under the small conventions that tell one library from another."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from gbm_pure import AbsoluteError, Convention, Loss, WorkedNode, WorkedRound, worked_boosting
from site_src.labs.parts.datasets import Floats


class Leaf(NamedTuple):
    value: float
    fraction: tuple[float, float] | None  # Its numerator and denominator, if it is a quotient.


class Round(NamedTuple):
    r: Floats
    threshold: float  # Infinite where the stump does not split.
    left: Leaf
    right: Leaf
    F: Floats


@dataclass(frozen=True)
class Arithmetic:
    """A convention, with the settings that its library has and the textbook lacks."""

    convention: Convention
    takes_medians: bool = True  # Or else a leaf under absolute error is a Newton step on signs.
    second_order: bool = False
    reg_lambda: float = 0
    min_child_weight: float = 0

    def boost(self, x: Floats, y: Floats, loss: Loss, nu: float, rounds: int) -> Iterator[Round]:
        is_newton = loss.curved or not self.takes_medians
        for now in worked_boosting(
            x,
            y,
            loss,
            nu=nu,
            rounds=rounds,
            step="newton" if is_newton else "leaf",
            second_order=self.second_order,
            reg_lambda=self.reg_lambda,
            min_child_weight=self.min_child_weight,
            min_gain=1e-6,
            convention=self.convention,
        ):
            (root,) = now.trees
            leaves = [
                Leaf(leaf.value, self._fraction(now, y, leaf) if is_newton else None)
                for leaf in root.leaves()
            ]
            threshold = root.split.questions[0].threshold if root.split and leaves[1:] else np.inf
            yield Round(now.r, threshold, leaves[0], leaves[-1], now.F)

    def _fraction(
        self, now: WorkedRound, y: Floats, leaf: WorkedNode
    ) -> tuple[float, float] | None:
        # Absolute error has no curvature, so each row counts once.
        c = now.loss.curvature(y, now.before) if now.loss.curved else np.ones(len(y))
        top, cover = now.r[leaf.rows].sum(), c[leaf.rows].sum()
        no_curvature = not self.convention.newton_step(1, cover, self.reg_lambda)
        return None if no_curvature else (top, cover + self.reg_lambda)


@dataclass(frozen=True)
class SkipsLightTrees(Convention):
    """In XGBoost 3.2, a tree with less curvature than `min_child_weight` adds nothing."""

    least: float = 0

    def newton_step(self, G: float, H: float, reg_lambda: float) -> float:
        return 0 if self.least - H > 1e-12 else super().newton_step(G, H, reg_lambda)


class SmoothedAbsoluteError(AbsoluteError):
    """What XGBoost fits for absolute error from 3.4 on: a mean in which far rows weigh less."""

    curved = True

    def curvature(self, y: Floats, F: Floats) -> Floats:
        """δ / √(δ² + (y − F)²), where δ is the size of a typical error in this round."""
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
TEXTBOOK = Arithmetic(Convention.of("textbook"))
SCIKIT_LEARN = Arithmetic(replace(Convention.of("sklearn"), zero_tolerance=0))


def xgboost(
    tree_method: str, reg_lambda: float, min_child_weight: float, version: str = "3.2"
) -> Arithmetic:
    exact = tree_method == "exact"
    least = min_child_weight if version == "3.2" else 0
    convention = SkipsLightTrees(highest_of_ties=exact, least=least)
    return Arithmetic(convention, not exact, True, reg_lambda, min_child_weight)
