"""Columns of categories: how they are read, what is learnt from them, and what must not be."""

import datetime
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from gbm_pure import (
    ForestRegressor,
    GBMClassifier,
    GBMRegressor,
    TreeClassifier,
    TreeRegressor,
    candidate_splits,
)
from tests.gbm_pure.samples import towns, words


def regressor(**options):
    return GBMRegressor(**{"n_estimators": 20, "learning_rate": 0.3, **options})


def test_every_form_of_a_table_gives_one_model():
    x, town, y = towns(0, 300, 30)
    text, coded = words(x, town), np.column_stack([x, town])
    expected = regressor().fit(text, y).predict(text)
    for X, chosen in [
        (text.tolist(), None),
        (text.astype(str), None),
        (text, [1]),
        (coded, [1]),
        (coded, np.array([False, True])),
    ]:
        model = regressor(categorical_features=chosen).fit(X, y)
        assert_array_equal(model.predict(X), expected)
        assert model.is_categorical_.tolist() == [False, True]
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict(coded), expected)


def test_numbers_written_as_text_are_numbers_and_blanks_are_missing():
    model = regressor().fit([["1.5"], [" "], ["3"], [None]], [1, 2, 3, 4])
    assert model.is_categorical_ is None
    assert_array_equal(model.predict([["2"], [""]]), model.predict([[2], [np.nan]]))


def test_a_column_that_was_empty_in_training_may_hold_words_later():
    model = regressor().fit([[1, None], [2, None]], [1, 2])
    assert_array_equal(model.predict([[1, "pool"]]), model.predict([[1, None]]))


def test_a_category_is_found_again_as_a_number_or_with_spaces():
    model = TreeClassifier().fit([["1"], ["2"], ["3+"], ["3+"]], ["a", "b", "c", "c"])
    assert model.predict([[1], [2.0]]).tolist() == model.predict([[" 1"], ["2 "]]).tolist()
    assert model.predict([[1], [2.0]]).tolist() == ["a", "b"]


@pytest.mark.parametrize("n_classes", [2, 4])
@pytest.mark.parametrize("options", [{}, {"n_iter_no_change": 3, "subsample": 0.8}], ids=str)
def test_spelling_changes_nothing(n_classes, options):
    x, town, y = towns(1, 400, 25)
    label = np.digitize(y, np.quantile(y, np.linspace(0, 1, n_classes + 1)[1:-1]))
    answers = []
    for towns_spelt, classes in [(town, np.array([*"abcd"])), (99 - town, np.array([*"zxyw"]))]:
        X = words(x, towns_spelt)
        model = GBMClassifier(n_estimators=8, random_state=0, **options).fit(X, classes[label])
        X[:20, 1] = "elsewhere"
        order = np.searchsorted(model.classes_, classes[:n_classes])
        answers.append(model.predict_proba(X)[:, order])
    assert_allclose(*answers, atol=1e-9)


@pytest.mark.parametrize("spelling", ["ABC", "BAC", "CBA"])
def test_a_shop_that_sells_two_classes(spelling):
    A, B, C = spelling
    X, y = [["P"], ["P"], ["Q"], ["Q"]] * 50, [A, C, B, B] * 50
    assert GBMClassifier(n_estimators=10).fit(X, y).score(X, y) == 0.75


@pytest.mark.parametrize("n_towns", [3, 30])
@pytest.mark.parametrize("rows_each", [3, 12])
def test_a_target_that_the_category_decides_is_learnt(n_towns, rows_each):
    town = np.tile(np.arange(n_towns), rows_each)
    X = words(town, town)[:, 1:]
    assert regressor().fit(X, np.sin(town)).score(X, np.sin(town)) > 0.99
    assert GBMClassifier(n_estimators=10).fit(X, town % 2).score(X, town % 2) == 1


def test_categories_of_equal_mean_still_interact():
    X = [[a, b] for a in ("tea", "coffee") for b in ("hot", "iced")] * 5
    assert GBMClassifier(n_estimators=10).fit(X, [0, 1, 1, 0] * 5).score(X, [0, 1, 1, 0] * 5) == 1


