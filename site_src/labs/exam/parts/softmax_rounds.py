"""Boosting K classes with stumps on one feature, with the sums that a round takes on paper.

Classes count from 0 here. Arrays are indexed by row, then class.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import MultinomialLogLoss, Node, boost
from site_src.labs.parts.datasets import Floats


@dataclass(frozen=True)
class Leaf:
    G: float  # Σ r over the leaf's rows.
    H: float  # Σ p(1 − p).
    value: float  # (K − 1)/K × G/H, unless the engine halved a step that would raise the loss.
    halved: bool


@dataclass(frozen=True)
class ClassStump:
    threshold: float  # Infinite, with a single leaf, where no cut gains anything.
    leaves: list[Leaf]  # From left to right.
    fit: Floats  # The mean r of each row's leaf.


@dataclass(frozen=True)
class Round:
    F: Floats  # As the round begins.
    r: Floats
    stumps: list[ClassStump]  # One for each class.
    steps: Floats  # The value of each row's leaf, before ν.
    new_F: Floats

    @property
    def p(self) -> Floats:
        return softmax(self.F)

    @property
    def new_p(self) -> Floats:
        return softmax(self.new_F)


def softmax(F: Floats) -> Floats:
    return MultinomialLogLoss(F.shape[1]).link(F)


def softmax_rounds(x: ArrayLike, classes: ArrayLike, nu: float, rounds: int) -> Iterator[Round]:
    """Each score starts at the log of its class's share, so every class needs a row."""
    x, y = np.asarray(x, dtype=float), np.asarray(classes, dtype=np.intp)
    F = np.tile(np.log(np.bincount(y) / len(y)), (len(y), 1))
    loss = MultinomialLogLoss(F.shape[1])
    for stage in boost(x, y, loss, F=F, nu=nu, rounds=rounds, max_depth=1):
        p, fit = softmax(F), stage.tree.predict(x)
        stumps = [
            ClassStump(root.threshold, leaves(root, x, stage.r, p, k, stage.gamma), fit[:, k])
            for k, root in enumerate(stage.tree.roots)
        ]
        yield Round(F, stage.r, stumps, stage.step(x), stage.F)
        F = stage.F


def leaves(root: Node, x: Floats, r: Floats, p: Floats, k: int, gamma: Floats) -> list[Leaf]:
    K, found = p.shape[1], []
    for node in (node for node in root.walk() if node.is_leaf):
        rows, value = node.contains(x), gamma[node.index]
        G, H = r[rows, k].sum(), (p * (1 - p))[rows, k].sum()
        newton = np.isclose(value * H, (K - 1) / K * G, rtol=1e-9, atol=1e-12)
        found.append(Leaf(G, H, value, halved=not newton))
    return found
