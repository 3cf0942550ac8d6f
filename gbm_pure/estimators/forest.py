"""A single tree and a random forest, on the same grower, to compare boosting with."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure._arrays import Floats, Seed
from gbm_pure._numerics import safe_divide, sum_by
from gbm_pure._table import read_table
from gbm_pure.estimators import _inputs
from gbm_pure.estimators._inputs import Data
from gbm_pure.estimators._sklearn import Classifier, Estimator, Regressor
from gbm_pure.estimators.ensemble import add_up, running_totals
from gbm_pure.grower import Grower, MaxFeatures
from gbm_pure.tree import Tree


@dataclass(kw_only=True, eq=False, repr=False)
class _Averaged(Estimator):
    """The mean of trees that are each fitted to y itself, independently of one another."""

    max_depth: int | None = None
    max_leaf_nodes: int | None = None
    min_samples_split: int | float = 2
    min_samples_leaf: int = 1
    max_features: MaxFeatures = None
    max_bins: int | None = None
    random_state: Seed = None

    def _samples(self, w: Floats, rng: np.random.Generator) -> Iterator[Floats]:
        """The row weights of each tree."""
        yield w

    def _fit(self, data: Data, y: Floats) -> None:
        self._check_parameters()
        rng = np.random.default_rng(self.random_state)
        grower = Grower(
            data.X,
            data.w,
            rng,
            y=y,
            max_depth=self.max_depth,
            max_leaf_nodes=self.max_leaf_nodes,
            min_samples_split=self.min_samples_split,
            min_samples_leaf=self.min_samples_leaf,
            max_features=self.max_features,
            max_bins=self.max_bins,
        )
        trees = [_fit_tree(grower, y, w) for w in self._samples(data.w, rng)]
        self._remember(trees, data.X.schema)

    def _mean(self, X: ArrayLike) -> Floats:
        X = self._read(X)
        zero = np.zeros(self.trees_[0].start.shape)
        return add_up(zero, self.trees_, [t.value for t in self.trees_], X) / len(self.trees_)


def _fit_tree(grower: Grower, y: Floats, w: Floats) -> Tree:
    # Splits are found on y less its mean, so that a large offset hides no detail.
    mean = np.average(y, axis=0, weights=w)
    tree, leaf = grower.fit(y - mean, w)
    size = len(tree.value)
    value = tree.value + np.repeat(mean, np.diff(tree.start.ravel(), append=size))
    # Leaves take their means from y itself, so that a pure one gives exactly 0 or 1.
    w = np.broadcast_to(w, y.T.shape).T
    weight = sum_by(leaf, w, size)
    return replace(
        tree, value=np.where(weight > 0, safe_divide(sum_by(leaf, w * y, size), weight), value)
    )


class _AveragedRegressor(_Averaged, Regressor):
    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit the model to the numbers y. NaN in X is a missing value."""
        data = _inputs.numeric_data(
            read_table(X, self.categorical_features, flat=False), y, sample_weight
        )
        self._fit(data, data.y)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """The prediction for each row."""
        return self._mean(X)


class _AveragedClassifier(_Averaged, Classifier):
    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit the model to the labels y. NaN in X is a missing value."""
        data, classes = _inputs.labelled_data(
            read_table(X, self.categorical_features, flat=False), y, sample_weight
        )
        indicators = np.eye(len(classes))[data.y.astype(np.intp)]
        self._fit(data, indicators[:, 1] if len(classes) == 2 else indicators)
        self.classes_ = classes
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        """One probability per row and class, in the order of `classes_`."""
        p = self._mean(X)
        if p.ndim == 1:
            return np.column_stack([1 - p, p])
        total = p.sum(axis=1, keepdims=True)
        return np.where(total > 0, safe_divide(p, total), 1 / p.shape[1])


class _Single(_Averaged):
    @property
    def tree_(self) -> Tree:
        """The fitted tree."""
        return self.trees_[0]


@dataclass(kw_only=True, eq=False, repr=False)
class _Forest(_Averaged):
    n_estimators: int = 100
    bootstrap: bool = True

    def _samples(self, w: Floats, rng: np.random.Generator) -> Iterator[Floats]:
        rows = np.flatnonzero(w)
        for _ in range(self.n_estimators):
            drawn = rng.choice(rows, len(rows)) if self.bootstrap else rows
            yield w * np.bincount(drawn, minlength=len(w))


class TreeRegressor(_Single, _AveragedRegressor):
    """One regression tree, kept as `tree_`.

    It takes `max_depth` (no limit by default), `max_leaf_nodes`, `min_samples_split`,
    `min_samples_leaf`, `max_features`, `max_bins`, `categorical_features` and `random_state`, as
    `GBM` does.
    """


class TreeClassifier(_Single, _AveragedClassifier):
    """One classification tree, with the parameters of `TreeRegressor`.

    It is a regression tree on 0/1 labels, which picks the same splits as Gini impurity does.
    More than two classes get a tree each, that class against the rest.
    """


@dataclass(kw_only=True, eq=False, repr=False)
class ForestRegressor(_Forest, _AveragedRegressor):
    """A random forest: the mean of many deep trees, kept as `trees_`.

    It also takes the parameters of `TreeRegressor`.

    Args:
        n_estimators: The number of trees (100).
        bootstrap: Whether each tree gets its own n rows, drawn with replacement (`True`).
    """

    def staged_predict(self, X: ArrayLike) -> Iterator[Floats]:
        """The mean of the first 1, 2, … trees."""
        X = self._read(X)
        totals = running_totals(np.zeros(()), self.trees_, [t.value for t in self.trees_], X)
        return (total / count for count, total in enumerate(totals, start=1))


@dataclass(kw_only=True, eq=False, repr=False)
class ForestClassifier(_Forest, _AveragedClassifier):
    """A random forest of the trees of `TreeClassifier`, with the parameters of `ForestRegressor`.

    Args:
        max_features: How many features each split may choose from.
    """

    max_features: MaxFeatures = "sqrt"
