"""Gradient boosting with `fit` and `predict`, for numbers and for classes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure._arrays import Floats, Labels
from gbm_pure.estimators import _inputs, _losses
from gbm_pure.estimators._class_weights import (
    MIN_LEAF_WEIGHT,
    ClassWeight,
    class_weights,
    weighted,
)
from gbm_pure.estimators._inputs import Data
from gbm_pure.estimators._sklearn import Classifier, Regressor
from gbm_pure.estimators.booster import GBM
from gbm_pure.estimators.progress import Callback
from gbm_pure.losses.base import Loss


@dataclass(kw_only=True, eq=False, repr=False)
class GBMRegressor(GBM, Regressor):
    """Gradient boosting for numbers. `GBM` lists the other parameters and the results.

    Args:
        loss: "squared_error", "absolute_error", "huber", "quantile", "poisson", or a `Loss`.
        alpha: The quantile to predict; for "huber", the quantile of |y − F| that sets δ.
    """

    loss: str | Loss = "squared_error"
    alpha: float = 0.9

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        sample_weight: ArrayLike | None = None,
        *,
        X_val: ArrayLike | None = None,
        y_val: ArrayLike | None = None,
        sample_weight_val: ArrayLike | None = None,
        callback: Callback | None = None,
    ) -> Self:
        """Fit the model. If that fails, the model stays as it was.

        Args:
            X: The features, shape (n, features): numbers or text. NaN or None is a missing value.
            y: The targets, shape (n,).
            sample_weight: How much each row counts.
            X_val: Held-out features, for `validation_loss_` and early stopping.
            y_val: Their targets.
            sample_weight_val: Their weights.
            callback: Called with a `Progress` after each round.
        """
        loss = _losses.for_numbers(self.loss, self.alpha)
        train = _inputs.numeric_data(self._read_for_fit(X), y, sample_weight)
        held = _inputs.held_out_data(train, X_val, y_val, sample_weight_val)
        self._fit(loss, train, held, callback)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """The prediction for each row."""
        F = self._scores(X)
        return self.loss_.link(F)

    def staged_predict(self, X: ArrayLike) -> Iterator[Floats]:
        """The predictions after round 1, 2, …"""
        return (self.loss_.link(F) for F in self._staged_scores(X))


@dataclass(kw_only=True, eq=False, repr=False)
class GBMClassifier(GBM, Classifier):
    """Gradient boosting for classes. `GBM` lists the other parameters and the results.

    Args:
        loss: "log_loss", "exponential" (two classes only), or a `Loss`. Your own is given the
            labels 0 … K − 1, and its `link` must return probabilities.
        class_weight: How much each class's rows count: a dict by label, or "balanced" for weights
            that give every class the same total. It multiplies `sample_weight`, even on held-out
            rows.

    Attributes:
        classes_: The labels, sorted.
    """

    loss: str | Loss = "log_loss"
    class_weight: ClassWeight = None

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        sample_weight: ArrayLike | None = None,
        *,
        X_val: ArrayLike | None = None,
        y_val: ArrayLike | None = None,
        sample_weight_val: ArrayLike | None = None,
        callback: Callback | None = None,
    ) -> Self:
        """Fit the model, as `GBMRegressor.fit` does. The labels may be numbers or text."""
        train, classes = _inputs.labelled_data(self._read_for_fit(X), y, sample_weight)
        held = _inputs.held_out_data(train, X_val, y_val, sample_weight_val)
        if self._resuming() and classes.tolist() != (before := self.classes_.tolist()):
            raise ValueError(f"warm_start needs the classes {before}; got {classes.tolist()}.")
        loss = _losses.for_classes(self.loss, train.y, classes)
        weights = class_weights(self.class_weight, train.y, classes)
        self._fit(loss, weighted(train, weights), held and weighted(held, weights), callback)
        self.classes_ = classes
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        """The raw scores F: shape (n,) for two classes, and (n, K) for more."""
        return self._scores(X)

    def predict_proba(self, X: ArrayLike) -> Floats:
        """One probability per row and class, in the order of `classes_`."""
        return self._probabilities(self._scores(X))

    def staged_decision_function(self, X: ArrayLike) -> Iterator[Floats]:
        """The raw scores after round 1, 2, …"""
        return self._staged_scores(X)

    def staged_predict_proba(self, X: ArrayLike) -> Iterator[Floats]:
        """The probabilities after round 1, 2, …"""
        return map(self._probabilities, self._staged_scores(X))

    def staged_predict(self, X: ArrayLike) -> Iterator[Labels]:
        """The likeliest classes after round 1, 2, …"""
        return (self.classes_[p.argmax(axis=1)] for p in self.staged_predict_proba(X))

    def _least_weight(self, train: Data) -> float:
        if self.class_weight is None or self.second_order:
            return self.min_child_weight
        return max(self.min_child_weight, MIN_LEAF_WEIGHT * float(train.w.mean()))

    def _probabilities(self, F: Floats) -> Floats:
        p = self.loss_.link(F)
        return np.column_stack([1 - p, p]) if p.ndim == 1 else p
