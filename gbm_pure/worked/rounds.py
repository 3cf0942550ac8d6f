"""Gradient boosting and XGBoost as they are worked on paper."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Bools, Floats
from gbm_pure._numerics import TOLERANCE
from gbm_pure._table import CategoricalFeatures, read_table
from gbm_pure.losses.base import Loss
from gbm_pure.worked.conventions import TEXTBOOK, Convention
from gbm_pure.worked.growing import Growth, Path, WorkedNode
from gbm_pure.worked.measures import Similarity, SumOfSquares
from gbm_pure.worked.splitting import Imposed, Splitter, check_imposed


@dataclass(frozen=True)
class WorkedRound:
    """One round of `worked_boosting`. With K > 2 classes, each array has a column for each.

    Attributes:
        loss: The round's loss, which for Huber's has the round's δ.
        before: The scores that it began with.
        r: Their pseudo-residuals.
        trees: The root of its tree, or of each class's. A leaf's `value` is its step γ.
        F: The scores after it.
    """

    loss: Loss
    before: Floats
    r: Floats
    trees: list[WorkedNode]
    F: Floats

    def step(self, X: ArrayLike) -> Floats:
        """The round's move at any rows X, before shrinking: F_m = F_(m−1) + ν · step(X)."""
        return _steps(self.trees, X)


def worked_boosting(
    X: ArrayLike,
    y: ArrayLike,
    loss: Loss,
    *,
    nu: float = 0.1,
    rounds: int = 2,
    F: ArrayLike | None = None,
    step: Literal["leaf", "newton", "mean"] | None = None,
    max_depth: int | None = 1,
    max_leaf_nodes: int | None = None,
    second_order: bool = False,
    reg_lambda: float = 0,
    min_gain: float = 0,
    min_child_weight: float = 0,
    splits: Mapping[Path, Imposed] | None = None,
    convention: Convention = TEXTBOOK,
    categorical_features: CategoricalFeatures = None,
) -> list[WorkedRound]:
    """Run the loop of `boost` on a small table, and keep every split that was tried.

    Unlike `boost`, it takes a Newton step as it comes, even one that raises the loss. It may also
    break a tie between categories another way.

    Args:
        X: The features, shape (n, features): numbers or text. A flat list is one feature.
        y: The targets, shape (n,).
        loss: What to minimise, such as `SquaredError()`.
        nu: The learning rate ν.
        rounds: The number of rounds M.
        F: The scores to start from. By default the best constant.
        step: A leaf's value: the best for the "leaf", one "newton" step, or the plain "mean" of r.
            By default "newton" for classes and under `second_order`, and otherwise "leaf".
        max_depth: The most splits on a path from root to leaf. `None` is no limit.
        max_leaf_nodes: Always split the leaf that gains most, until there are this many.
        second_order: Choose splits by XGBoost's similarity score, which the next three shape.
        reg_lambda: XGBoost's λ, which is added to the curvature of each node.
        min_gain: XGBoost's `gamma`. Splits that gain less are pruned, from the leaves up.
        min_child_weight: The least cover, or sum of curvatures, in a branch.
        splits: As for `worked_tree`, but each path begins with its round, from 1. With K > 2
            classes, the class comes next, from 0.
        convention: Whose arithmetic to follow.
        categorical_features: Columns of numbers to read as categories, as text always is.
    """
    _checks.instance(loss, Loss, "loss", "SquaredError()")
    _checks.parameters(nu=nu, rounds=rounds, max_depth=max_depth, max_leaf_nodes=max_leaf_nodes)
    _checks.parameters(reg_lambda=reg_lambda, min_gain=min_gain, min_child_weight=min_child_weight)
    if step not in (None, "leaf", "newton", "mean"):
        raise ValueError(f"step must be 'leaf', 'newton', 'mean' or None; got {step!r}.")
    table = read_table(X, categorical_features)
    check_imposed((splits or {}).values(), table.schema)
    _, labels, ones = _checks.data(table, y, None)
    targets = loss.targets(labels)
    rule = step or ("newton" if second_order else loss.default_step)

    def grow(loss: Loss, F: Floats, r: Floats, c: Floats, name: Path) -> WorkedNode:
        def value_of(rows: Bools) -> float:
            if rule == "newton":
                return convention.newton_step(float(r @ rows), float(c @ rows), reg_lambda)
            if rule == "mean":
                return float(r[rows].mean())
            return convention.best_step(loss, targets[rows], F[rows])

        measure = Similarity(r, c, reg_lambda) if second_order else SumOfSquares(r, ones)
        own = {p[len(name) :]: s for p, s in (splits or {}).items() if p[: len(name)] == name}
        tolerance = TOLERANCE / 100 * (np.abs(targets).max() if loss.curved else 1)
        least, prune = (min_child_weight, min_gain) if second_order else (0, None)
        splitter = Splitter(table, measure, convention)
        growth = Growth(splitter, value_of, own, max_depth, max_leaf_nodes, least, prune, tolerance)
        return growth.grow(ones > 0)

    F = convention.start(loss, targets) if F is None else _checks.scores(F, targets)
    done = []
    for m in range(1, rounds + 1):
        loss = convention.adapt(loss, targets, F)
        r = convention.residuals(loss, targets, F)
        c = loss.curvature(targets, F) if loss.curved else ones
        if r.ndim == 1:
            trees = [grow(loss, F, r, c, (m,))]
        else:
            trees = [grow(loss, F, r[:, k], c[:, k], (m, k)) for k in range(r.shape[1])]
        done.append(WorkedRound(loss, F, r, trees, F + nu * _steps(trees, table)))
        F = done[-1].F
    return done


def _steps(trees: list[WorkedNode], X: ArrayLike) -> Floats:
    steps = np.array([root.predict(X) for root in trees], float)
    return np.asarray(steps.T if len(trees) > 1 else steps[0])
