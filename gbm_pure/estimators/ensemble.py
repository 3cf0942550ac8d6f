"""What boosting and forests share: a sum over many trees."""

from collections.abc import Iterator, Sequence

import numpy as np

from gbm_pure._arrays import Floats
from gbm_pure._numerics import sum_by
from gbm_pure.lookup import find_leaves
from gbm_pure.tree import Tree


def add_up(start: Floats, trees: Sequence[Tree], outputs: Sequence[Floats], X: Floats) -> Floats:
    """For each row, `start` plus every tree's output at the row's leaf."""
    total = np.full((len(X), *start.shape), start)
    for rows, leaves in find_leaves(trees, X):
        for leaf, output in zip(leaves, outputs, strict=True):
            total[rows] += output[leaf]
    return total


def running_totals(
    start: Floats, trees: Sequence[Tree], outputs: Sequence[Floats], X: Floats
) -> Iterator[Floats]:
    """What `add_up` gives for the first 1, 2, … trees."""
    total, maybe_missing = start, bool(np.isnan(X).any())
    for tree, output in zip(trees, outputs, strict=True):
        total = total + output[tree.route(X, maybe_missing=maybe_missing)]
        yield total


def importances(trees: Sequence[Tree], n_columns: int) -> Floats:
    """Each column's share of all the gain. All are zero if no tree has a split."""
    column = np.concatenate([tree.feature for tree in trees])
    gain = sum_by(column, np.concatenate([tree.gain for tree in trees]), n_columns)
    return gain / gain.sum() if gain.any() else gain
