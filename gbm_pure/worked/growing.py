"""Growing a tree by trying every split of every node, and keeping what was tried."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure._arrays import Bools, Labels
from gbm_pure._numerics import TOLERANCE
from gbm_pure._table import Schema
from gbm_pure.worked.measures import Similarity
from gbm_pure.worked.splitting import Imposed, Splitter, WorkedSplit, branch_taken

Path = tuple[int, ...]
Stop = Literal["pure", "alike", "depth", "leaves", "cover", "no_gain", "imposed"]


@dataclass(eq=False)
class WorkedNode:
    """A node of a tree that keeps its working. It prints as the tree from here down.

    Attributes:
        path: The branches that lead to it: `()` for the root, `(0,)` for its yes side, and so on.
        rows: Which rows of the table reach it.
        score: Their impurity, sum of squared errors or similarity score.
        value: What it predicts as a leaf: a class, a mean, or a boosting step.
        schema: The columns of the table.
        candidates: The splits that were tried, ordered by column.
        barred: Those that were not, because a branch would weigh less than `min_child_weight`.
        best: The candidates that tie for the highest gain.
        split: The one that was taken, if any was.
        children: One for each of its branches.
        imposed: Whether `splits` decided this node.
        pruned: Whether its split was removed again, for gaining less than `min_gain`.
        stopped: Why it has no split: it is "pure", its rows' X are "alike", the limit on "depth" or
            "leaves" was reached, every split lacks "cover" or has "no_gain", or it was "imposed".
    """

    path: Path
    rows: Bools
    score: float
    value: Any
    schema: Schema
    candidates: list[WorkedSplit] = field(default_factory=list)
    barred: list[WorkedSplit] = field(default_factory=list)
    best: list[WorkedSplit] = field(default_factory=list)
    split: WorkedSplit | None = None
    children: list["WorkedNode"] = field(default_factory=list)
    imposed: bool = False
    pruned: bool = False
    stopped: Stop | None = None

    @property
    def is_leaf(self) -> bool:
        """Whether rows end here."""
        return self.pruned or not self.children

    def walk(self) -> Iterator["WorkedNode"]:
        """This node and all that were grown below it, pruned or not. Parents come first."""
        yield self
        for child in self.children:
            yield from child.walk()

    def leaves(self) -> list["WorkedNode"]:
        """From left to right."""
        return [self] if self.is_leaf else [leaf for c in self.children for leaf in c.leaves()]

    def apply(self, X: ArrayLike) -> list["WorkedNode"]:
        """Where each row of X ends: in a leaf, or at a node with no branch for its category."""
        X = self.schema.read(X)
        if self.is_leaf or not self.split:
            return [self] * len(X)
        ends = [*(child.apply(X) for child in self.children), [self] * len(X)]
        return [ends[branch][i] for i, branch in enumerate(branch_taken(self.split.questions, X))]

    def predict(self, X: ArrayLike) -> Labels:
        """The `value` for each row of X."""
        return np.array([node.value for node in self.apply(X)])

    def __str__(self) -> str:
        if self.is_leaf or not self.split:
            return f"{self.value:.6g}" if isinstance(self.value, float) else str(self.value)
        heads = [*(f"if {question}:" for question in self.split.questions), "else:"]
        below = [f"\n{child}".replace("\n", "\n    ") for child in self.children]
        return "\n".join(head + lines for head, lines in zip(heads, below, strict=False))


@dataclass(frozen=True)
class Growth:
    """How one tree is grown. An imposed split is made whatever the limits say."""

    splitter: Splitter
    value_of: Callable[[Bools], Any]
    splits: Mapping[Path, Imposed]
    max_depth: int | None = None
    max_leaf_nodes: int | None = None
    min_child_weight: float = 0
    min_gain: float | None = None
    tolerance: float = 0  # How far rounding may have moved each r.

    def grow(self, rows: Bools) -> WorkedNode:
        root = self._node((), rows, float(self.splitter.measure.scores(rows[None])[0]))
        waiting, leaves = [root], 1
        # Always split the leaf that gains most. The order matters only if the leaves run out.
        while splittable := {node: node.split for node in waiting if node.split}:
            top = max(split.gain for split in splittable.values()) - self._tie(root)
            node = min(
                splittable, key=lambda n: (not n.imposed, splittable[n].gain < top, len(n.path))
            )
            waiting.remove(node)
            if leaves >= (self.max_leaf_nodes or np.inf) and not node.imposed:
                node.split, node.stopped = None, "leaves"
                continue
            chosen = splittable[node]
            branches = enumerate(zip(chosen.branches, chosen.scores, strict=True))
            node.children = [self._node((*node.path, b), *branch) for b, branch in branches]
            waiting += node.children
            leaves += len(node.children) - 1
        if self.min_gain is not None:
            self._prune(root, self.min_gain)
        return root

    def _node(self, path: Path, rows: Bools, score: float) -> WorkedNode:
        """A new node, with the split that it would take or the reason for taking none."""
        node = WorkedNode(path, rows, score, self.value_of(rows), self.splitter.X.schema)
        measure = self.splitter.measure
        if np.ptp(measure.r[rows]) <= self.tolerance and not isinstance(measure, Similarity):
            node.stopped = "pure"
        elif len(path) >= (self.max_depth or np.inf):
            node.stopped = "depth"
        if not node.stopped or path in self.splits:
            self._search(node)
        if path in self.splits:
            self._impose(node, self.splits[path])
        return node

    def _search(self, node: WorkedNode) -> None:
        measure, least = self.splitter.measure, self.min_child_weight * (1 - TOLERANCE)
        for split in self.splitter.candidates(node.rows):
            is_light = least and (split.branches @ measure.w).min() < least
            (node.barred if is_light else node.candidates).append(split)
        node.best = self._tied(node, node.candidates)
        if node.stopped:
            return
        if not node.best:
            node.stopped = "cover" if node.barred else "alike"
        # As in XOR, a split with no gain may lead to a good one. XGBoost refuses it even so.
        elif isinstance(measure, Similarity) and node.best[0].gain <= self._tie(node):
            node.stopped = "no_gain"
        else:
            node.split = self._first(node.best)

    def _impose(self, node: WorkedNode, imposed: Imposed) -> None:
        if imposed is None:
            node.split, node.stopped, node.imposed = None, node.stopped or "imposed", True
            return
        if isinstance(imposed, tuple):
            split = self.splitter.imposed(node.rows, *imposed)
        else:
            own = [each for each in node.candidates if each.questions[0].feature == imposed]
            split = self._first(self._tied(node, own)) if own else None
        if split:
            node.split, node.stopped, node.imposed = split, None, True

    def _tie(self, node: WorkedNode) -> float:
        """Gains that are closer than this differ by rounding alone."""
        size = max([node.score, *(abs(split.gain) for split in node.candidates)])
        return float(10 * TOLERANCE * size + self.tolerance * np.sqrt(size))

    def _tied(self, node: WorkedNode, splits: list[WorkedSplit]) -> list[WorkedSplit]:
        top = max((split.gain for split in splits), default=0) - self._tie(node)
        return [split for split in splits if split.gain >= top]

    def _first(self, tied: list[WorkedSplit]) -> WorkedSplit:
        """A tie goes to the lowest column."""
        own = [each for each in tied if each.questions[0].feature == tied[0].questions[0].feature]
        return own[-1 if self.splitter.convention.highest_of_ties else 0]

    def _prune(self, node: WorkedNode, min_gain: float) -> None:
        """From the leaves up, so a weak split stays if a strong one hangs below it."""
        for child in node.children:
            self._prune(child, min_gain)
        if node.split and all(child.is_leaf for child in node.children):
            node.pruned = node.split.gain < min_gain - self._tie(node)
