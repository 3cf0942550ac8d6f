"""A regression tree, grown as you would by hand: try every split, keep the best, and repeat.

It gives the same `Tree` as `grower.py`, which is far faster and is tested against it. So these few
lines are the whole of `GBMRegressor`:

    F = loss.initial(y)
    for _ in range(100):
        tree = textbook.grow(X, loss.pseudo_residual(y, F), depth=3)
        leaf = tree.apply(X)
        F = F + 0.1 * loss.steps(y, F, np.ones(len(y)), tree.value, leaf, nu=0.1)[leaf]

Only the correction in `splits/chance.py`, for columns of over 8 categories, is left out.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Floats
from gbm_pure._table import CategoricalFeatures, Table, read_table
from gbm_pure.joining import fork, leaf
from gbm_pure.questions import Question, questions
from gbm_pure.tree import Tree


@dataclass(frozen=True, kw_only=True)
class Candidate(Question):
    """One way to split a node: a `Question`, and its score.

    Attributes:
        sse: The sum of squared errors left over when each side predicts its mean. Lowest wins.
        left_value: The mean on the left.
        right_value: The mean on the right.
        n_left: The number of rows on the left.
        n_right: The number of rows on the right.
    """

    sse: float
    left_value: float
    right_value: float
    n_left: int
    n_right: int


def candidate_splits(
    X: ArrayLike,
    r: ArrayLike,
    weights: ArrayLike | None = None,
    categorical_features: CategoricalFeatures = None,
) -> list[Candidate]:
    """Every split of these rows with its score, ordered by feature and then by threshold.

    Categories are cut in order of their mean r. For a node below the root, pass only its rows:
    `rows = node.contains(X)`. If their categories could pass for numbers, name the column in
    `categorical_features`.
    """
    X = read_table(X, categorical_features)
    _, r, w = _checks.data(X, r, weights)
    X, r, w = X[w > 0], r[w > 0], w[w > 0]
    found = []
    for question in questions(X, r, w):
        left = question.goes_left(X)
        right = ~left
        found.append(
            Candidate(
                **vars(question),
                sse=sse(r[left], w[left]) + sse(r[right], w[right]),
                left_value=mean(r[left], w[left]),
                right_value=mean(r[right], w[right]),
                n_left=int(left.sum()),
                n_right=int(right.sum()),
            )
        )
    return found


def mean(r: Floats, w: Floats | None = None) -> float:
    """What a leaf with these rows predicts."""
    return float(r.mean() if w is None else (w * r).sum() / w.sum())


def sse(r: Floats, w: Floats | None = None) -> float:
    """The sum of squared errors that is left when a leaf predicts its mean."""
    return float(np.sum((1 if w is None else w) * (r - mean(r, w)) ** 2))


def grow(X: ArrayLike, r: ArrayLike, depth: int) -> Tree:
    """The tree of at most this depth that fits r. X may hold text and missing values."""
    X = read_table(X)
    return replace(_grow(X, _checks.column(r, "r", len(X)), depth), schema=X.schema)


# --8<-- [start:grow]
def _grow(X: Table, r: Floats, depth: int) -> Tree:
    rounding = 1e-12 * np.sum(r**2)
    if depth == 0 or sse(r) <= rounding:
        return leaf(mean(r), len(r))

    # 1. List the cuts, and 2. score each.
    cuts = candidate_splits(X, r)
    if not cuts:  # All the rows have the same X.
        return leaf(mean(r), len(r))

    # 3. Take the best. The first wins a tie.
    least = min(cut.sse for cut in cuts)
    best = next(c for c in cuts if c.sse <= least + rounding)

    # Repeat inside each side.
    left = best.goes_left(X)
    low = _grow(X[left], r[left], depth - 1)
    high = _grow(X[~left], r[~left], depth - 1)
    return fork(best, low, high, gain=sse(r) - least)
    # --8<-- [end:grow]