@pytest.mark.parametrize("seed", range(3))
def test_columns_of_noise_cost_next_to_nothing(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=2000)
    X, y = words(x, *rng.integers(0, 150, (3, 2000))), x + rng.normal(size=2000)
    noisy, plain = regressor().fit(X[:1000], y[:1000]), regressor().fit(X[:1000, :1], y[:1000])
    assert noisy.score(X[1000:], y[1000:]) > plain.score(X[1000:, :1], y[1000:]) - 0.03
    assert noisy.feature_importances_[0] > 0.9


@pytest.mark.parametrize("copies", [1, 3])
def test_an_id_gives_nothing_away_even_in_sorted_and_repeated_rows(copies):
    rng = np.random.default_rng(0)
    X, y = words(rng.normal(size=300), np.arange(300)), np.arange(300) >= 150
    model = GBMClassifier(n_estimators=10).fit(X.repeat(copies, axis=0), y.repeat(copies))
    assert model.feature_importances_.tolist() == [1, 0]


@pytest.mark.parametrize("n_towns", [5, 40, 300])
@pytest.mark.parametrize("options", [{}, {"max_bins": 32}, {"max_depth": 7}], ids=str)
def test_the_order_of_the_rows_changes_nothing(n_towns, options):
    x, town, y = towns(0, 600, n_towns)
    X, order = words(x, town, town % 11), np.random.default_rng(0).permutation(600)
    model, shuffled = regressor(**options).fit(X, y), regressor(**options).fit(X[order], y[order])
    assert model.feature_importances_[1] > 0.15
    assert_allclose(shuffled.predict(X), model.predict(X), atol=1e-9)
    assert_allclose(model.train_score_[-1], np.mean((y - model.predict(X)) ** 2))


def test_a_table_of_rents_by_hand():
    X = [
        [40, "Pune", "no"],
        [55, "Delhi", "yes"],
        [60, "Agra", "no"],
        [75, "Delhi", "no"],
        [90, "Agra", "yes"],
        [100, "Pune", "yes"],
    ]
    model = GBMRegressor(n_estimators=2, max_leaf_nodes=3).fit(X, [14, 26, 12, 30, 19, 25])
    first, second = model.staged_predict([*X, [80, "Delhi", "yes"]])
    assert_allclose(first, [20.2, 21.7, 20.2, 21.7, 21.1, 21.1, 21.7])
    assert_allclose(second, [19.65, 22.33, 19.65, 22.33, 20.55, 21.49, 22.33])
    assert model.trees_[0].to_text(["area", "city", "lift"]).splitlines() == [
        "if city in {Delhi}:",
        "    7  (2 rows)",
        "else:",
        "    if area <= 75:",
        "        -8  (2 rows)",
        "    else:",
        "        1  (2 rows)",
    ]


@pytest.mark.parametrize("seed", range(5))
def test_the_cut_is_the_best_of_all_sets(seed):
    _, town, y = towns(seed, 60, 7)
    w = np.random.default_rng(seed).uniform(0.5, 2, 60)

    def error(left):
        return sum(w[s] @ (y[s] - np.average(y[s], weights=w[s])) ** 2 for s in (left, ~left))

    least = min(error(mask >> town & 1 == 1) for mask in range(1, 2**6))
    stump = TreeRegressor(max_depth=1, categorical_features=[0]).fit(town[:, None], y, w)
    assert_allclose(w @ (y - stump.predict(town[:, None])) ** 2, least)


@pytest.mark.parametrize("n_towns", [6, 300])
@pytest.mark.parametrize("options", [{}, {"max_depth": 8}, {"subsample": 0.5}], ids=str)
def test_many_rows_at_once_get_the_answers_of_a_few(n_towns, options):
    x, town, y = towns(0, 4000, n_towns)
    X, F = words(x, town), []
    model = regressor(n_estimators=4, random_state=0, **options)
    model.fit(X, y, callback=lambda now: F.append(now.stage.F))
    assert_allclose(model.predict(X), F[-1])
    X[::7, 1] = "elsewhere"
    assert_allclose(model.predict(X)[:200], model.predict(X[:200]))


def test_early_stopping_learns_no_effect_from_the_rows_it_holds_out():
    x, town, y = towns(0, 500, 100)
    X, options = words(x, town), {"n_iter_no_change": 50, "random_state": 0}
    first = regressor(**options).fit(X, y)
    held = np.zeros(500, bool)
    held[np.random.default_rng(0).choice(500, 50, replace=False)] = True
    assert_array_equal(regressor(**options).fit(X, y + 9 * held).train_loss_, first.train_loss_)
    assert_allclose(first.validation_loss_.min(), np.mean((y - first.predict(X))[held] ** 2) / 2)


