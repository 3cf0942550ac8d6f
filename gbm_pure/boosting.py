"""Gradient boosting: gradient descent on the predictions, one tree per step."""

from collections.abc import Iterator
from typing import NamedTuple, Unpack

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Floats, Ints, Seed
from gbm_pure._numerics import slope
from gbm_pure._table import CategoricalFeatures, read_table
from gbm_pure.grower import Grower, TreeOptions
from gbm_pure.losses.base import Loss, StepRule
from gbm_pure.tree import Tree


class Stage(NamedTuple):
    """One round of boosting.

    Attributes:
        r: The pseudo-residuals that the round began with, one per row.
        tree: The tree fitted to r. Its raw output is h = `tree.predict(X)`.
        gamma: How far each leaf moves before shrinking, indexed by node: `gamma[leaf.index]`.
            Under `step="tree"` that is the one γ times the leaf's h; `multiplier` is the γ.
        F: The scores after the round, one per row.
    """

    r: Floats
    tree: Tree
    gamma: Floats
    F: Floats

    def step(self, X: ArrayLike) -> Floats:
        """The round's move at any rows X, before shrinking: F_m = F_(m−1) + ν · step(X)."""
        return self.gamma[self.tree.apply(X)]

    @property
    def multiplier(self) -> float:
        """The single γ in "step = γh": exact under `step="tree"`, otherwise the closest one."""
        leaves = [leaf.index for leaf in self.tree.leaves()]
        n, h = self.tree.n_rows[leaves], self.tree.value[leaves]
        return slope(h, self.gamma[leaves], n)


def boost(
    X: ArrayLike,
    y: ArrayLike,
    loss: Loss,
    *,
    nu: float = 0.1,
    rounds: int = 100,
    step: StepRule | None = None,
    F: ArrayLike | None = None,
    weights: ArrayLike | None = None,
    subsample: float = 1.0,
    second_order: bool = False,
    random_state: Seed = None,
    categorical_features: CategoricalFeatures = None,
    **tree_options: Unpack[TreeOptions],
) -> Iterator[Stage]:
    """Run gradient boosting, and yield one `Stage` per round.

    Args:
        X: The features, shape (n, features): numbers or text. A flat list is one feature.
        y: The targets, shape (n,).
        loss: What to minimise, such as `SquaredError()`.
        nu: The learning rate ν.
        rounds: The number of trees M.
        step: "tree" for one line-searched γ per tree, "leaf" for one per leaf, or "newton" for
            one Newton step per leaf. By default "newton" for classes and "leaf" for numbers.
        F: The scores to start from. By default the best constant, `loss.initial(y)`.
        weights: How much each row counts. A weight of 2 is the same as a repeated row.
        subsample: The share of the rows, drawn afresh each round, that a tree learns from.
        second_order: Grow trees as XGBoost does: rows count by the loss's curvature, and leaves
            take Newton steps.
        random_state: A seed for `subsample` and `max_features`.
        categorical_features: Columns of numbers to read as categories, as text always is.
        **tree_options: `max_depth` (3) and the other `TreeOptions`.
    """
    _checks.instance(loss, Loss, "loss", "SquaredError()")
    _checks.parameters(nu=nu, rounds=rounds, step=step, subsample=subsample)
    _checks.parameters(second_order=second_order, random_state=random_state)
    _checks.tree_options(tree_options, TreeOptions.__annotations__)
    X = read_table(X, categorical_features)
    _, labels, weights = _checks.data(X, y, weights)
    y = loss.targets(labels)
    F = None if F is None else _checks.scores(F, y)
    rng = np.random.default_rng(random_state)
    grower = Grower(X, weights, rng, y=y, **tree_options)
    samples = _samples(weights, subsample, rng)
    lam = grower.criterion.reg_lambda
    step = step or ("newton" if second_order else loss.default_step)
    _checks.step_rule(step, second_order, lam, loss.curved)

    def line_search(loss: Loss, F: Floats, w: Floats, tree: Tree, leaf: Ints) -> Floats:
        return loss.steps(y, F, w, tree.value, leaf, nu=nu, rule=step, reg_lambda=lam)

    # The loop is a function of its own so that bad input is refused before the first round.
    def loop(F: Floats | None, loss: Loss) -> Iterator[Stage]:
        # --8<-- [start:loop]
        # Start from the best constant.
        if F is None:
            F = loss.initial(y, weights)

        for _ in range(rounds):
            w = next(samples)  # The row weights for this round.
            loss = loss.adapt(y, F, w)  # Huber may reset its δ.

            # 1. Negative gradient: which way should each F move?
            r = loss.pseudo_residual(y, F)

            # 2. Fit a tree to r, so the direction exists at any x.
            c = loss.curvature(y, F) if second_order else None
            tree, leaf = grower.fit(r, w, c)

            # 3. Line search: how far should each leaf go?
            gamma = line_search(loss, F, w, tree, leaf)

            # 4. Shrunken update: take only a share ν of the step.
            F = F + nu * gamma[leaf]

            yield Stage(r, tree, gamma, F)
        # --8<-- [end:loop]

    return loop(F, loss)


def _samples(weights: Floats, share: float, rng: np.random.Generator) -> Iterator[Floats]:
    """The row weights for round after round. A row outside the subsample gets weight 0."""
    while share == 1:
        yield weights
    rows = np.flatnonzero(weights)
    while True:
        drawn = rng.choice(rows, max(1, int(share * len(rows))), replace=False)
        yield weights * np.bincount(drawn, minlength=len(weights))
