"""A classification tree as exams ask for it, by error, Gini or entropy, with all its working."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Floats, Ints, Labels
from gbm_pure._numerics import first_least
from gbm_pure._table import Chosen, Table, read_table
from gbm_pure.estimators._inputs import labelled_data
from gbm_pure.impurity import Impurity, impurity, impurity_after
from gbm_pure.questions import Question, every_set, questions_about


@dataclass(frozen=True)
class ClassSplit:
    """One way to split a node of a `classification_tree`.

    Attributes:
        questions: One for a binary split, and one for each category for a multiway split. A row
            takes the branch of the first that it answers with yes, or else the branch after them.
        gain: How far the split lowers the impurity. Highest wins.
    """

    questions: tuple[Question, ...]
    gain: float


@dataclass(frozen=True)
class ClassNode:
    """A node of a `classification_tree`. It prints as the tree from here down.

    Attributes:
        counts: How many rows of each class reached the node, or their total weight.
        impurity: How mixed they are.
        candidates: The splits that were tried, ordered by feature.
        split: The one that was taken, or `None` in a leaf.
        children: One for each branch.
    """

    counts: dict[Any, float]
    impurity: float
    candidates: tuple[ClassSplit, ...] = ()
    split: ClassSplit | None = None
    children: tuple["ClassNode", ...] = ()

    @property
    def label(self) -> Any:
        """The commonest class. A tie goes to the first in sorted order."""
        total = sum(self.counts.values())
        return first_least({label: -count / total for label, count in self.counts.items()})

    def predict(self, X: ArrayLike) -> Labels:
        """Each row's class. A row whose category has no branch gets that node's `label`."""
        rows = self.split.questions[0].schema.read(X) if self.split else read_table(X)
        labels = np.full(len(rows), self.label, np.array(list(self.counts)).dtype)
        if self.split:
            branch = _branches(self.split.questions, rows)
            for b, child in enumerate(self.children):
                labels[branch == b] = child.predict(rows[branch == b])
        return labels

    def __str__(self) -> str:
        if not self.split:
            counts = ", ".join(f"{label}: {n:g}" for label, n in self.counts.items())
            return f"{self.label}  ({counts})"
        heads = [*(f"if {question}:" for question in self.split.questions), "else:"]
        below = [f"\n{child}".replace("\n", "\n    ") for child in self.children]
        return "\n".join(head + lines for head, lines in zip(heads, below, strict=False))


def classification_tree(
    X: ArrayLike,
    y: ArrayLike,
    *,
    criterion: Impurity = "gini",
    multiway: bool = False,
    max_depth: int | None = None,
    weights: ArrayLike | None = None,
    categorical_features: Chosen = None,
) -> ClassNode:
    """Grow a tree by trying every split of every node, and return its root.

    It is written to be read, for small tables. `TreeClassifier` is the fast one.

    Args:
        X: The features, shape (n, features): numbers or text.
        y: The classes, as numbers or text.
        criterion: "error", "gini", or "entropy" in bits.
        multiway: Give each category its own branch, as ID3 does. Numbers still split in two.
        max_depth: The most splits on a path from root to leaf. `None` is no limit.
        weights: How much each row counts.
        categorical_features: Columns of numbers to read as categories, as text always is.
    """
    _checks.parameters(criterion=criterion, multiway=multiway, max_depth=max_depth)
    data, classes = labelled_data(read_table(X, categorical_features), y, None)
    w = _checks.row_weights(weights, len(data.y))

    def grow(X: Table, C: Floats, depth: int) -> ClassNode:
        """C has a column for each class, and holds each row's weight in that of its own."""
        counts = dict(zip(classes.tolist(), C.sum(axis=0).tolist(), strict=True))
        before = impurity(C.sum(axis=0), criterion)
        if depth == max_depth or before == 0:
            return ClassNode(counts, before)

        candidates = []
        for asked in _ways_to_split(X, C, multiway):
            branch = _branches(asked, X)
            after = impurity_after([C[branch == b].sum(axis=0) for b in set(branch)], criterion)
            candidates.append(ClassSplit(asked, before - after))
        if not candidates:  # All the rows have the same X.
            return ClassNode(counts, before)

        best = first_least({split: -split.gain for split in candidates})
        branch = _branches(best.questions, X)
        children = [grow(X[branch == b], C[branch == b], depth + 1) for b in np.unique(branch)]
        return ClassNode(counts, before, tuple(candidates), best, tuple(children))

    C = np.eye(len(classes))[data.y.astype(np.intp)] * w[:, None]
    return grow(data.X[w > 0], C[w > 0], 0)


def _ways_to_split(X: Table, C: Floats, multiway: bool) -> Iterator[tuple[Question, ...]]:
    w, n_classes = C.sum(axis=1), np.count_nonzero(C.any(axis=0))
    last_class = np.flatnonzero(C.any(axis=0))[-1]
    in_last_class = np.where(C[:, last_class] > 0, 1.0, 0.0)  # Its share orders the categories.
    for feature, x in enumerate(X.values.T):
        categorical = feature in X.schema.categories
        if categorical and multiway:
            if len(codes := np.unique(x).astype(int).tolist()) > 1:
                yield tuple(Question(feature=feature, codes=(c,), schema=X.schema) for c in codes)
        elif categorical and n_classes > 2:  # Then no one order is sure to hold the best split.
            yield from ((question,) for question in every_set(X, feature, w))
        else:
            yield from ((q,) for q in questions_about(X, feature, in_last_class, w))


def _branches(asked: tuple[Question, ...], X: Table) -> Ints:
    """The branch that each row takes."""
    answers = np.array([*(question.goes_left(X) for question in asked), np.ones(len(X), bool)])
    return np.asarray(answers.argmax(axis=0))
