"""What the boosting estimators share: running the loop, and storing its trees."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure._arrays import Bools, Floats, Ints, Seed
from gbm_pure._numerics import sum_by
from gbm_pure._table import Table, read_table
from gbm_pure.boosting import Stage, boost
from gbm_pure.estimators import _losses
from gbm_pure.estimators._inputs import Data
from gbm_pure.estimators._sklearn import Estimator
from gbm_pure.estimators._validation import hold_out, strata_of
from gbm_pure.estimators.ensemble import add_up, running_totals
from gbm_pure.estimators.progress import Callback, Printer, Progress
from gbm_pure.estimators.shapley import shapley_values
from gbm_pure.grower import MaxFeatures
from gbm_pure.losses.base import Loss, StepRule
from gbm_pure.losses.ranking import PairwiseRanking
from gbm_pure.stopping import EarlyStopping
from gbm_pure.tree import Tree


@dataclass(kw_only=True, eq=False, repr=False)
class GBM(Estimator):
    """The parameters and results that `GBMRegressor` and `GBMClassifier` share.

    Args:
        n_estimators: The number of rounds M.
        learning_rate: ν, the share of each step that is taken.
        max_depth: The most splits on a path from root to leaf. `None` is no limit.
        max_leaf_nodes: Grow leaf-wise, up to this many leaves. `max_depth` still holds.
        min_samples_split: The fewest rows that a node needs to be split, or a share of all.
        min_samples_leaf: The fewest rows in a leaf.
        subsample: The share of the rows, drawn afresh each round, that a tree learns from.
        max_features: How many features each split may choose from; see `TreeOptions`.
        max_bins: Cut only between this many bins per feature, up to 255. `None` is exact.
        step: "tree", "leaf" or "newton"; see `boost`.
        second_order: Grow trees as XGBoost does.
        reg_lambda: XGBoost's λ. It needs Newton steps.
        min_gain: Prune splits that gain less than this.
        min_child_weight: The least weight in a leaf; with `second_order`, the least curvature.
        n_iter_no_change: Stop after this many rounds without a new lowest validation loss, and
            keep the trees up to the best round. `None` never stops early.
        validation_fraction: The share of the rows held out for that, unless `fit` gets `X_val`.
        random_state: A seed for `subsample`, `max_features` and the held-out rows.
        categorical_features: Columns of numbers to read as categories, as text always is: their
            indices, their names, a flag per column, or "from_dtype" for a frame's categoricals.
        warm_start: Let `fit` keep the trees so far, and add to them up to `n_estimators`. The
            loss, columns and classes must stay the same.
        verbose: Print the loss while fitting: at 1 now and then, at 2 every round.

    Attributes:
        initial_: F_0.
        trees_: The tree of each round kept. Printed, its leaves show their steps γ.
        gammas_: Each of those rounds' steps before shrinking, indexed by node.
        n_estimators_: The number of rounds kept.
        train_loss_: Entry m is the mean training loss after m rounds, for every round run.
        validation_loss_: The same on the held-out rows; empty if there are none.
        loss_: The `Loss` behind those two. For "huber" it keeps the first round's δ.
        feature_importances_: Each column's share of the gain of all splits. Of two identical
            columns, the first gets all.
    """

    n_estimators: int = 100
    learning_rate: float = 0.1
    max_depth: int | None = 3
    max_leaf_nodes: int | None = None
    min_samples_split: int | float = 2
    min_samples_leaf: int = 1
    subsample: float = 1.0
    max_features: MaxFeatures = None
    max_bins: int | None = None
    step: StepRule | None = None
    second_order: bool = False
    reg_lambda: float = 0.0
    min_gain: float = 0.0
    min_child_weight: float = 0.0
    n_iter_no_change: int | None = None
    validation_fraction: float = 0.1
    random_state: Seed = None
    warm_start: bool = False
    verbose: int = 0

    @property
    def train_score_(self) -> Floats:
        """The training loss after each round kept. As in scikit-learn, squared error and the
        log-loss of two classes are doubled. Unlike there, it covers rows outside the subsample."""
        kept: Floats = self.train_loss_[1 : self.n_estimators_ + 1]
        return _losses.score_scale(self.loss_) * kept

    def apply(self, X: ArrayLike) -> Ints:
        """The leaf that each row reaches in each round, as its index in that round's tree.

        The shape is (n, rounds) for a regressor. A classifier adds an axis for a round's trees.
        """
        X = self._read(X)
        leaves = np.stack([tree.route(X) for tree in self.trees_], axis=1)
        return leaves if self._kind == "regressor" else np.atleast_3d(leaves)

    def shap_values(self, X: ArrayLike) -> Floats:
        """Each column's exact Shapley value for each row, and last the base value.

        They add up to the row's raw score F. The shape is (n, columns + 1), and for more than two
        classes (n, K, columns + 1), as in XGBoost's `pred_contribs`.

        At a split on an unknown column, the two sides are averaged by their training weight.
        XGBoost averages by curvature, which agrees for squared error but not for log-loss.
        """
        X = self._read(X)
        return shapley_values(self.initial_, self.trees_, self._moves, self._weights, X)

    def _fit(self, loss: Loss, train: Data, held: Data | None, callback: Callback | None) -> None:
        self._check_fit(loss, train, held)
        # A warm start inherits all that it needs for two fits of 50 rounds to equal one of 100.
        warm = self._resuming()
        rng = deepcopy(self._rng) if warm else np.random.default_rng(self.random_state)
        held_rows: Bools | None = self._held if warm else None
        kept = list(zip(self.trees_, self._moves, self._weights, strict=True)) if warm else []
        n_earlier = len(kept)
        if self.n_iter_no_change and held is None:
            if held_rows is None or len(held_rows) != len(train.w):
                held_rows = hold_out(strata_of(train, loss), train.w, self.validation_fraction, rng)
            train, held = train.only(~held_rows), train.only(held_rows)

        y = loss.targets(train.y)
        F_0: Floats = self.initial_ if warm else loss.initial(y, train.w)[0].copy()
        F = np.full(y.shape, F_0)
        reported_loss = loss.adapt(y, F, train.w)
        train_loss, held_loss = [reported_loss.mean(y, F, train.w)], []
        stopping = EarlyStopping(self.n_iter_no_change)
        if held:
            y_held = loss.targets(held.y)
            F_held = np.full(y_held.shape, F_0)
            held_loss.append(reported_loss.mean(y_held, F_held, held.w))

        def record(tree: Tree, move: Floats, F: Floats) -> None:
            train_loss.append(reported_loss.mean(y, F, train.w))
            if held:
                F_held[:] += move[tree.route(held.X.values)]
                held_loss.append(reported_loss.mean(y_held, F_held, held.w))
                stopping.record(held_loss[-1])

        for tree, move, _ in kept:
            F = F + move[tree.route(train.X.values)]
            record(tree, move, F)

        printer = Printer(self.verbose, self.n_estimators, _losses.score_scale(loss))
        callbacks = [printer] * bool(self.verbose) + ([callback] if callback else [])
        even = train.w.min() == train.w.max()  # Then a leaf's rows stand in for its weight.
        for stage in self._stages(loss, train, F, self.n_estimators - n_earlier, rng):
            tree, move = replace(stage.tree, gamma=stage.gamma), self.learning_rate * stage.gamma
            weight = tree.n_rows.astype(np.float64) if even else _leaf_weights(tree, train)
            kept.append((tree, move, weight))
            record(tree, move, stage.F)
            now = Progress(len(kept), train_loss[-1], held_loss[-1] if held else None, stage)
            if any(call(now) for call in callbacks) or stopping.stopped:
                break
        if self.n_iter_no_change:
            del kept[max(n_earlier, stopping.best_round) :]

        trees, moves, weights = map(list, zip(*kept, strict=True))
        self.initial_: Floats = F_0
        self.gammas_ = [tree.gamma for tree in trees]
        self.loss_: Loss = reported_loss
        self.n_estimators_: int = len(trees)
        self.train_loss_, self.validation_loss_ = np.array(train_loss), np.array(held_loss)
        self._moves: list[Floats] = moves
        self._weights: list[Floats] = weights
        self._rng: np.random.Generator = deepcopy(rng)
        self._held: Bools | None = held_rows
        self._remember(trees, train.X.schema)

    def _check_fit(self, loss: Loss, train: Data, held: Data | None) -> None:
        self._check_parameters()
        if isinstance(loss, PairwiseRanking) and (held or self.n_iter_no_change):
            raise ValueError(
                "PairwiseRanking knows only the training queries, so it cannot validate."
            )
        loss.targets(train.y)  # Name a bad row by its place before any are held out.
        if self._resuming() and self.n_estimators < self.n_estimators_:
            raise ValueError(
                "warm_start only adds trees, so n_estimators must be at least "
                f"{self.n_estimators_}; got {self.n_estimators}."
            )
        if self._resuming() and type(loss) is not type(self.loss_):
            raise ValueError(f"warm_start cannot change the loss from {self.loss_!r} to {loss!r}.")

    def _read_for_fit(self, X: ArrayLike) -> Table:
        if self._resuming():
            return self._schema().read(X, type(self).__name__, learn=True, flat=False)
        return read_table(X, self.categorical_features, flat=False)

    def _resuming(self) -> bool:
        return self.warm_start and hasattr(self, "trees_")

    def _stages(
        self, loss: Loss, train: Data, F: Floats, rounds: int, rng: np.random.Generator
    ) -> Iterator[Stage]:
        return boost(
            train.X,
            train.y,
            loss,
            nu=self.learning_rate,
            rounds=rounds,
            F=F,
            step=self.step,
            weights=train.w,
            subsample=self.subsample,
            second_order=self.second_order,
            random_state=rng,
            max_depth=self.max_depth,
            max_leaf_nodes=self.max_leaf_nodes,
            min_samples_split=self.min_samples_split,
            min_samples_leaf=self.min_samples_leaf,
            max_features=self.max_features,
            max_bins=self.max_bins,
            reg_lambda=self.reg_lambda,
            min_gain=self.min_gain,
            min_child_weight=self._least_weight(train),
        )

    def _least_weight(self, train: Data) -> float:
        return self.min_child_weight

    def _scores(self, X: ArrayLike) -> Floats:
        X = self._read(X)
        return add_up(self.initial_, self.trees_, self._moves, X)

    def _staged_scores(self, X: ArrayLike) -> Iterator[Floats]:
        X = self._read(X)
        return running_totals(self.initial_, self.trees_, self._moves, X)


def _leaf_weights(tree: Tree, train: Data) -> Floats:
    """The training weight in each leaf, for Shapley values."""
    leaf = tree.route(train.X.values).T
    return sum_by(leaf, np.broadcast_to(train.w, leaf.shape), len(tree.value))
