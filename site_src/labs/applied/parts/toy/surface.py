"""A model's scores on a fine grid over the unit line or the unit square.

Each leaf is a box that adds one number to the cells inside it. Marking only the corners of the
boxes and then taking running sums is far quicker than sending every cell through every tree.
"""

import itertools

import numpy as np

from gbm_pure import Tree
from site_src.labs.parts.datasets import Floats

CELLS = {1: 400, 2: 100}  # Along each side, by the number of features.


class Surface:
    """Takes every round's tree side by side, with each node's move ν·γ."""

    def __init__(self, trees: Tree, moves: Floats, F_0: float, dimensions: int) -> None:
        cells = CELLS[dimensions]
        # Just off the middle, so that no centre ties with a threshold between rounded points.
        self.centres = (np.arange(cells) + 0.499) / cells
        self._trees, self._moves, self._F_0 = trees, moves, F_0
        self._first_node = np.append(trees.start, len(moves))
        self._is_leaf = trees.left == np.arange(len(moves))
        # box[0, feature, node] is the node's first cell, and box[1, feature, node] its end.
        self._box = np.zeros((2, dimensions, len(moves)), np.intp)
        self._box[1] = cells
        level = trees.start
        for _ in range(trees.depth):
            parent = level[~self._is_leaf[level]]
            left, feature = trees.left[parent], trees.feature[parent]
            cut = np.searchsorted(self.centres, trees.threshold[parent], side="right")
            self._box[:, :, left] = self._box[:, :, left + 1] = self._box[:, :, parent]
            self._box[1, feature, left] = self._box[0, feature, left + 1] = cut
            level = np.append(left, left + 1)

    def scores(self, m: int) -> Floats:
        """F_m, indexed [x] or [x₂, x₁]."""
        return self._F_0 + self._add_up(self._moves, 0, m)

    def tree(self, m: int) -> Floats:
        """h_m, the raw output of round m's tree."""
        return self._add_up(self._trees.value, m - 1, m)

    def _add_up(self, values: Floats, after: int, through: int) -> Floats:
        nodes = np.arange(self._first_node[after], self._first_node[through])
        leaves = nodes[self._is_leaf[nodes]]
        box, dimensions = self._box[:, :, leaves], self._box.shape[1]
        total = np.zeros((len(self.centres) + 1,) * dimensions)
        for sides in itertools.product((0, 1), repeat=dimensions):
            corner = tuple(box[side, feature] for feature, side in enumerate(sides))
            np.add.at(total, corner, (-1) ** sum(sides) * values[leaves])
        for axis in range(dimensions):
            total = total.cumsum(axis)
        return total[(slice(-1),) * dimensions].T
