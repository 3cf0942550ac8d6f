"""Choosing which of a tree's splits to keep, and cutting off the rest."""

import heapq
from collections.abc import Mapping, Sequence

import numpy as np

from gbm_pure._arrays import Ints
from gbm_pure.tree import Tree


def best_first(gain: Mapping[int, float], left: Sequence[int], n_leaves: int) -> set[int]:
    """The nodes that leaf-wise growth splits: always the leaf that gains most, up to `n_leaves`.

    `gain` has the nodes that can be split. A tie goes to the shallowest, and then the leftmost.
    """
    chosen: set[int] = set()
    waiting = [(-gain[0], 0)] if 0 in gain else []
    while waiting and len(chosen) + 1 < n_leaves:
        _, node = heapq.heappop(waiting)
        chosen.add(node)
        if left[node] != node:
            for child in {left[node], left[node] + 1} & gain.keys():
                heapq.heappush(waiting, (-gain[child], child))
    return chosen


def prune(tree: Tree, min_gain: float, max_leaf_nodes: int | None) -> tuple[Tree, Ints]:
    """The pruned tree, and for each old node the new node that its rows end up in.

    `min_gain` works from the leaves up, so a weak split stays if a strong one hangs below it.
    """
    gain = {node.index: node.gain for node in tree.nodes() if not node.is_leaf}
    splits = list(gain)
    allowed = best_first(gain, tree.left.tolist(), max_leaf_nodes) if max_leaf_nodes else splits
    stays = np.zeros(len(tree.left), bool)
    for node in sorted(allowed, reverse=True):
        left = tree.left[node]
        stays[node] = gain[node] >= min_gain or stays[left] or stays[left + 1]

    kept, new, depth = [0], np.zeros(len(stays), np.intp), [0]
    for node in splits:
        left = tree.left[node]
        if stays[node]:
            new[left : left + 2] = len(kept), len(kept) + 1
            kept += [left, left + 1]
            depth += [depth[new[node]] + 1] * 2
        else:
            new[left : left + 2] = new[node]

    pruned = Tree(
        feature=np.where(stays, tree.feature, 0)[kept],
        threshold=np.where(stays, tree.threshold, np.inf)[kept],
        missing_left=(tree.missing_left | ~stays)[kept],
        left=np.where(stays, new[tree.left], new)[kept],
        value=tree.value[kept],
        n_rows=tree.n_rows[kept],
        gain=np.where(stays, tree.gain, 0.0)[kept],
        depth=max(depth),
        start=tree.start,
        codes={int(new[node]): codes for node, codes in (tree.codes or {}).items() if stays[node]},
        schema=tree.schema,
    )
    return pruned, new
