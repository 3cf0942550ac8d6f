"""Scores for a yes-or-no target, where y is 1 or 0."""

import numpy as np

from site_src.labs.parts.datasets import Floats


def auc(y: Floats, scores: Floats) -> float:
    """The chance that a random yes scores above a random no. A tie counts as half."""
    no, yes = np.sort(scores[y == 0]), scores[y == 1]
    beaten = np.searchsorted(no, yes, "left") + np.searchsorted(no, yes, "right")
    return float(beaten.mean() / (2 * len(no)))


def log_loss(y: Floats, F: Floats) -> float:
    """The mean log-loss of the log-odds F."""
    return float(np.mean(np.logaddexp(0, F) - y * F))
