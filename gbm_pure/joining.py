"""Making trees out of smaller ones."""

from collections.abc import Sequence

import numpy as np

from gbm_pure.questions import Question
from gbm_pure.tree import Tree


def leaf(value: float, n_rows: int) -> Tree:
    """A tree of one leaf."""
    return Tree(
        feature=np.zeros(1, np.intp),
        threshold=np.array([np.inf]),
        missing_left=np.array([True]),
        left=np.zeros(1, np.intp),
        value=np.array([value]),
        n_rows=np.array([n_rows]),
        gain=np.zeros(1),
        depth=0,
        start=np.array(0),
    )


def fork(question: Question, yes: Tree, no: Tree, gain: float) -> Tree:
    """A tree that asks the question, and has one of these trees under each answer."""
    below, left = [yes.root, no.root], [1]
    for index, node in enumerate(below, start=1):  # The list grows, level by level.
        left.append(index if node.is_leaf else len(below) + 1)
        below += [] if node.is_leaf else [node.left, node.right]
    asked = [question, *(node.question for node in below)]
    values, sizes = [node.value for node in below], [node.n_rows for node in below]
    return Tree(
        feature=np.array([each.feature for each in asked]),
        threshold=np.array([each.threshold if each.codes is None else np.nan for each in asked]),
        missing_left=np.array([each.missing_left for each in asked]),
        left=np.array(left),
        value=np.array([np.average(values[:2], weights=sizes[:2]), *values]),
        n_rows=np.array([sum(sizes[:2]), *sizes]),
        gain=np.array([gain, *(node.gain for node in below)]),
        depth=1 + max(yes.depth, no.depth),
        start=np.array(0),
        codes={index: each.codes for index, each in enumerate(asked) if each.codes is not None},
        schema=question.schema,
    )


def side_by_side(trees: Sequence[Tree]) -> Tree:
    """Several one-root trees as a single `Tree` with a root for each."""
    start = np.cumsum([0] + [len(tree.value) for tree in trees[:-1]], dtype=np.intp)
    return Tree(
        feature=np.concatenate([tree.feature for tree in trees]),
        threshold=np.concatenate([tree.threshold for tree in trees]),
        missing_left=np.concatenate([tree.missing_left for tree in trees]),
        left=np.concatenate([tree.left + at for tree, at in zip(trees, start, strict=True)]),
        value=np.concatenate([tree.value for tree in trees]),
        n_rows=np.concatenate([tree.n_rows for tree in trees]),
        gain=np.concatenate([tree.gain for tree in trees]),
        depth=max(tree.depth for tree in trees),
        start=start,
        codes={
            at + node: codes
            for tree, at in zip(trees, start.tolist(), strict=True)
            for node, codes in (tree.codes or {}).items()
        },
        schema=trees[0].schema,
    )
