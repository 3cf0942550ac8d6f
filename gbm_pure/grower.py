"""Growing a tree by least squares, one level at a time."""

from dataclasses import dataclass
from typing import Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Bools, Codes, Floats, Ints
from gbm_pure._numerics import TOLERANCE, sum_by
from gbm_pure._table import read_table
from gbm_pure.joining import side_by_side
from gbm_pure.pruning import best_first, prune
from gbm_pure.questions import lists_low_side
from gbm_pure.splits.chance import find_corrections
from gbm_pure.splits.choosing import BestCut, SplitFinder
from gbm_pure.splits.columns import recode
from gbm_pure.splits.cuts import Criterion, Level
from gbm_pure.splits.histogram import HistogramSearch
from gbm_pure.splits.plain import PlainSearch
from gbm_pure.splits.routing import ALL_CODES, STAY, send_down
from gbm_pure.splits.sample import Sample, make_sample, usable_curvature
from gbm_pure.splits.sorted import SortedSearch
from gbm_pure.tree import Tree

MaxFeatures = int | float | Literal["sqrt", "log2"] | None


class TreeOptions(TypedDict, total=False):
    """The keywords of `boost` that shape each tree.

    Attributes:
        max_depth: The most splits on a path from root to leaf (3). `None` is no limit.
        max_leaf_nodes: Grow leaf-wise, always splitting the leaf that gains most, up to this many
            leaves. `max_depth` still holds. `None` (the default) grows level by level.
        min_samples_split: The fewest rows that a node needs to be split (2), or a share of all.
        min_samples_leaf: The fewest rows in a leaf (1).
        max_features: How many features, drawn afresh at each node, a split may choose from: a
            count, a share, "sqrt", "log2", or `None` for all (the default).
        max_bins: Cut only between this many bins per feature, up to 255. `None` (the default)
            tries every threshold.
        reg_lambda: XGBoost's λ (0). It is added to each leaf's weight, pulling its value to 0.
        min_gain: XGBoost's `gamma` (0). Splits that gain less are pruned, from the leaves up.
        min_child_weight: The least weight in a leaf (0). With `second_order`, the least curvature.
        search: "sorted" (the default), or "plain" to take the same cuts from `candidate_splits`.
    """

    max_depth: int | None
    max_leaf_nodes: int | None
    min_samples_split: int | float
    min_samples_leaf: int
    max_features: MaxFeatures
    max_bins: int | None
    reg_lambda: float
    min_gain: float
    min_child_weight: float
    search: Literal["sorted", "plain"]


@dataclass(slots=True)
class _Node:
    """A node of the growing tree. It starts as a leaf, which points to itself."""

    G: float
    W: float
    n: int
    left: int
    column: int = 0
    last_code: int = ALL_CODES  # The highest code that goes left
    threshold: float = np.inf
    gain: float = 0.0
    missing_left: bool = True
    listed: tuple[int, ...] = ()  # The codes that go left, if it tests categories


