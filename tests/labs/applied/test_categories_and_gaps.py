from itertools import product

import numpy as np
import pytest
from sklearn.preprocessing import TargetEncoder
from sklearn.tree import DecisionTreeRegressor

from site_src.labs.applied.target_means import means
from site_src.labs.parts.bank import bank
from tests.labs.running import numbers, outcome


@pytest.mark.parametrize("column", ["month", "job"])
def test_sorting_by_the_mean_finds_the_best_of_all_partitions(column):
    known = ~np.isnan(bank().columns[column])
    codes, y = bank().columns[column][known].astype(int), bank().y[known]
    lefts = np.array(list(product([0, 1], repeat=codes.max() + 1))[1:-1])
    n, total = lefts @ np.bincount(codes), lefts @ np.bincount(codes, y - y.mean())
    best = np.max(total**2 / n + total**2 / (len(y) - n))
    found = {
        e: numbers("encodings", encoding=e, column=column) for e in ("codes", "one_hot", "means")
    }
    assert found["means"]["gain"] == pytest.approx(best)
    assert max(found["codes"]["gain"], found["one_hot"]["gain"]) < best
    assert found["one_hot"]["apart"] == 1


def test_the_means_are_scikit_learns_without_smoothing():
    category, y = np.random.default_rng(0).integers([[40], [2]], size=(2, 100))
    known = np.arange(50)
    encoder = TargetEncoder(smooth=0).fit(category[known, None], y[known])
    np.testing.assert_allclose(
        means(category, y, known), encoder.transform(category[:, None])[:, 0]
    )


def test_own_answers_make_noise_look_important_and_folds_mend_it(seed):
    leaky, mended, few = (
        numbers("target-means", seed=seed, **change)
        for change in ({}, {"out_of_fold": 1}, {"branches": 5})
    )
    assert outcome("target-means", seed=seed) == "first"
    assert leaky["share"] > 0.5 > 0.15 > max(mended["share"], few["share"])
    assert leaky["training"] > mended["training"]
    assert leaky["new"] < mended["new"] - 0.08


def test_dropping_rows_misjudges_the_clients_with_gaps():
    assert [outcome("gaps", treatment=each) for each in ("drop", "keep")] == ["high", "right"]
    found = numbers("gaps")
    assert found["others"] > 2 * found["happened"]


def test_the_gaps_learn_the_side_that_scikit_learn_gives_them():
    tree = DecisionTreeRegressor(max_depth=1).fit(bank().matrix(["pdays"]), bank().y).tree_
    root, left, right = tree.impurity * tree.n_node_samples
    found = numbers("gaps", treatment="keep")
    assert not tree.missing_go_to_left[0]
    assert (found["cut"], found["gain.right"]) == pytest.approx(
        (tree.threshold[0], root - left - right)
    )
    assert found["gain.left"] < found["gain.right"]


def test_a_code_spends_the_cut_on_parting_the_gaps():
    days = bank().columns["pdays"]
    assert np.mean(days[days > 0] < numbers("gaps", treatment="code")["cut"]) < 0.02
