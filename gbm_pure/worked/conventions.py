"""The small choices on which books and libraries differ."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure._arrays import Floats
from gbm_pure.losses.base import Loss
from gbm_pure.losses.classification import MultinomialLogLoss
from gbm_pure.losses.regression import AbsoluteError, Huber, Quantile


@dataclass(frozen=True)
class Convention:
    """Whose arithmetic to follow. `Convention()` is the textbook's, and `of` gives a library's.

    Attributes:
        strict: Ask x < threshold, and not x ≤ threshold.
        one_hot: Ask about one category at a time, as a tree does of one-hot columns.
        highest_of_ties: Of a column's tied thresholds take the highest, and not the lowest.
        zero_is_positive: Where y = F, absolute and quantile loss push F up.
        lower_median: A leaf's median or quantile is a row's own value, and never a midpoint.
        huber_from_median: Huber loss starts at the median, and a leaf is one step from its median.
        centred: The starting scores of K classes are shifted to sum to 0.
        zero_tolerance: An error below this share of the largest y comes from rounding, and is 0.
    """

    strict: bool = False
    one_hot: bool = False
    highest_of_ties: bool = False
    zero_is_positive: bool = False
    lower_median: bool = False
    huber_from_median: bool = False
    centred: bool = False
    zero_tolerance: float = 1e-12

    @staticmethod
    def of(name: Literal["textbook", "sklearn", "xgboost"]) -> "Convention":
        """The textbook's, that of scikit-learn's `GradientBoosting`, or XGBoost's exact method."""
        return _NAMED[name]

    def start(self, loss: Loss, y: Floats) -> Floats:
        """F_0 for every row."""
        if isinstance(loss, MultinomialLogLoss) and not self.centred:
            return np.log(loss.link(loss.initial(y)))  # The log of each class's share.
        if isinstance(loss, Huber) and self.huber_from_median:
            return AbsoluteError().initial(y)
        if isinstance(loss, Quantile) and self.lower_median:
            return np.full(len(y), np.quantile(y, loss.alpha))  # Here scikit-learn interpolates.
        return loss.initial(y)

    def adapt(self, loss: Loss, y: Floats, F: Floats) -> Loss:
        """The loss for the coming round, which for Huber's may have a new δ."""
        if isinstance(loss, Huber) and loss.alpha:
            return replace(loss, delta=self.quantile(np.abs(y - F), loss.alpha) or loss.delta)
        return loss

    def residuals(self, loss: Loss, y: Floats, F: Floats) -> Floats:
        """The pseudo-residuals. They are in doubt only at the kink of a loss, where y = F."""
        if loss.curved:
            return loss.pseudo_residual(y, F)
        hit = np.abs(y - F) <= self.zero_tolerance * np.abs(y).max()
        error = np.where(hit, float(self.zero_is_positive), y - F)
        return loss.pseudo_residual(error, np.zeros_like(error))

    def best_step(self, loss: Loss, y: Floats, F: Floats) -> float:
        """The step that lowers the loss most in a leaf with these rows."""
        if isinstance(loss, AbsoluteError | Quantile):
            return self.quantile(y - F, loss.alpha if isinstance(loss, Quantile) else 0.5)
        if isinstance(loss, Huber) and self.huber_from_median:
            median = self.quantile(y - F, 0.5)
            return median + float(loss.pseudo_residual(y, F + median).mean())
        return float(loss.leaf_steps(y, F, np.ones(len(y)), np.zeros(len(y), np.intp), 1)[0])

    def newton_step(self, G: float, H: float, reg_lambda: float) -> float:
        """G / (H + λ). A leaf with no curvature to divide by stays where it is."""
        return G / (H + reg_lambda) if H + reg_lambda > 1e-150 else 0.0

    def quantile(self, values: ArrayLike, level: float) -> float:
        """The value that has this share of the values at or below it."""
        ordered = np.sort(np.asarray(values, float))
        place = level * len(ordered)
        low, high = ordered[int(np.ceil(place - 1e-9)) - 1], ordered[int(place + 1e-9)]
        return float(low if self.lower_median else low / 2 + high / 2)


TEXTBOOK = Convention()
_NAMED = {
    "textbook": TEXTBOOK,
    "sklearn": Convention(
        one_hot=True, zero_is_positive=True, lower_median=True, huber_from_median=True, centred=True
    ),
    "xgboost": Convention(strict=True, one_hot=True, highest_of_ties=True),
}
