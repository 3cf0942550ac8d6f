"""Exact Shapley values of a sum of trees: each column's fair share of a prediction.

The worth of a set of columns is the prediction when only those are known: at a split on any other,
a row goes both ways, in the shares that the training rows did. A leaf of value v adds to it

    v × Π over the columns j on the leaf's path of (o_j if j is known, otherwise z_j),

where o_j is 1 if the row passes the path's tests on j, and z_j the share of training rows that do.
To average over all orders of learning the columns, let each be learnt at a random time from 0 to 1.
When i's time t comes, each other column is known with chance t, so i's share of the leaf is

    v × (o_i − z_i) × ∫ Π over j ≠ i of (t o_j + (1 − t) z_j) dt.

That is the integral of a polynomial, which a few Gauss–Legendre points give exactly.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from gbm_pure._arrays import Bools, Floats
from gbm_pure.tree import Node, Tree

Path = dict[int, tuple[float, Bools]]
"""z and, for each row, o, by column."""

_CHUNK = 4096
"""Rows are explained this many at a time, which bounds the memory needed."""


def shapley_values(
    F_0: Floats, trees: list[Tree], outputs: list[Floats], weights: list[Floats], X: Floats
) -> Floats:
    """For each row and score, every column's share, and last the worth of knowing nothing.

    For each tree, `outputs` has what its leaves add to F, and `weights` their training weight.
    """
    shares = np.zeros((F_0.size, X.shape[1] + 1, len(X)))
    shares[:, -1] = F_0.reshape(-1, 1)
    for first in range(0, len(X), _CHUNK):
        rows = slice(first, first + _CHUNK)
        for tree, output, weight in zip(trees, outputs, weights, strict=True):
            _add_shares(shares[..., rows], tree, output, weight, X[rows])
    by_row = shares.transpose(2, 0, 1)
    return np.ascontiguousarray(by_row if F_0.ndim else by_row[:, 0])


def _add_shares(shares: Floats, tree: Tree, output: Floats, weight: Floats, X: Floats) -> None:
    weight = _with_inner_nodes(tree, weight)
    for root, share in zip(tree.roots, shares, strict=True):
        for leaf, path in _paths(root, weight, X):
            z = np.array([z for z, _ in path.values()])[:, None]
            share[-1] += output[leaf] * z.prod()
            if path:
                gap = np.array([o for _, o in path.values()]) - z
                t, dt = _quadrature(len(path))
                factors = z + t * gap  # (points, columns, rows)
                others = dt * factors.prod(axis=1, keepdims=True) / factors
                share[list(path)] += output[leaf] * gap * others.sum(axis=0)


def _paths(root: Node, weight: Floats, X: Floats) -> Iterator[tuple[int, Path]]:
    """Each leaf's index, with the tests on the way to it gathered by column."""
    waiting: list[tuple[Node, Path]] = [(root, {})]
    while waiting:
        node, path = waiting.pop()
        if node.is_leaf:
            yield node.index, path
            continue
        column = node.feature
        left = node.question.answers(X[:, column])
        z, o = path.get(column, (1.0, True))
        for child, goes in (node.left, left), (node.right, ~left):
            passing = z * weight[child.index] / weight[node.index], o & goes
            waiting.append((child, path | {column: passing}))


def _with_inner_nodes(tree: Tree, leaf_weight: Floats) -> Floats:
    weight = leaf_weight.astype(np.float64)
    for node in reversed([node for root in tree.roots for node in root.walk()]):
        if not node.is_leaf:
            weight[node.index] = weight[node.left.index] + weight[node.right.index]
    return weight


@cache
def _quadrature(n_columns: int) -> tuple[Floats, Floats]:
    """Places and weights that integrate a polynomial of degree n_columns − 1 over 0 … 1."""
    t, dt = np.polynomial.legendre.leggauss((n_columns + 1) // 2)
    return (t[:, None, None] + 1) / 2, dt[:, None, None] / 2
