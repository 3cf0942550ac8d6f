import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from gbm_pure import GBMRegressor, TreeRegressor
from site_src.labs.connections.decision_trees import draw, fit, region
from tests.labs.running import numbers

SEEDS = range(5)
PATTERNS = ["corner", "diagonal", "chessboard"]


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_tree_is_scikit_learns_and_its_regions_hold_its_rows(pattern, seed):
    X, r, tree = fit(pattern, seed)
    assert tree.predict(X) == pytest.approx(DecisionTreeRegressor(max_depth=2).fit(X, r).predict(X))
    for node in tree.nodes():
        low, high = region(node)
        assert np.array_equal(((low < X) & (high >= X)).all(axis=1), node.contains(X))


@pytest.mark.parametrize("split", [1, 2, 3])
def test_both_formulas_give_the_gain(split):
    shown = numbers("decision-trees", pattern="diagonal", split=split)
    left, right = shown["left.rows"], shown["right.rows"]
    by_means = left * right / (left + right) * (shown["left.mean"] - shown["right.mean"]) ** 2
    by_errors = shown["parent.sse"] - shown["left.sse"] - shown["right.sse"]
    assert [by_means, by_errors] == pytest.approx([shown["gain"]] * 2)


def test_a_tree_with_only_two_splits_stays_on_its_last():
    seed = 293  # A rare draw, whose first cut leaves one side a single row.
    shown = numbers("decision-trees", pattern="chessboard", seed=seed, split=3)
    assert shown["summary.split"] == shown["summary.splits"] == 2


def test_only_the_order_of_a_feature_matters():
    X, r, tree = fit("diagonal", 0)
    stretched = np.exp(X * [9, 1])
    refitted = TreeRegressor(max_depth=2).fit(stretched, r)
    assert refitted.predict(stretched) == pytest.approx(tree.predict(X))


def test_on_the_chessboard_the_first_cut_gains_little_and_wanders():
    boards = [numbers("decision-trees", pattern="chessboard", seed=seed) for seed in SEEDS]
    corners = [numbers("decision-trees", seed=seed) for seed in SEEDS]
    assert max(b["share"] for b in boards) < min(c["share"] for c in corners) / 3
    assert np.ptp([b["threshold"] for b in boards]) > 0.5


def test_the_corners_second_split_fits_only_noise():
    X, r, tree = fit("corner", 0)
    assert (r[tree.root.left.contains(X)] < 0).all()
    assert 0 < numbers("decision-trees", split=2)["gain"] < 1


def boosted_accuracy(pattern, depth, seed):
    X_new, r_new = map(np.concatenate, zip(*(draw(pattern, 100 + i) for i in SEEDS), strict=True))
    model = GBMRegressor(max_depth=depth, learning_rate=0.3).fit(*draw(pattern, seed))
    return np.mean((model.predict(X_new) > 0) == (r_new > 0))


@pytest.mark.parametrize("seed", SEEDS)
def test_boosted_stumps_learn_the_diagonal_but_the_chessboard_needs_depth_two(seed):
    assert boosted_accuracy("diagonal", 1, seed) > 0.85
    assert boosted_accuracy("chessboard", 1, seed) < 0.75  # At best three squares of four.
    assert boosted_accuracy("chessboard", 2, seed) > 0.8
