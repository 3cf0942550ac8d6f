"""Finding the leaves of many rows in many trees: `Tree.route`, made fast."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from gbm_pure._arrays import Codes, Floats
from gbm_pure.tree import Node, Tree

_MAX_NODES = 127
"""In a larger tree, following each row's path beats asking every question."""

_MIN_ROWS = 1500
"""Below this, the cost of a numpy call for each question outweighs the saving."""


def find_leaves(trees: Sequence[Tree], X: Floats) -> Iterator[tuple[slice, Iterator[Codes]]]:
    """Blocks of rows that fit in the processor's cache, each with its leaves in every tree."""
    small = all(
        len(tree.left) <= _MAX_NODES * tree.start.size and tree.depth <= _MAX_NODES
        for tree in trees
    )
    size = 32_768 if small else 4096
    for first in range(0, len(X), size):
        rows = slice(first, first + size)
        yield rows, _leaves(trees, X[rows], small)


def _leaves(trees: Sequence[Tree], X: Floats, small: bool) -> Iterator[Codes]:
    if small and len(X) >= _MIN_ROWS:
        columns = np.ascontiguousarray(X.T)
        return (_test_every_node(tree, columns) for tree in trees)
    maybe_missing = bool(np.isnan(X).any())
    return (tree.route(X, maybe_missing=maybe_missing) for tree in trees)


def _test_every_node(tree: Tree, columns: Floats) -> Codes:
    """Test every row at every node, and combine the answers from the leaves up.

    That is more work than following each row's path. But comparing a whole column and adding
    bytes are over ten times as fast as picking out a different cell for each row.
    """
    left, feature, threshold = tree.left.tolist(), tree.feature.tolist(), tree.threshold.tolist()
    byte = np.min_scalar_type(-len(left))

    def leaf_below(node: int) -> Any:  # A leaf's number, or an array with one for each row.
        if left[node] == node:
            return node
        x, low, high = columns[feature[node]], leaf_below(left[node]), leaf_below(left[node] + 1)
        if tree.codes and node in tree.codes:
            return _choose(Node(tree, node).question.answers(x), low, high, byte)
        # NaN fails every comparison, so ask the question whose "no" leads to its side.
        if tree.missing_left[node]:
            return _choose(x > threshold[node], high, low, byte)
        return _choose(x <= threshold[node], low, high, byte)

    leaves = np.empty((tree.start.size, columns.shape[1]), np.intp)
    for found, root in zip(leaves, tree.start.ravel().tolist(), strict=True):
        found[:] = leaf_below(root)
    return leaves.T if tree.start.ndim else leaves[0]


def _choose(answer: Any, yes: Any, no: Any, byte: np.dtype[Any]) -> Any:
    """`np.where(answer, yes, no)` by arithmetic, which avoids mispredicted branches."""
    chosen = answer.view(np.int8).astype(byte, copy=False)
    chosen *= yes - no
    chosen += no
    return chosen
