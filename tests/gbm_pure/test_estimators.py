"""The estimators as a user meets them."""

import pickle
from decimal import Decimal

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from gbm_pure import (
    ForestClassifier,
    ForestRegressor,
    GBMClassifier,
    GBMRegressor,
    LogLoss,
    MultinomialLogLoss,
    PairwiseRanking,
    Poisson,
    SquaredError,
    TreeClassifier,
    TreeRegressor,
    boost,
)
from tests.gbm_pure.samples import nearby, smooth

X, y = smooth(0)
X_new, y_new = smooth(1)
ANIMALS = np.array(["cat", "dog", "हाथी"])[np.digitize(y, [0.3, 1.0])]


def test_early_stopping_keeps_the_best_round():
    options = {"learning_rate": 0.8, "n_estimators": 40}
    errors = [
        np.mean((y_new - p) ** 2) / 2
        for p in GBMRegressor(**options).fit(X, y).staged_predict(X_new)
    ]
    best = np.argmin(errors) + 1
    model = GBMRegressor(n_iter_no_change=10, **options).fit(X, y, X_val=X_new, y_val=y_new)
    assert model.n_estimators_ == best < 30
    assert_allclose(model.validation_loss_[1:], errors[: best + 10])
    assert_allclose(np.mean((y_new - model.predict(X_new)) ** 2) / 2, min(errors))


def test_early_stopping_holds_out_its_own_rows():
    model = GBMRegressor(
        learning_rate=1, n_iter_no_change=3, validation_fraction=0.25, random_state=0
    ).fit(X, y)
    assert model.trees_[0].root.n_rows == 150
    assert len(model.validation_loss_) == len(model.train_loss_) == 1 + model.n_estimators_ + 3


def test_validation_rows_alone_stop_nothing():
    model = GBMClassifier(n_estimators=5).fit(
        X, ANIMALS, X_val=X[:9], y_val=ANIMALS[:9], sample_weight_val=np.arange(9)
    )
    p = model.predict_proba(X[:9])[np.arange(9), np.searchsorted(model.classes_, ANIMALS[:9])]
    assert model.n_estimators_ == 5
    assert_allclose(model.validation_loss_[-1], np.average(-np.log(p), weights=np.arange(9)))


def test_a_callback_sees_each_round_and_can_cancel():
    seen = []
    model = GBMRegressor().fit(X, y, callback=lambda now: seen.append(now) or now.round == 3)
    assert [now.round for now in seen] == [1, 2, 3]
    assert_allclose(model.predict(X), seen[-1].stage.F)
    assert_allclose(seen[-1].train_loss, np.mean((y - model.predict(X)) ** 2) / 2)


@pytest.mark.parametrize(
    "labels", [ANIMALS, ANIMALS == "cat", list(ANIMALS)], ids=["text", "bool", "list"]
)
def test_labels_come_back_as_given_and_stages_end_at_the_model(labels):
    model = GBMClassifier(n_estimators=15).fit(X, labels)
    assert np.mean(model.predict(X) == labels) == model.score(X, labels) > 0.75
    for method in ("predict", "predict_proba", "decision_function"):
        stages = list(getattr(model, f"staged_{method}")(X_new))
        assert len(stages) == 15
        assert_array_equal(stages[-1], getattr(model, method)(X_new))


@pytest.mark.parametrize("labels", [ANIMALS, ANIMALS == "cat"], ids=["three", "two"])
def test_many_rows_are_predicted_like_few(labels):
    model = GBMClassifier(n_estimators=3).fit(X, labels)
    new = nearby(X)
    many = model.predict_proba(np.tile(new, (30, 1)))
    assert_array_equal(many, np.tile(model.predict_proba(new), (30, 1)))


@pytest.mark.parametrize("options", [{"subsample": 0.5}, {"max_features": 1}], ids=str)
def test_sampling_follows_the_seed(options):
    first, again, other = (
        GBMRegressor(n_estimators=5, random_state=seed, **options).fit(X, y).predict(X)
        for seed in (1, 1, 2)
    )
    assert_array_equal(first, again)
    assert not np.allclose(first, other)


def test_one_feature_per_split_draws_each_about_equally():
    stages = boost(X, y, SquaredError(), rounds=200, max_depth=1, max_features=1, random_state=0)
    assert np.bincount([stage.tree.root.feature for stage in stages], minlength=4).min() > 30