def test_validation_rows_are_read_as_new_rows_are():
    x, town, y = towns(0, 400, 150)
    X = words(x, town)
    model = regressor().fit(X[:300], y[:300], X_val=X[300:], y_val=y[300:])
    assert_allclose(model.validation_loss_[-1], np.mean((y - model.predict(X))[300:] ** 2) / 2)


def test_a_weight_is_a_repeated_row_and_zero_an_absent_one():
    x, town, y = towns(0, 400, 40)
    X, w = words(x, town), np.random.default_rng(0).integers(0, 4, 400)
    repeated = regressor().fit(X.repeat(w, axis=0), y.repeat(w))
    assert repeated.feature_importances_[1] > 0.2
    assert_allclose(regressor().fit(X, y, w).predict(X), repeated.predict(X), atol=1e-9)


# Shares hide how many observations there were, so the correction assumes the fewest possible.
@pytest.mark.parametrize(("unit", "tolerance"), [(1, 0.03), (1e-4, 0.1)], ids=["counts", "shares"])
def test_a_frequency_table_gives_each_towns_own_share(unit, tolerance):
    yes = np.random.default_rng(0).integers(10, 190, 40)
    X = [[f"town {k}"] for k in range(40) for _ in ("no", "yes")]
    counts = np.column_stack([200 - yes, yes]).ravel()
    model = GBMClassifier().fit(X, [0, 1] * 40, unit * counts)
    assert_allclose(model.predict_proba(X[::2])[:, 1], yes / 200, atol=tolerance)


@pytest.mark.parametrize("effect", [0, 0.3])
def test_a_frequency_table_gives_the_model_of_the_rows_that_it_counts(effect):
    rng = np.random.default_rng(0)
    town, kind = rng.integers(0, 60, 1500), rng.integers(0, 3, 1500)
    y = rng.random(1500) < 0.3 + 0.1 * kind + effect * (town % 2)
    rows = np.column_stack([town, kind, y])
    table, counts = np.unique(rows, axis=0, return_counts=True)
    model = GBMClassifier(n_estimators=10, categorical_features=[0, 1])
    expected = model.fit(rows[:, :2], y).predict_proba(table[:, :2])
    model.fit(table[:, :2], table[:, 2], counts)
    assert_allclose(model.predict_proba(table[:, :2]), expected, atol=1e-9)


def test_large_weights_do_not_make_an_id_look_useful():
    rng = np.random.default_rng(0)
    X, y = words(rng.integers(0, 2, 300), np.arange(300)), rng.integers(0, 2, 300)
    model = GBMClassifier(n_estimators=10, class_weight={1: 20}).fit(X, y, np.full(300, 50))
    assert model.feature_importances_.tolist() == [1, 0]


def test_the_trees_take_the_encoded_table_and_its_names():
    X = [[50, "Pune"], [80, "Agra"], [90, "Pune"]]
    model = TreeRegressor().fit(X, [1, 9, 2])
    encoded = model.encode(X)
    assert encoded.shape == (3, 2)
    assert_array_equal(encoded, [[50, 1], [80, 0], [90, 1]])
    assert model.tree_.predict(encoded).tolist() == [1, 9, 2]
    assert model.tree_.to_text(model.encoded_names_).startswith("if x[1] in {Agra}:")


def test_missing_is_a_category_and_an_unseen_one_is_ordinary():
    rng = np.random.default_rng(0)
    X = np.array([["low"], ["mid"], ["high"], [None]] * 30, object)
    model = regressor().fit(X, np.tile([0, 10, 14, 18], 30) + rng.normal(0, 0.1, 120))
    assert_allclose(model.predict([[None], [np.nan], [""], ["new"]]), [18, 18, 18, 10], atol=0.2)
    never_missing = regressor().fit(X[:3].repeat(30, axis=0), np.repeat([0, 10, 20], 30))
    assert_allclose(never_missing.predict([[np.nan]]), 10, atol=0.2)


def test_outliers_do_not_hide_the_effects_from_a_robust_loss():
    x, town, y = towns(0, 600, 30)
    X, wild = words(x, town), y + 1e4 * (np.arange(600) % 40 == 0)
    assert regressor(loss="absolute_error", n_estimators=30).fit(X, wild).score(X, y) > 0.75


