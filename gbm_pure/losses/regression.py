"""Losses for predicting a number."""

from dataclasses import dataclass, replace

import numpy as np

from gbm_pure import _checks
from gbm_pure._arrays import Floats, Ints
from gbm_pure._numerics import TOLERANCE, capped_exp, quantile, safe_divide, sum_by
from gbm_pure.losses.base import Loss


@dataclass(frozen=True)
class SquaredError(Loss):
    """L = ½(y − F)². Its pseudo-residual is the plain residual, and it predicts the mean."""

    def value(self, y: Floats, F: Floats) -> Floats:
        return 0.5 * (y - F) ** 2

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        return y - F

    def curvature(self, y: Floats, F: Floats) -> Floats:
        return np.ones_like(F)

    def leaf_steps(self, y: Floats, F: Floats, w: Floats, leaf: Ints, size: int) -> Floats:
        return safe_divide(sum_by(leaf, w * (y - F), size), sum_by(leaf, w, size))

    def line_search(self, y: Floats, F: Floats, w: Floats, h: Floats) -> float:
        # When h holds the leaf means of r, Σ h r = Σ h², so γ is exactly 1.
        return float(safe_divide(np.sum(w * h * (y - F)), np.sum(w * h * h)))


@dataclass(frozen=True)
class AbsoluteError(Loss):
    """L = |y − F|. Only the sign of an error counts, so it predicts the median."""

    curved = False

    def value(self, y: Floats, F: Floats) -> Floats:
        return np.abs(y - F)

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        return np.sign(y - F)

    def curvature(self, y: Floats, F: Floats) -> Floats:
        return np.zeros_like(F)

    def leaf_steps(self, y: Floats, F: Floats, w: Floats, leaf: Ints, size: int) -> Floats:
        return _leaf_quantiles(y - F, w, leaf, size, 0.5)

    def line_search(self, y: Floats, F: Floats, w: Floats, h: Floats) -> float:
        # |y − F − γh| = |h| |(y − F)/h − γ|, so γ is a weighted median.
        moved = w * h != 0
        if not moved.any():
            return 0.0
        return quantile((y - F)[moved] / h[moved], np.abs(w * h)[moved], 0.5)


@dataclass(frozen=True)
class Quantile(Loss):
    """L = α(y − F) where F is too low, and (1 − α)(F − y) where it is too high.

    Attributes:
        alpha: The quantile to predict, between 0 and 1.
    """

    alpha: float = 0.9
    curved = False

    def __post_init__(self) -> None:
        _checks.parameters(alpha=self.alpha)

    def value(self, y: Floats, F: Floats) -> Floats:
        return np.where(y > F, self.alpha * (y - F), (1 - self.alpha) * (F - y))

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        return np.asarray(self.alpha * (y > F) - (1 - self.alpha) * (y < F))

    def curvature(self, y: Floats, F: Floats) -> Floats:
        return np.zeros_like(F)

    def leaf_steps(self, y: Floats, F: Floats, w: Floats, leaf: Ints, size: int) -> Floats:
        return _leaf_quantiles(y - F, w, leaf, size, self.alpha)


@dataclass(frozen=True)
class Huber(Loss):
    """L = ½(y − F)² for an error up to δ, and δ(|y − F| − δ/2) beyond: outliers count less.

    Attributes:
        delta: The error at which the parabola turns into a straight line.
        alpha: If given, each round resets δ to this quantile of |y − F|, as Friedman does.
    """

    delta: float = 1.0
    alpha: float | None = None

    def __post_init__(self) -> None:
        _checks.parameters(delta=self.delta)
        if self.alpha is not None:
            _checks.parameters(alpha=self.alpha)

    def value(self, y: Floats, F: Floats) -> Floats:
        error, delta = np.abs(y - F), self.delta
        return np.where(error <= delta, 0.5 * error**2, delta * (error - delta / 2))

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        return np.minimum(np.maximum(y - F, -self.delta), self.delta)

    def curvature(self, y: Floats, F: Floats) -> Floats:
        return np.where(np.abs(y - F) <= self.delta, 1.0, 0.0)

    def best_constant(self, y: Floats, w: Floats) -> float | Floats:
        # A δ that comes from the residuals does not exist yet, so start from the median.
        return super().best_constant(y, w) if self.alpha is None else quantile(y, w, 0.5)

    def _first_step(self) -> float:
        return self.delta

    def adapt(self, y: Floats, F: Floats, w: Floats) -> Loss:
        if self.alpha is None:
            return self
        error = np.abs(y - F)
        # When most rows are fitted exactly the quantile is 0, and δ = 0 would learn nothing.
        delta = quantile(error, w, self.alpha) or float(error[w > 0].max()) or self.delta
        return replace(self, delta=delta)


@dataclass(frozen=True)
class Poisson(Loss):
    """L = e^F − yF, for counts y ≥ 0. F is the logarithm of the expected count."""

    steady = True

    def value(self, y: Floats, F: Floats) -> Floats:
        return capped_exp(F) - y * F

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        return y - capped_exp(F)

    def curvature(self, y: Floats, F: Floats) -> Floats:
        return capped_exp(F)

    def link(self, F: Floats) -> Floats:
        return capped_exp(F)

    def best_constant(self, y: Floats, w: Floats) -> float:
        if not (w * y).any():
            raise ValueError("The Poisson loss starts from log(mean y), but y is all zero.")
        return float(np.log(np.average(y, weights=w)))

    def leaf_steps(self, y: Floats, F: Floats, w: Floats, leaf: Ints, size: int) -> Floats:
        seen, expected = sum_by(leaf, w * y, size), sum_by(leaf, w * capped_exp(F), size)
        # A leaf that saw only zeros would step to −∞; stop where its loss has flattened out.
        factor = np.where(seen > 0, safe_divide(seen, expected), TOLERANCE * (expected > 0))
        return np.log(np.where(factor > 0, factor, 1.0))

    def targets(self, y: Floats) -> Floats:
        return _checks.counts(y)


def _leaf_quantiles(error: Floats, w: Floats, leaf: Ints, size: int, level: float) -> Floats:
    steps = np.zeros(size)
    for j in np.flatnonzero(sum_by(leaf, w, size)):
        rows = leaf == j
        steps[j] = quantile(error[rows], w[rows], level)
    return steps
