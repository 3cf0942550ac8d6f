"""Shapley values against their definition, worked out over every set of columns."""

from itertools import combinations
from math import comb

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gbm_pure import GBMClassifier, GBMRegressor
from tests.gbm_pure.samples import awkward, nearby, smooth, towns, words


def worth(node, output, row, known):
    """The prediction when a row goes both ways at every feature that is not known."""
    if node.is_leaf:
        return output[node.index]
    if node.feature in known:
        (left,) = node.question.goes_left([row])
        return worth(node.left if left else node.right, output, row, known)
    children = node.left, node.right
    return sum(c.n_rows * worth(c, output, row, known) for c in children) / node.n_rows


def by_definition(model, X):
    d = model.n_features_in_
    sets = [frozenset(s) for size in range(d + 1) for s in combinations(range(d), size)]
    for row in X:
        v = dict.fromkeys(sets, np.atleast_1d(model.initial_))
        for known in sets:
            for tree, gamma in zip(model.trees_, model.gammas_, strict=True):
                output = model.learning_rate * gamma
                v[known] = v[known] + [worth(root, output, row, known) for root in tree.roots]
        shares = [
            sum((v[s | {j}] - v[s]) / (d * comb(d - 1, len(s))) for s in sets if j not in s)
            for j in range(d)
        ]
        yield np.squeeze(np.transpose([*shares, v[frozenset()]]))


def test_an_and_of_two_columns_by_hand():
    # Knowing nothing is worth 1, either column 2, and both 4: each column adds (1 + 2) / 2.
    model = GBMRegressor(n_estimators=1, learning_rate=1)
    model.fit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 4])
    assert_allclose(model.shap_values([[1, 1], [0, 1]]), [[1.5, 1.5, 1], [-1.5, 0.5, 1]])


@pytest.mark.parametrize(
    "options",
    [
        {"max_depth": 1},
        {"max_depth": None},
        {"max_depth": None, "max_leaf_nodes": 9},
        {"subsample": 0.6, "loss": "absolute_error"},
        {"second_order": True, "min_gain": 3, "max_depth": 5},
        {"min_gain": 1e9},
    ],
    ids=str,
)
def test_regression_with_missing_values(options):
    X, y = awkward(0)
    model, new = GBMRegressor(n_estimators=2, random_state=0, **options).fit(X, y), nearby(X)[:5]
    assert_allclose(model.shap_values(new), list(by_definition(model, new)), atol=1e-12)


@pytest.mark.parametrize("cuts", [[0], [-1, 1]], ids=["two", "three"])
def test_classes_with_categories(cuts):
    x, town, y = towns(0, 300, 5)
    X = words(x, town, np.arange(300) % 3)
    model = GBMClassifier(n_estimators=3, max_depth=4).fit(X, np.digitize(y, cuts))
    assert "x[1] in {" in str(model.trees_[0])
    new = np.array([*X[:3], [np.nan, "elsewhere", None]], object)
    assert_allclose(model.shap_values(new), list(by_definition(model, new)), atol=1e-12)
    assert_allclose(model.shap_values(new).sum(axis=-1), model.decision_function(new))


def test_a_weight_counts_as_a_repeated_row():
    X, y = smooth(0)
    label, w = np.digitize(y, [0.3, 1.0]), np.arange(200) % 4
    weighted = GBMClassifier(n_estimators=3).fit(X, label, w)
    repeated = GBMClassifier(n_estimators=3).fit(X.repeat(w, axis=0), label.repeat(w))
    assert_allclose(weighted.shap_values(X), repeated.shap_values(X), atol=1e-10)


def test_any_number_of_rows_from_a_model_that_stopped_early():
    X, y = smooth(0)
    model = GBMRegressor(learning_rate=1, n_iter_no_change=2, random_state=0).fit(X, y)
    many = np.tile(X, (25, 1))
    assert_allclose(model.shap_values(many).sum(axis=1), model.predict(many))
    assert model.shap_values(X[:0]).shape == (0, 5)