def test_a_forest_splits_categories_too():
    x, town, y = towns(0, 1200, 20)
    X = words(x, town)
    model = ForestRegressor(n_estimators=10, max_features=1, random_state=0).fit(X[:800], y[:800])
    # The noise allows an R² of about 0.87, and the number alone one of about 0.5.
    assert model.score(X[800:], y[800:]) > 0.75
    assert_allclose(np.mean([t.predict(X) for t in model.trees_], axis=0), model.predict(X))


@pytest.mark.parametrize(
    ("X", "chosen", "cause"),
    [
        ([[1, "a"]], [2], "has 2, but X has the columns 0 to 1"),
        ([[1, "a"]], [-1], "has -1"),
        ([[1, "a"]], ["town"], "'town'.*without names"),
        ([[1, "a"]], "town", "must be a list"),
        ([[1, "a"]], [0.5], "must be a list"),
        ([[1, "a"]], [True], "1 flags for 2 columns"),
        ([["a", datetime.date(2020, 1, 1)]], None, "Column 1 of X holds dates"),
        ([["a", np.timedelta64(3, "D")]], None, "Column 1 of X holds dates or durations"),
        (np.array([["2020-01-01"]], "M8[D]"), None, "Column 0 of X holds dates"),
        ([[str(k / 2)] for k in range(20)] + [["?"]], None, r"mostly numbers.*'\?'"),
        ([["2021-03-04"], ["2021-03-05"]], None, "Column 0 of X holds dates written as text"),
        ([[1, "4/3/21"], [2, "5 Mar 2021"]], None, "Column 1 of X holds dates written as text"),
        ([["45,000"], ["900"], ["1,20,000"]], None, "numbers written as text, such as '45,000'"),
        ([["5 January, 2020"], ["1st May 2020"]], None, "dates written as text"),
        ([["2020-Jan-05"], ["01JAN2020"], ["Sept 5, 2020"]], None, "dates written as text"),
        ([["₹450"], ["₹90"]], None, "numbers written as text"),
        ([["a"], [{}]], None, "Column 0 of X must hold one value in each cell"),
        ([["a", np.inf]], None, "infinity.*row 0"),
    ],
)
def test_a_bad_column_is_named(X, chosen, cause):
    with pytest.raises(ValueError, match=cause):
        GBMRegressor(categorical_features=chosen).fit(X, np.zeros(len(X)))


@pytest.mark.parametrize("names", [("Octavia 2019", "Marazzo 2019"), ("Jan", "May"), ("A1", "B2")])
def test_other_text_is_no_date(names):
    X = [[name] for name in names]
    assert TreeClassifier().fit(X, ["a", "b"]).score(X, ["a", "b"]) == 1


def test_a_code_that_lost_its_leading_zero_is_found_again():
    model = TreeRegressor(categorical_features=[0]).fit([["01"], ["02"], ["03"]], [1, 5, 9])
    assert model.predict([[1], [2.0], [3]]).tolist() == [1, 5, 9]


def test_candidates_can_be_told_that_numbers_are_categories():
    found = candidate_splits(["1", "2", "3"], [0, 5, 1], categorical_features=[0])
    assert [str(cut) for cut in found] == ["x[0] in {1}", "x[0] in {2}"]


def test_text_that_looks_like_a_date_may_be_named_as_a_category():
    X = [["2021-03-04"], ["2021-03-05"]]
    assert TreeClassifier(categorical_features=[0]).fit(X, ["a", "b"]).score(X, ["a", "b"]) == 1


@pytest.mark.parametrize("flip", [1, -1])
def test_codes_in_place_of_words_are_refused_and_so_is_the_reverse(flip):
    fitted, asked = ([["Agra"], ["Pune"], ["Goa"]], [[0], [1], [2]])[::flip]
    model = regressor(categorical_features=[0]).fit(fitted, [1, 2, 3])
    with pytest.raises(ValueError, match="Column 0 of X holds values such as"):
        model.predict(asked)


def test_text_where_the_model_had_numbers_is_named():
    with pytest.raises(ValueError, match=r"Column 0 of X must hold only real numbers.*'two'"):
        regressor().fit([[1, "a"], [2, "b"]], [1, 2]).predict([["two", "a"]])
