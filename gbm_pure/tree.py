"""A fitted regression tree: how it is stored, how it predicts and how it prints."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Bools, Floats, Ints
from gbm_pure._numerics import CodeSets
from gbm_pure._printing import lines
from gbm_pure._table import Schema
from gbm_pure.questions import Question


@dataclass(frozen=True, eq=False)
class Tree:
    """A binary tree, as one array per property with one entry per node. Node 0 is the root.

    Walk it from `root`, or print it. A round of K-class boosting grows K trees, which are kept
    as one `Tree` with K `roots`; it gives K answers per row.

    Attributes:
        feature: The column that a node tests.
        threshold: A row with x ≤ threshold goes left. It is NaN where a node tests categories.
        missing_left: Whether a row with x = NaN goes left.
        left: The left child, whose sibling is the next node. A leaf points to itself.
        value: What the node predicts: the mean of what was fitted, over its rows.
        n_rows: How many training rows reached the node.
        gain: How far the node's split lowered the sum of squared errors.
        depth: The number of splits on the longest path.
        start: The index of the root, or an array of K of them.
        gamma: In a fitted GBM's `trees_`, each leaf's step γ, which is printed in place of its
            `value`. A row's score is F_0 plus ν times the sum of its printed leaves.
        codes: For each node that tests categories, the `codes` of its `Question`.
        schema: The columns that the tree was fitted to, with their names and categories.
    """

    feature: Ints
    threshold: Floats
    missing_left: Bools
    left: Ints
    value: Floats
    n_rows: Ints
    gain: Floats
    depth: int
    start: Ints
    gamma: Floats | None = None
    codes: Mapping[int, tuple[int, ...]] | None = None
    schema: Schema | None = None

    @property
    def root(self) -> "Node":
        """The node that every row starts from."""
        return Node(self, 0)

    @property
    def roots(self) -> list["Node"]:
        """One root per class in K-class boosting; otherwise just `root`."""
        return [Node(self, int(index)) for index in self.start.flat]

    def nodes(self) -> list["Node"]:
        """Every node, level by level from the root."""
        return [Node(self, index) for index in range(len(self.value))]

    def leaves(self) -> list["Node"]:
        """The leaves, from left to right."""
        return [node for root in self.roots for node in root.walk() if node.is_leaf]

    def apply(self, X: ArrayLike) -> Ints:
        """The index of the leaf that each row of X lands in."""
        if self.schema:
            X = self.schema.read(X, "the tree")
        return self.route(_checks.features(X, at_least=int(self.feature.max()) + 1))

    def route(self, X: Floats, *, maybe_missing: bool = True) -> Ints:
        """`apply` for a table of numbers and codes. All rows step down together."""
        cells = X.ravel()
        row_start = np.arange(0, X.size, X.shape[1])
        node = self.start[..., None]
        listed = CodeSets(self.codes) if self.codes else None
        for _ in range(max(self.depth, 1)):
            x = cells[self.feature[node] + row_start]
            goes_right = x > self.threshold[node]
            if maybe_missing:
                goes_right |= np.isnan(x) & ~self.missing_left[node]
            if listed:
                tests_categories = np.isnan(self.threshold)[node]
                found = listed.contains(node, np.where(tests_categories, x, -1))
                goes_right |= tests_categories & (found == self.missing_left[node])
            node = self.left[node] + goes_right
        return node.T

    def predict(self, X: ArrayLike) -> Floats:
        """h(x) for each row of X: the value of its leaf."""
        return self.value[self.apply(X)]

    def to_text(self, feature_names: Sequence[str] | None = None) -> str:
        """The tree as nested if/else lines. `print(tree)` shows the same."""
        return "\n\n".join("\n".join(lines(root, feature_names)) for root in self.roots)

    def __str__(self) -> str:
        return self.to_text()


@dataclass(frozen=True)
class Node:
    """One node of a `Tree`, in plain Python numbers, for walking and drawing.

    Attributes:
        tree: The tree that it belongs to.
        index: Its place in the tree's arrays, and in a stage's `gamma`.
    """

    tree: Tree
    index: int

    @property
    def is_leaf(self) -> bool:
        """Whether the node has no children."""
        return bool(self.tree.left[self.index] == self.index)

    @property
    def feature(self) -> int:
        """The column that the node tests."""
        return int(self.tree.feature[self.index])

    @property
    def threshold(self) -> float:
        """A row with x ≤ threshold goes left."""
        return float(self.tree.threshold[self.index])

    @property
    def missing_left(self) -> bool:
        """Whether a row with x = NaN goes left."""
        return bool(self.tree.missing_left[self.index])

    @property
    def question(self) -> Question:
        """What the node asks. It prints as `area <= 75` or `city in {Agra, Pune}`."""
        tree = self.tree
        return Question(
            feature=self.feature,
            threshold=np.inf if np.isnan(self.threshold) else self.threshold,
            missing_left=self.missing_left,
            codes=tree.codes.get(self.index) if tree.codes else None,
            schema=tree.schema or Schema(int(tree.feature.max()) + 1, None, {}),
        )

    @property
    def value(self) -> float:
        """The mean of what the tree was fitted to, over this node's rows."""
        return float(self.tree.value[self.index])

    @property
    def n_rows(self) -> int:
        """How many training rows reached the node."""
        return int(self.tree.n_rows[self.index])

    @property
    def gain(self) -> float:
        """How far the node's split lowered the sum of squared errors."""
        return float(self.tree.gain[self.index])

    @property
    def left(self) -> "Node":
        """The child for the answer yes."""
        if self.is_leaf:
            raise ValueError("A leaf has no children.")
        return Node(self.tree, int(self.tree.left[self.index]))

    @property
    def right(self) -> "Node":
        """The child for the answer no."""
        return Node(self.tree, self.left.index + 1)

    def walk(self) -> Iterator["Node"]:
        """This node and all below it: parents first, left before right."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            if not node.is_leaf:
                waiting += [node.right, node.left]

    def contains(self, X: ArrayLike) -> Bools:
        """Which rows of X pass through this node."""
        below = np.isin(self.tree.apply(X), [node.index for node in self.walk()])
        return np.asarray(below.any(axis=tuple(range(1, below.ndim))))
