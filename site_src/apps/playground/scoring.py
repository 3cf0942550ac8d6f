"""A model's score on the held-out rows, and how far chance could have moved it."""

import math
from typing import NamedTuple

import numpy as np

from site_src.apps.playground.patterns import Rows
from site_src.apps.playground.training import Fitted
from site_src.labs.kit import Num
from site_src.labs.parts.datasets import Floats


class Score(NamedTuple):
    """Accuracy or R², with a 95% interval."""

    value: float
    low: float
    high: float
    baseline: float  # That of the best constant for the training rows.

    @property
    def beats_baseline(self) -> bool:
        return self.low > max(self.baseline, 0)


class ClassScore(NamedTuple):
    recall: float
    precision: float
    auc: float


def score_of(fitted: Fitted) -> Score:
    problem, predicted = fitted.problem, fitted.held_out_predictions
    y = problem.y[problem.held_out]
    if problem.classes:
        right = (predicted == y).astype(float)
        baseline = float(np.mean(y == problem.class_sizes.argmax()))
        return Score(float(right.mean()), *accuracy_interval(right, problem.clusters), baseline)
    value, baseline = r_squared(y, predicted), r_squared(y, problem.y[problem.training].mean())
    if not np.ptp(y) or value == 1:
        return Score(value, value, value, baseline)
    return Score(value, *r_squared_interval(y, predicted, problem.clusters), baseline)


def as_score(fitted: Fitted, value: float, key: str) -> Num:
    """An accuracy is written as a percentage."""
    return Num(value, key, digits=1, percent=True) if fitted.problem.classes else Num(value, key)


def r_squared(y: Floats, predicted: Floats | float) -> float:
    error = np.mean((y - predicted) ** 2)
    return float(1 - error / y.var() if np.ptp(y) else error == 0)


def variance_of_sum(deviations: Floats, clusters: Rows) -> float:
    """The rows of a cluster are added up first, as they may all err the same way."""
    totals = np.bincount(clusters, deviations)
    return float((totals**2).sum() * len(totals) / max(len(totals) - 1, 1))


def accuracy_interval(right: Floats, clusters: Rows) -> tuple[float, float]:
    """Wilson's interval, for as many independent rows as would vary this much."""
    p, n, z = float(right.mean()), float(len(right)), 1.96
    if (count := int(clusters.max()) + 1) < n:
        variance = variance_of_sum((right - p) / n, clusters)
        n = min(n, p * (1 - p) / variance) if variance > 1e-15 else count
    middle, half = p + z * z / (2 * n), z * math.sqrt(p * (1 - p) / n + (z / (2 * n)) ** 2)
    return max((middle - half) / (1 + z * z / n), 0), min((middle + half) / (1 + z * z / n), 1)


def r_squared_interval(y: Floats, predicted: Floats, clusters: Rows) -> tuple[float, float]:
    """1 − R² is a ratio of two sums, and its logarithm is nearly normal (the delta method)."""
    errors, spread = (y - predicted) ** 2, (y - y.mean()) ** 2
    variance = variance_of_sum(errors / errors.sum() - spread / spread.sum(), clusters)
    t = 1.96 + 2.5 / max(int(clusters.max()), 1)  # Close to Student's t, from 5 clusters up.
    ratio, factor = float(errors.sum() / spread.sum()), math.exp(t * math.sqrt(variance))
    return 1 - ratio * factor, 1 - ratio / factor


def class_scores(fitted: Fitted) -> dict[int, ClassScore]:
    """For each class among the held-out rows, against all the others."""
    y, predicted = fitted.problem.y[fitted.problem.held_out], fitted.held_out_predictions
    scores = {}
    for k in np.unique(y).astype(int).tolist():
        actual, called = y == k, predicted == k
        found = (actual & called).sum()
        p = fitted.held_out_outputs[:, k]
        auc = area_under_roc(p[actual], p[~actual])
        scores[k] = ClassScore(found / actual.sum(), found / max(called.sum(), 1), auc)
    return scores


def area_under_roc(positives: Floats, negatives: Floats) -> float:
    """The AUC. A tie counts as half, and rounding keeps ties alike on every machine."""
    if not len(negatives):
        return math.nan
    ranked, p = np.sort(negatives.round(12)), positives.round(12)
    below = ranked.searchsorted(p, "left").mean() + ranked.searchsorted(p, "right").mean()
    return float(below / 2 / len(ranked))
