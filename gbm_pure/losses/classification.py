"""Losses for predicting a class. F is a score, and `link` turns it into a probability."""

from dataclasses import dataclass

import numpy as np

from gbm_pure import _checks
from gbm_pure._arrays import Floats, Ints
from gbm_pure._numerics import capped_exp, sigmoid, softplus
from gbm_pure.losses.base import Loss


@dataclass(frozen=True)
class LogLoss(Loss):
    """L = log(1 + e^(−yF)) for y = ±1; a label 0 is read as −1. F is the log-odds of +1."""

    default_step = "newton"
    steady = True

    def value(self, y: Floats, F: Floats) -> Floats:
        return softplus(-_signs(y) * F)

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        # y / (1 + e^(yF)). With 0/1 labels the same number is written y − p.
        y = _signs(y)
        return y * sigmoid(-y * F)

    def curvature(self, y: Floats, F: Floats) -> Floats:
        p = sigmoid(-np.abs(F))  # The smaller of p and 1 − p keeps its digits.
        return p * (1 - p)

    def link(self, F: Floats) -> Floats:
        return sigmoid(F)

    def best_constant(self, y: Floats, w: Floats) -> float:
        return _log_odds(y, w)

    def targets(self, y: Floats) -> Floats:
        return _checks.binary_labels(y)


@dataclass(frozen=True)
class Exponential(Loss):
    """L = e^(−yF) for y = ±1, the loss behind AdaBoost. F is half the log-odds of +1."""

    default_step = "newton"
    steady = True

    def value(self, y: Floats, F: Floats) -> Floats:
        return capped_exp(-_signs(y) * F)

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        return _signs(y) * self.value(y, F)

    def curvature(self, y: Floats, F: Floats) -> Floats:
        return self.value(y, F)

    def link(self, F: Floats) -> Floats:
        return sigmoid(2 * F)

    def best_constant(self, y: Floats, w: Floats) -> float:
        return _log_odds(y, w) / 2

    def targets(self, y: Floats) -> Floats:
        return _checks.binary_labels(y)


@dataclass(frozen=True)
class MultinomialLogLoss(Loss):
    """L = −log p_y, where p = softmax(F), for the labels y = 0 … K − 1.

    Each row has K scores, so F and r have shape (n, K) and each round grows K trees. The methods
    take y as `targets` returns it: one row of K indicators per label.

    Attributes:
        n_classes: K.
    """

    n_classes: int
    default_step = "newton"
    steady = True
    coupled = True

    def __post_init__(self) -> None:
        _checks.parameters(n_classes=self.n_classes)

    def value(self, y: Floats, F: Floats) -> Floats:
        return np.asarray(-(y * _log_softmax(F)).sum(axis=1))

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        return y - self.link(F)

    def curvature(self, y: Floats, F: Floats) -> Floats:
        # Friedman's K/(K − 1) allows for K scores having only K − 1 degrees of freedom.
        p = self.link(F)
        return p * (1 - p) * (self.n_classes / (self.n_classes - 1))

    def link(self, F: Floats) -> Floats:
        return np.exp(_log_softmax(F))

    def best_constant(self, y: Floats, w: Floats) -> Floats:
        log_share = np.log(np.maximum(np.average(y, axis=0, weights=w), _MIN_SHARE))
        return np.asarray(log_share - log_share.mean())

    def leaf_steps(self, y: Floats, F: Floats, w: Floats, leaf: Ints, size: int) -> Floats:
        return LogLoss().leaf_steps(y, _one_against_rest(F), w, leaf, size)

    def leaf_losses(self, y: Floats, F: Floats, w: Floats, leaf: Ints, move: Floats) -> Floats:
        return LogLoss().leaf_losses(y, _one_against_rest(F), w, leaf, move)

    def targets(self, y: Floats) -> Floats:
        return np.asfortranarray(np.eye(self.n_classes)[_checks.class_numbers(y, self.n_classes)])


def _log_softmax(F: Floats) -> Floats:
    F = np.asfortranarray(F)  # Stored class by class, sums across the classes are far faster.
    F = F - F.max(axis=1, keepdims=True)
    return np.asarray(F - np.log(np.exp(F).sum(axis=1, keepdims=True)))


def _one_against_rest(F: Floats) -> Floats:
    """Each class's log-odds. While only its score moves, the loss is log-loss on these."""
    log_p = _log_softmax(F)
    return log_p - np.log(np.maximum(-np.expm1(log_p), _MIN_SHARE))


_MIN_SHARE = float(np.finfo(np.float64).eps)
"""The share given to a class that has no rows, so that its score is finite."""


def _signs(y: Floats) -> Floats:
    return 2.0 * (y > 0) - 1.0


def _log_odds(y: Floats, w: Floats) -> float:
    p = np.clip(np.average(y > 0, weights=w), _MIN_SHARE, 1 - _MIN_SHARE)
    return float(np.log(p / (1 - p)))
