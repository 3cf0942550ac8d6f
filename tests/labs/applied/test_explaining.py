from itertools import product

import numpy as np
import pytest
from sklearn.inspection import partial_dependence, permutation_importance

from gbm_pure import GBMRegressor
from site_src.labs.applied.partial_dependence import fit
from site_src.labs.parts.bank import FEATURES, bank, split
from tests.labs.running import numbers, outcome


def test_gain_favours_the_lottery_and_shuffling_does_not(seed):
    by_gain = numbers("importance", seed=seed)
    assert by_gain["rank.lottery"] <= 7 < by_gain["rank.coin"]
    assert outcome("importance", seed=seed) == "one"
    shuffled = numbers("importance", method="permutation", seed=seed)
    assert abs(shuffled["lottery"]) < 0.015 < max(shuffled[name] for name in FEATURES)
    assert seed or outcome("importance", method="permutation") == "neither"


def test_age_dips_in_the_middle_and_long_calls_go_with_yes(seed):
    age, calls, length = (
        numbers("partial-dependence", column=column, seed=seed)
        for column in ("age", "campaign", "duration")
    )
    assert age["lowest"] < min(age["first"], age["last"]) - 0.01
    assert calls["last"] < calls["first"]
    assert length["last"] > 10 * length["first"]


def test_the_dependence_is_scikit_learns_for_the_same_model():
    clients = bank().matrix()[split(0, 2500, 300)[1]]
    theirs = partial_dependence(fit(FEATURES, 0), clients, [0], custom_values={0: [20, 80]})
    found = numbers("partial-dependence")
    assert [found["first"], found["last"]] == pytest.approx(theirs.average[0])


def test_the_shares_are_those_of_a_tree_that_has_learned_the_function():
    X = np.array(list(product([0, 1], repeat=2)))
    model = GBMRegressor(n_estimators=1, learning_rate=1, max_depth=2).fit(X, [0, 0, 2, 6])
    for (x1, x2), shares in zip(X, model.shap_values(X), strict=True):
        found = numbers("shapley", x1=x1, x2=x2)
        assert [found["share.1"], found["share.2"], found["base"]] == pytest.approx(shares)
        assert found["share.2"] != 0  # Even where x₁ = 0, as the caption says.


def test_two_columns_that_say_the_same_cover_for_each_other():
    rng = np.random.default_rng(0)
    y = rng.normal(size=600)
    twins = y[:, None] + 0.1 * rng.normal(size=(600, 2))

    def cost_of_shuffling_the_first(X):
        model = GBMRegressor(n_estimators=20, learning_rate=0.3).fit(X[:300], y[:300])
        found = permutation_importance(model, X[300:], y[300:], n_repeats=1, random_state=0)
        return found.importances_mean[0]

    assert cost_of_shuffling_the_first(twins) < 0.6 * cost_of_shuffling_the_first(twins[:, :1])
