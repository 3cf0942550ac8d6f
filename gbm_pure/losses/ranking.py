"""A loss for putting rows in order, such as the results of a search."""

from copy import copy

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Floats, Ints
from gbm_pure._numerics import minimise_convex, safe_divide, sigmoid, softplus, sum_by
from gbm_pure.losses.base import Loss

_MAX_PAIRS = 20_000_000


class PairwiseRanking(Loss):
    """L = Σ log(1 + e^−(F_i − F_j)) over the pairs of one query with y_i > y_j (RankNet).

    Only the order of the scores within a query matters. A pair counts by the product of its
    two rows' weights, and each row's `value` is half the loss of its pairs. All pairs are kept in
    memory, so there may be at most 20 million. An estimator with this loss cannot stop early.

    Args:
        groups: The query that each row belongs to. The loss serves those rows alone, so make
            a second one to score held-out queries.
    """

    default_step = "newton"
    steady = True
    coupled = True

    def __init__(self, groups: ArrayLike) -> None:
        self.groups = _checks.query_groups(groups)
        sizes = np.bincount(self.groups)
        if np.sum(sizes * (sizes - 1.0) / 2) > _MAX_PAIRS:
            raise ValueError(f"The queries hold over {_MAX_PAIRS:,} pairs: use smaller groups.")
        # With the rows sorted by query, each one pairs with those after it in its query.
        order = np.argsort(self.groups, kind="stable")
        later = sizes.cumsum().repeat(sizes) - np.arange(len(order)) - 1
        first = np.arange(len(order)).repeat(later)
        second = first + 1 + np.arange(len(first)) - (later.cumsum() - later).repeat(later)
        self._a, self._b = order[first], order[second]
        self._w = np.ones(len(order))

    def value(self, y: Floats, F: Floats) -> Floats:
        better, worse = self._pairs(y)
        half = softplus(F[worse] - F[better]) / 2
        return self._per_row(better, worse, half, half)

    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        better, worse = self._pairs(y)
        p_swap = sigmoid(F[worse] - F[better])  # How likely the model is to swap the pair.
        return self._per_row(better, worse, p_swap, -p_swap)

    def curvature(self, y: Floats, F: Floats) -> Floats:
        better, worse = self._pairs(y)
        p = sigmoid(-np.abs(F[worse] - F[better]))
        return self._per_row(better, worse, p * (1 - p), p * (1 - p))

    def best_constant(self, y: Floats, w: Floats) -> float:
        return 0.0  # Adding a constant changes no order.

    def leaf_steps(self, y: Floats, F: Floats, w: Floats, leaf: Ints, size: int) -> Floats:
        up, down, margin, weight = self._across_leaves(y, F, w, leaf)

        def negative_gradient(gamma: Floats) -> Floats:
            raised = sum_by(up, weight * sigmoid(-margin - gamma[up]), size)
            return raised - sum_by(down, weight * sigmoid(gamma[down] - margin), size)

        return minimise_convex(negative_gradient, size)

    def leaf_losses(self, y: Floats, F: Floats, w: Floats, leaf: Ints, move: Floats) -> Floats:
        up, down, margin, weight = self._across_leaves(y, F, w, leaf)
        as_better = sum_by(up, weight * softplus(-margin - move[up]), len(move))
        return as_better + sum_by(down, weight * softplus(move[down] - margin), len(move))

    def mean(self, y: Floats, F: Floats, w: Floats | None = None) -> float:
        """The weighted mean loss of a pair."""
        better, worse = self._pairs(y)
        weight = np.ones(len(better)) if w is None else w[better] * w[worse]
        return float(safe_divide(np.sum(weight * softplus(F[worse] - F[better])), weight.sum()))

    def adapt(self, y: Floats, F: Floats, w: Floats) -> Loss:
        # A row's gradient depends on its partners' weights, which subsampling changes.
        weighted = copy(self)
        weighted._w = w
        return weighted

    def targets(self, y: Floats) -> Floats:
        if len(y) != len(self.groups):
            raise ValueError(f"groups has {len(self.groups)} rows, but y has {len(y)}.")
        return y

    def _pairs(self, y: Floats) -> tuple[Ints, Ints]:
        """The better and the worse row of every pair that is not a tie."""
        a, b = self._a, self._b
        wins, loses = y[a] > y[b], y[a] < y[b]
        return np.append(a[wins], b[loses]), np.append(b[wins], a[loses])

    def _per_row(self, better: Ints, worse: Ints, to_better: Floats, to_worse: Floats) -> Floats:
        w = self._w
        return sum_by(better, w[worse] * to_better, len(w)) + sum_by(
            worse, w[better] * to_worse, len(w)
        )

    def _across_leaves(
        self, y: Floats, F: Floats, w: Floats, leaf: Ints
    ) -> tuple[Ints, Ints, Floats, Floats]:
        """Each pair's two leaves, margin and weight. Within one leaf no step changes a pair."""
        better, worse = self._pairs(y)
        weight = w[better] * w[worse] * (leaf[better] != leaf[worse])
        return leaf[better], leaf[worse], F[better] - F[worse], weight
