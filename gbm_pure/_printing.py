"""A tree as nested if/else lines."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gbm_pure.tree import Node


def lines(root: "Node", feature_names: Sequence[str] | None) -> Iterator[str]:
    """The lines of one tree. It does not recurse, since a tree can be thousands deep."""
    tree = root.tree
    shown = tree.value if tree.gamma is None else tree.gamma
    depth, right_children = {root.index: 0}, set()
    for node in root.walk():
        indent = "    " * depth[node.index]
        if node.index in right_children:
            yield f"{indent[4:]}else:"
        if node.is_leaf:
            rows = "1 row" if node.n_rows == 1 else f"{node.n_rows} rows"
            yield f"{indent}{shown[node.index]:.6g}  ({rows})"
        else:
            yield f"{indent}if {node.question.to_text(feature_names)}:"
            depth[node.left.index] = depth[node.right.index] = depth[node.index] + 1
            right_children.add(node.right.index)