def test_bins_limit_the_thresholds():
    stages = boost(
        range(100), np.sin(np.arange(100)), SquaredError(), max_depth=1, max_bins=4, rounds=30, nu=1
    )
    assert {stage.tree.root.threshold for stage in stages} == {24.5, 49.5, 74.5}


def test_importances_are_shares_of_the_gain():
    square, target = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 2, 3]
    assert_allclose(TreeRegressor().fit(square, target).feature_importances_, [0.8, 0.2])


def test_a_tree_prints_as_text():
    tree = TreeRegressor().fit([[1], [2], [3], [np.nan]], [2, 2, 9, 40]).tree_
    assert tree.to_text(["age"]).splitlines() == [
        "if age is not missing:",
        "    if age <= 2.5:",
        "        2  (2 rows)",
        "    else:",
        "        9  (1 row)",
        "else:",
        "    40  (1 row)",
    ]
    assert str(tree).startswith("if x[0] is")


def test_a_forest_is_the_mean_of_different_trees_and_beats_one():
    forest = ForestRegressor(n_estimators=15, random_state=0).fit(X, y)
    each = np.array([tree.predict(X_new) for tree in forest.trees_])
    assert_allclose(
        list(forest.staged_predict(X_new)), each.cumsum(axis=0) / np.arange(1, 16)[:, None]
    )
    assert_allclose(forest.predict(X_new), each.mean(axis=0))
    assert forest.score(X_new, y_new) > TreeRegressor().fit(X, y).score(X_new, y_new) + 0.1


@pytest.mark.parametrize(
    "model",
    [GBMClassifier(n_estimators=3), TreeClassifier(), ForestClassifier(n_estimators=3)],
    ids=repr,
)
def test_classifiers_give_probabilities_and_survive_pickling(model):
    p = model.fit(X, ANIMALS).predict_proba(X_new)
    assert p.min() >= 0
    assert_allclose(p.sum(axis=1), 1)
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict_proba(X_new), p)