class Grower:
    """Grows one tree after another on the same X, which it prepares once.

    It takes the `TreeOptions`. It needs y only for the correction in `splits/chance.py`.
    """

    def __init__(
        self,
        X: ArrayLike,
        weights: Floats,
        rng: np.random.Generator,
        *,
        y: Floats | None = None,
        max_depth: int | None = 3,
        max_leaf_nodes: int | None = None,
        min_samples_split: float = 2,
        min_samples_leaf: int = 1,
        max_features: MaxFeatures = None,
        max_bins: int | None = None,
        reg_lambda: float = 0.0,
        min_gain: float = 0.0,
        min_child_weight: float = 0.0,
        search: Literal["sorted", "plain"] = "sorted",
    ) -> None:
        X = read_table(X)
        self.X, self.schema, self.rng = X.values, X.schema, rng
        self.max_depth, self.max_leaf_nodes, self.min_gain = max_depth, max_leaf_nodes, min_gain
        self.min_samples_split = _checks.row_count(min_samples_split, len(X))
        self.n_drawn = _checks.feature_count(max_features, X.schema.width)
        self.criterion = Criterion(min_samples_leaf, min_child_weight, reg_lambda)
        self.columns = recode(X, weights, max_bins)
        self.has_missing = bool(self.columns.missing_first.any())
        fast = SortedSearch if max_bins is None else HistogramSearch
        self.finder = SplitFinder(
            X,
            self.columns,
            PlainSearch if search == "plain" else fast,
            find_corrections(X, y, weights),
            self.criterion,
            self._draw_features if self.n_drawn < X.schema.width else None,
        )

    def fit(self, r: Floats, w: Floats, curvature: Floats | None = None) -> tuple[Tree, Ints]:
        """The tree that best fits r under the row weights w, and the leaf of every row."""
        if r.ndim == 2:  # One tree per class.
            curvatures = [None] * r.shape[1] if curvature is None else curvature.T
            grown = [self.fit(r_k, w, c_k) for r_k, c_k in zip(r.T, curvatures, strict=True)]
            tree = side_by_side([tree for tree, _ in grown])
            return tree, np.array([leaf for _, leaf in grown]).T + tree.start

        _checks.residuals(r, w)
        lam = self.criterion.reg_lambda
        if curvature is not None:
            curvature = usable_curvature(curvature, r, w, lam + self.criterion.min_child_weight)
        sample = make_sample(r, w, curvature, lam)
        nodes, leaf, depth = self._grow(sample, must_gain=curvature is not None or lam > 0)
        tree = self._assemble(nodes, depth)
        if self.has_missing:
            self._learn_missing_sides(tree, nodes, sample, leaf)
        if self.min_gain or self.max_leaf_nodes:
            tree, merged_into = prune(tree, self.min_gain, self.max_leaf_nodes)
            leaf = merged_into[leaf]
        if sample.rows is not None:
            leaf = tree.route(self.X)
        return tree, leaf

    def _grow(self, sample: Sample, must_gain: bool) -> tuple[list[_Node], Ints, int]:
        """The nodes, each row's leaf, and the depth."""
        n = len(sample.g)
        weight = n if sample.w is None else float(sample.w.sum())
        nodes = [_Node(float(sample.g.sum()), weight, n, left=0)]
        node_of_row: Codes = np.zeros(n, np.uint8)
        first, depth = 0, 0
        parents: list[int] = []
        while depth != self.max_depth:
            G, W, sizes = zip(*[(node.G, node.W, node.n) for node in nodes[first:]], strict=True)
            sums = np.array(G), np.array(W, float), np.array(sizes)
            level = Level(node_of_row, first, len(nodes), *sums, parents)
            chosen = self._choose(nodes, level, sample, must_gain)
            if not chosen:
                break
            rules, listed = [STAY] * (level.end - first), {}
            for index, best in chosen.items():
                node = nodes[index]
                self._split(node, best, nodes)
                rules[index - first] = node.left - index, node.column, node.last_code
                if node.listed:
                    listed[index] = node.listed
            node_of_row = send_down(level, rules, listed, self.columns.codes, sample.rows)
            parents, first, depth = [index - first for index in chosen], level.end, depth + 1
        return nodes, node_of_row.astype(np.intp), depth

    def _choose(
        self, nodes: list[_Node], level: Level, sample: Sample, must_gain: bool
    ) -> dict[int, BestCut]:
        """The nodes of the level that are worth splitting, each with its best cut."""
        chosen, gains, impure = {}, {}, None
        for index, best in self.finder.best_cuts(sample, level):
            node = nodes[index]
            if node.n < self.min_samples_split:
                continue
            gains[index] = best[1] - self.criterion.penalty(node.G, node.W)
            if gains[index] <= sample.tolerance**2:
                # As in XOR, a split with no gain may lead to a good one, unless the node is pure.
                # XGBoost refuses such a split, so second-order trees do too.
                if must_gain:
                    continue
                impure = impure or _impure(sample, level)
                if not impure[index - level.first]:
                    continue
            chosen[index] = best
        if self.max_leaf_nodes:
            reached = _leaf_wise_nodes({i: gains[i] for i in chosen}, nodes, self.max_leaf_nodes)
            return {index: best for index, best in chosen.items() if index in reached}
        return chosen

    def _split(self, node: _Node, best: BestCut, nodes: list[_Node]) -> None:
        """Give the node its question, and add its children to `nodes`."""
        node.column, score, cuts, column, cut = best
        node.left, node.gain = len(nodes), score - self.criterion.penalty(node.G, node.W)
        G, W, n = cuts.left_of(column, cut)
        below, above = cuts.sides(column, cut)
        if isinstance(below, int):
            node.last_code = below
            node.threshold = self.columns.threshold(node.column, below, above)
            node.missing_left = 2 * W >= node.W * (1 - TOLERANCE)  # To the larger child.
        else:
            if not lists_low_side((G, W), (node.G - G, node.W - W)):
                G, W, n, below = node.G - G, node.W - W, node.n - n, above
            node.last_code, node.threshold, node.missing_left = -1, np.nan, False
            node.listed = tuple(sorted(below.tolist()))
        nodes.append(_Node(G, W, n, node.left))
        nodes.append(_Node(node.G - G, node.W - W, node.n - n, node.left + 1))

    def _draw_features(self, can_split: Bools) -> Bools:
        """For each node, the columns of `max_features` random features that can split it."""
        feature = self.columns.feature
        usable = np.logical_or.reduceat(can_split, np.flatnonzero(~self.columns.missing_first))
        random_key = self.rng.random(usable.shape) + ~usable
        return np.asarray(random_key <= np.sort(random_key, axis=0)[self.n_drawn - 1])[feature]

    def _assemble(self, nodes: list[_Node], depth: int) -> Tree:
        return Tree(
            feature=self.columns.feature[[node.column for node in nodes]],
            threshold=np.array([node.threshold for node in nodes]),
            missing_left=np.array([node.missing_left for node in nodes]),
            left=np.array([node.left for node in nodes]),
            value=np.array([node.G / (node.W + self.criterion.reg_lambda) for node in nodes]),
            n_rows=np.array([node.n for node in nodes]),
            gain=np.array([node.gain for node in nodes]),
            depth=depth,
            start=np.array(0),
            codes={index: node.listed for index, node in enumerate(nodes) if node.listed},
            schema=self.schema,
        )

    def _learn_missing_sides(
        self, tree: Tree, nodes: list[_Node], sample: Sample, leaf: Ints
    ) -> None:
        """Where a split met missing values, record the side that it sent them to."""
        rows = np.arange(len(leaf)) if sample.rows is None else sample.rows
        missing_first = self.columns.missing_first[[node.column for node in nodes]]
        parent = np.append(0, np.flatnonzero(tree.left != np.arange(len(nodes))).repeat(2))
        node = leaf
        for _ in range(tree.depth):
            node = parent[node]
            met = node[np.isnan(self.X[rows, tree.feature[node]])]
            tree.missing_left[met] = missing_first[met]


def _leaf_wise_nodes(new_gains: dict[int, float], nodes: list[_Node], n_leaves: int) -> set[int]:
    """The nodes that leaf-wise growth would split if the tree went no deeper.

    A deeper split can only displace one of these, so the rest need never be made. Those that are
    displaced later are pruned. The tree is the leaf-wise one, for one search per level.
    """
    gain = {index: node.gain for index, node in enumerate(nodes) if node.left != index}
    return best_first(gain | new_gains, [node.left for node in nodes], n_leaves)


def _impure(sample: Sample, level: Level) -> list[bool]:
    """For each node of the level, whether its rows' r differ by more than rounding."""
    node, any_r = level.node.astype(np.intp), np.zeros(level.end)
    any_r[node] = sample.r
    squares = (sample.r - any_r[node]) ** 2 * (1 if sample.w is None else sample.w)
    return list(sum_by(node, squares, level.end)[level.first :] > sample.tolerance**2)
