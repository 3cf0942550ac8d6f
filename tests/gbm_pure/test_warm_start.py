"""A warm start adds trees to a fitted model."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from gbm_pure import GBMClassifier, GBMRegressor
from tests.gbm_pure.samples import towns, words

x, town, y = towns(0, 300, 40)
X, label = words(x, town), np.digitize(y, [-1, 1])


@pytest.mark.parametrize(("kind", "target"), [(GBMRegressor, y), (GBMClassifier, label)])
@pytest.mark.parametrize(
    "options", [{}, {"subsample": 0.6, "max_features": 1}, {"n_iter_no_change": 9}], ids=str
)
def test_two_fits_make_the_model_that_one_does(kind, target, options):
    w = 1 + np.arange(300) % 3
    at_once = kind(n_estimators=6, random_state=0, **options).fit(X, target, w)
    model = kind(n_estimators=2, random_state=0, warm_start=True, **options).fit(X, target, w)
    model, rounds = pickle.loads(pickle.dumps(model)), []
    model.set_params(n_estimators=6).fit(X, target, w, callback=lambda at: rounds.append(at.round))
    assert rounds == [3, 4, 5, 6]
    for result in ("train_loss_", "validation_loss_", "feature_importances_"):
        assert_allclose(getattr(model, result), getattr(at_once, result))
    assert_allclose(model.shap_values(X), at_once.shap_values(X), atol=1e-12)


def test_the_same_rows_stay_held_out_without_a_seed():
    model = GBMRegressor(n_estimators=3, n_iter_no_change=9, warm_start=True).fit(X, y)
    before = model.validation_loss_
    assert_array_equal(model.set_params(n_estimators=5).fit(X, y).validation_loss_[:4], before)


def test_new_trees_take_new_settings_and_new_rows():
    few = words(x, town % 3)
    model = GBMRegressor(n_estimators=2, warm_start=True).fit(few[:100], y[:100])
    few[-1, 1] = "elsewhere"
    before = model.predict(few)
    assert_array_equal(model.fit(few[:100], y[:100]).predict(few), before)
    model.set_params(n_estimators=3, learning_rate=1, max_depth=1).fit(few[100:], y[100:])
    assert_array_equal(list(model.staged_predict(few))[1], before)
    assert_allclose(np.mean((y - model.predict(few))[100:]), 0, atol=1e-12)


@pytest.mark.parametrize(
    ("change", "data", "cause"),
    [
        ({"n_estimators": 1}, (X, label > 0), "at least 2"),
        ({"loss": "exponential"}, (X, label > 0), "cannot change the loss"),
        ({}, (X, label), "needs the classes"),
        ({}, (X[:, :1], label > 0), "expecting 2 features"),
    ],
)
def test_a_fit_that_cannot_carry_on_is_refused_and_loses_nothing(change, data, cause):
    model = GBMClassifier(n_estimators=2, warm_start=True).fit(X, label > 0)
    before = model.predict_proba(X)
    with pytest.raises(ValueError, match=cause):
        model.set_params(**{"n_estimators": 4, **change}).fit(*data)
    assert_array_equal(model.predict_proba(X), before)
