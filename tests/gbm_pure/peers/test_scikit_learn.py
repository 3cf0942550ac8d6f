"""Agreement with scikit-learn.

It breaks ties between splits at random, so models are compared directly only where no tie can
arise. Deeper trees are replayed: its shapes, with our residuals and our leaves.
"""

from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import ensemble, metrics, tree

from gbm_pure import (
    Exponential,
    ForestRegressor,
    GBMClassifier,
    GBMRegressor,
    LogLoss,
    MultinomialLogLoss,
    SquaredError,
    TreeClassifier,
    TreeRegressor,
    boost,
)
from tests.gbm_pure.samples import smooth, targets_for
from tests.sweeps import first_then_sweep

each_problem = pytest.mark.parametrize(
    ("name", "loss"),
    [
        ("squared_error", SquaredError()),
        ("log_loss", LogLoss()),
        ("exponential", Exponential()),
        ("log_loss", MultinomialLogLoss(3)),
    ],
    ids=["squared", "binary", "exponential", "multiclass"],
)
each_seed = pytest.mark.parametrize("seed", first_then_sweep(range(3)))


def models(name, **options):
    if name == "squared_error":
        return GBMRegressor(**options), ensemble.GradientBoostingRegressor(**options)
    return GBMClassifier(loss=name, **options), ensemble.GradientBoostingClassifier(
        loss=name, **options
    )


@each_problem
@each_seed
@pytest.mark.parametrize(
    "options",
    [
        {"max_depth": 1},
        {"max_depth": 3, "min_samples_leaf": 15},
        {"max_depth": None, "max_leaf_nodes": 6, "min_samples_leaf": 15},
    ],
    ids=str,
)
def test_tie_free_models_agree(name, loss, seed, options):
    # Unequal weights keep two different sets of rows from ever having the same gain.
    (X, y), w = smooth(seed, n=300), np.random.default_rng(seed).random(300) + 0.5
    new = smooth(seed + 10, n=1000)[0]
    y = (
        targets_for(loss, y)
        if name == "squared_error"
        else targets_for(loss, y + np.random.default_rng(seed).normal(0, 2, 300))
    )
    ours, theirs = (m.fit(X, y, w) for m in models(name, n_estimators=20, **options))
    for method in (
        ["predict"] if name == "squared_error" else ["decision_function", "predict_proba"]
    ):
        assert_allclose(getattr(ours, method)(new), getattr(theirs, method)(new), rtol=0, atol=1e-9)
    assert_allclose(ours.feature_importances_, theirs.feature_importances_, atol=1e-9)


@each_problem
@each_seed
def test_deep_trees_replay(name, loss, seed):
    X, labels = smooth(seed, n=120)
    labels = targets_for(loss, labels)
    theirs = models(name, n_estimators=6, max_depth=4)[1].fit(X, labels)
    staged = theirs.staged_predict if name == "squared_error" else theirs.staged_decision_function
    y, w = loss.targets(labels), np.ones(120)
    F = loss.initial(y)
    for round_trees, their_F in zip(theirs.estimators_, staged(X), strict=True):
        r = loss.pseudo_residual(y, F).reshape(120, -1)
        for k, their_tree in enumerate(round_trees):
            assert_splits_are_optimal(their_tree, X, r[:, k])
        leaf = np.column_stack([t.apply(X) + 32 * k for k, t in enumerate(round_trees)]).reshape(
            F.shape
        )
        F = F + 0.1 * loss.newton_steps(y, F, w if F.ndim == 1 else w[:, None], leaf, 96, 0)[leaf]
        assert_allclose(F, their_F.reshape(F.shape), rtol=0, atol=1e-9)


def assert_splits_are_optimal(their_tree, X, r):
    """Each of their splits gains what our best split of the same rows gains."""
    reaches, shape = their_tree.decision_path(X).toarray().T > 0, their_tree.tree_
    for node in np.flatnonzero(shape.children_left >= 0):
        rows, sides = (
            reaches[node],
            reaches[[shape.children_left[node], shape.children_right[node]]],
        )
        gain = r[rows].var() * rows.sum() - sum(r[side].var() * side.sum() for side in sides)
        (stage,) = boost(X[rows], r[rows], SquaredError(), rounds=1, max_depth=1)
        assert stage.tree.root.gain == pytest.approx(gain, abs=1e-9)


@pytest.mark.parametrize("name", ["absolute_error", "huber", "quantile", "poisson"])
def test_other_losses_do_as_well_on_new_rows(name):
    (X, y), (X_new, y_new) = smooth(0, n=1500), smooth(1, n=3000)
    ours, theirs = (
        GBMRegressor(loss=name),
        ensemble.GradientBoostingRegressor(loss=name, random_state=0),
    )
    error = metrics.mean_absolute_error
    if name == "quantile":
        error = partial(metrics.mean_pinball_loss, alpha=0.9)
    if name == "poisson":
        y, y_new = (np.random.default_rng(0).poisson(np.exp(v)) for v in (y, y_new))
        ours.set_params(min_samples_leaf=20)
        theirs, error = (
            ensemble.HistGradientBoostingRegressor(loss=name, max_depth=3),
            metrics.mean_poisson_deviance,
        )
    our_error, their_error = (error(y_new, m.fit(X, y).predict(X_new)) for m in (ours, theirs))
    assert our_error < 1.03 * their_error


def test_single_trees_agree():
    (X, y), w, new = smooth(0, n=400), np.random.default_rng(0).random(400), smooth(1)[0]
    options = {"max_depth": 3, "min_samples_leaf": 20}
    ours, theirs = TreeRegressor(**options), tree.DecisionTreeRegressor(**options)
    assert_allclose(ours.fit(X, y, w).predict(new), theirs.fit(X, y, w).predict(new), atol=1e-9)
    labels = y + np.random.default_rng(1).normal(0, 2, 400) > 0.5
    ours, theirs = TreeClassifier(**options), tree.DecisionTreeClassifier(**options)
    assert_allclose(
        ours.fit(X, labels, w).predict_proba(new),
        theirs.fit(X, labels, w).predict_proba(new),
        atol=1e-9,
    )


@each_seed
@pytest.mark.parametrize(
    "options",
    [
        *({"max_leaf_nodes": leaves} for leaves in (2, 3, 9, 40, 1000)),
        {"max_leaf_nodes": 12, "max_depth": 4},
        {"max_leaf_nodes": 12, "min_samples_split": 40},
        *({"min_samples_split": rows} for rows in (3, 25, 200, 201, 0.101, 1.0)),
    ],
    ids=str,
)
def test_limits_on_a_tree_mean_the_same(options, seed):
    # Tied splits part the training rows alike, so those rows can be compared at any depth.
    X, y = smooth(seed)
    theirs = tree.DecisionTreeRegressor(**options).fit(X, y)
    for max_bins in (None, 255):
        ours = TreeRegressor(max_bins=max_bins, **options).fit(X, y)
        assert_allclose(ours.predict(X), theirs.predict(X), atol=1e-9)
        assert len(ours.tree_.leaves()) == theirs.get_n_leaves()
        assert ours.tree_.depth == theirs.get_depth()


def test_a_forest_does_as_well_on_new_rows():
    (X, y), new = smooth(0, n=400), smooth(1, n=2000)
    options = {"n_estimators": 50, "max_features": 2, "min_samples_leaf": 4, "random_state": 0}
    ours, theirs = ForestRegressor(**options), ensemble.RandomForestRegressor(**options)
    assert ours.fit(X, y).score(*new) == pytest.approx(theirs.fit(X, y).score(*new), abs=0.02)
