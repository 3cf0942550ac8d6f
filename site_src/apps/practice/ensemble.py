"""The problem on reading a prediction off three drawn trees."""

import operator
from collections.abc import Callable, Sequence

import numpy as np

from gbm_pure import Tree
from site_src.apps.practice.dice import Dice
from site_src.apps.practice.problem import Cell, Problem, Rule, Values, added, column

FEATURES = ("x₁", "x₂")


def draw_tree(dice: Dice) -> Tree:
    """Three questions and four leaves. Both lower questions ask about the other feature."""
    top, none = dice.pick(0, 1), np.zeros(7)
    thresholds = [dice.whole(2, 8) for _ in range(3)]
    leaves = dice.distinct(4, (value for value in range(-9, 10) if value))
    return Tree(
        feature=np.array([top, 1 - top, 1 - top, 0, 0, 0, 0]),
        threshold=np.array([*thresholds, np.inf, np.inf, np.inf, np.inf]),
        missing_left=none.astype(bool),
        left=np.array([1, 3, 5, 3, 4, 5, 6]),
        value=np.array([0, 0, 0, *leaves], dtype=float),
        n_rows=none.astype(np.intp),
        gain=none,
        depth=2,
        start=np.array(0),
    )


def walk(
    tree: Tree, row: Sequence[int], goes_left: Callable[[float, float], bool]
) -> tuple[float, str]:
    """The leaf that the row reaches, and what held on the way, such as "x₁ ≤ 3, x₂ > 5"."""
    node, path = tree.root, []
    while not node.is_leaf:
        left = goes_left(row[node.feature], node.threshold)
        path.append(f"{FEATURES[node.feature]} {'≤' if left else '>'} {node.threshold:g}")
        node = node.left if left else node.right
    return node.value, ", ".join(path)


def ensemble_prediction(dice: Dice) -> Problem | None:
    row, F0, nu = dice.distinct(2, range(1, 10)), dice.whole(10, 40), dice.pick(0.1, 0.2, 0.5)
    trees = [draw_tree(dice) for _ in range(3)]

    def leaf(m: int) -> Cell:
        (right, path), (strict, _), (mirrored, _) = (
            walk(trees[m], row, test) for test in (operator.le, operator.lt, operator.gt)
        )
        slips: dict[str, Rule] = {"mirrored": lambda _: mirrored}
        if strict != right:
            slips["on_threshold"] = lambda _: strict
        return Cell(f"h.{m + 1}", lambda _: right, lambda _: f"leaf({path})", slips)

    def h(v: Values) -> list[float]:
        return column(v, "h", range(3))

    leaves = [leaf(m) for m in range(3)]
    if not any("on_threshold" in cell.slips for cell in leaves):
        return None  # The row should sit exactly on one of the thresholds that it meets.
    prediction = Cell(
        "prediction",
        lambda v: F0 + nu * sum(h(v)),
        lambda v: f"{F0} + {nu} × ({added(h(v))})",
        {
            "no_rate": lambda v: F0 + sum(h(v)),
            "no_start": lambda v: nu * sum(h(v)),
            "shrunk_start": lambda v: nu * (F0 + sum(h(v))),
            "forest": lambda v: F0 + nu * sum(h(v)) / 3,
        },
        other_slips={"forest_no_rate": lambda v: F0 + sum(h(v)) / 3},
    )
    given = {"F0": F0, "nu": nu, "x1": row[0], "x2": row[1]}
    return Problem(given, {}, {"walk": leaves, "add_up": [prediction]}, trees)