def test_changing_a_parameter_leaves_the_fitted_model_alone():
    model = GBMRegressor(n_estimators=3).fit(X, y)
    before = model.predict(X)
    assert_array_equal(model.set_params(learning_rate=1, loss="poisson").predict(X), before)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("loss", "mse"),
        ("loss", SquaredError),
        ("n_estimators", 0),
        ("n_estimators", 2.5),
        ("n_estimators", True),
        ("learning_rate", -1),
        ("learning_rate", np.nan),
        ("learning_rate", "0.1"),
        ("max_depth", 0),
        ("min_samples_leaf", 0),
        ("subsample", 0),
        ("subsample", 1.5),
        ("max_features", 5),
        ("max_features", "all"),
        ("max_bins", 1),
        ("max_bins", 256),
        ("alpha", 1),
        ("step", "line"),
        ("second_order", "yes"),
        ("reg_lambda", -1),
        ("reg_lambda", 1),
        ("min_gain", np.inf),
        ("min_child_weight", None),
        ("n_iter_no_change", 0),
        ("validation_fraction", 1),
        ("random_state", -1),
        ("warm_start", "yes"),
        ("verbose", -1),
    ],
)
def test_a_bad_parameter_is_named_and_loses_nothing(name, value):
    model = GBMRegressor(n_estimators=2).fit(X, y)
    before = model.predict(X)
    with pytest.raises(ValueError, match=name):
        model.set_params(**{name: value}).fit(X_new, y_new)
    assert_array_equal(model.predict(X), before)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"X": [1, 2]}, "Reshape"),
        ({"X": [[1], [2, 3]]}, "X must hold only real numbers"),
        ({"X": [[{}], [2]]}, "Column 0 of X must hold only real numbers.*dict"),
        ({"X": [[1], [np.inf]]}, "infinity.*row 1"),
        ({"X": np.zeros((0, 1)), "y": []}, "0 row"),
        ({"y": [0, 1, 0]}, "each of the 2 rows"),
        ({"y": [0.5, 1]}, "continuous.*row 0"),
        ({"y": np.array([1, 0.5], object)}, "continuous.*row 1"),
        ({"y": [Decimal("0.5"), Decimal(1)]}, "continuous.*row 0"),
        ({"y": np.array([1, np.inf], object)}, "infinity; row 1"),
        ({"y": [1j, 2]}, "Complex"),
        ({"y": np.array(["2020", "NaT"], "M8[Y]")}, "missing labels; row 1"),
        ({"y": ["a", None]}, "missing labels; row 1"),
        ({"y": ["a", np.nan]}, "missing labels; row 1"),
        ({"y": np.array(["a", 1], object)}, "mixes"),
        ({"y": ["a", "a"]}, "only one class"),
        ({"sample_weight": [1, -1]}, "negative; row 1"),
        ({"sample_weight": [0, 0]}, "all zero"),
        ({"sample_weight": [1, 1e60]}, "rescale it; row 1"),
        ({"sample_weight": [0, 1e-60]}, "rescale them"),
        ({"X_val": [[1]]}, "both X_val and y_val"),
        ({"X_val": [[1, 2]], "y_val": [0]}, "X_val.*2 features"),
        ({"X_val": [[1]], "y_val": [7]}, "y_val.*class.*7"),
    ],
)
def test_bad_data_is_named_and_loses_nothing(given, cause):
    model = GBMClassifier(n_estimators=2).fit(X, ANIMALS)
    before = model.predict(X)
    with pytest.raises(ValueError, match=cause):
        model.fit(**{"X": [[1], [2]], "y": [0, 1], **given})
    assert_array_equal(model.predict(X), before)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: GBMRegressor().predict(X), "not fitted"),
        (lambda: GBMRegressor().staged_predict(X), "not fitted"),
        (lambda: GBMRegressor().set_params(depth=2), "no parameter called 'depth'"),
        (lambda: GBMRegressor(n_iter_no_change=2).fit([[1]], [1]), "cannot spare a row"),
        (lambda: GBMRegressor(loss="quantile", second_order=True).fit(X, y), "no curvature"),
        (lambda: GBMRegressor(loss="poisson").fit([[1], [2]], [1, -1]), "row 1"),
        (lambda: GBMRegressor(learning_rate=50, n_estimators=500).fit(X, y), "learning rate"),
        (lambda: GBMClassifier(loss="exponential").fit(X, ANIMALS), "needs 2 classes"),
        (lambda: GBMClassifier(loss=MultinomialLogLoss(4)).fit(X, ANIMALS), "needs 4 classes"),
        (lambda: GBMClassifier(loss=SquaredError()).fit(X, ANIMALS), "not give probabilities"),
        (lambda: GBMClassifier(loss=Poisson()).fit(X, y > 0), "not give probabilities"),
        (lambda: GBMClassifier(class_weight="auto").fit(X, ANIMALS), "class_weight must be"),
        (lambda: GBMClassifier(class_weight={"cat": -1}).fit(X, ANIMALS), "class_weight must be"),
        (lambda: GBMClassifier(class_weight={"cow": 2}).fit(X, ANIMALS), "has 'cow'.*'cat'"),
        (lambda: GBMClassifier(class_weight={0: 0, 1: 0}).fit(X, y > 0), "class_weight.*all zero"),
        (lambda: GBMRegressor().shap_values(X), "not fitted"),
        (lambda: GBMRegressor().apply(X), "not fitted"),
        (
            lambda: GBMRegressor(loss=PairwiseRanking(y > 0), n_iter_no_change=2).fit(X, y),
            "cannot validate",
        ),
        (lambda: PairwiseRanking(np.zeros(100_000)), "smaller groups"),
        (lambda: boost(X, y, PairwiseRanking([1, 1])), "groups has 2 rows"),
        (lambda: boost(X, y, "squared_error"), "Loss object"),
        (lambda: boost(X, y, SquaredError(), depth=2), "no parameter called 'depth'"),
        (lambda: boost(X, y, SquaredError(), F=[1, 2]), "F must have shape"),
        (lambda: boost([1, 2], [1, 2], LogLoss()), "labels.*row 1"),
        (lambda: boost([1, 2], [0, 3], MultinomialLogLoss(3)), "0 to 2; row 1"),
    ],
)
def test_misuse_is_explained(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("order", [1, -1])
def test_labels_of_another_kind_are_refused_and_not_scored_as_all_wrong(order):
    fitted, scored = (["0", "1"], [0, 1])[::order]
    model = GBMClassifier(n_estimators=1).fit([[0], [1]], fitted)
    with pytest.raises(ValueError, match="y holds labels such as"):
        model.score([[0], [1]], scored)
