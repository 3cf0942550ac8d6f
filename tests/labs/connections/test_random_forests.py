import numpy as np
import pytest
from sklearn.ensemble import RandomForestRegressor

from gbm_pure import ForestRegressor
from site_src.labs.connections.random_forests import GRID, fit
from site_src.labs.parts.datasets import friedman
from tests.labs.running import numbers
from tests.sweeps import first_then_sweep

pytestmark = pytest.mark.parametrize("seed", first_then_sweep(range(5)))


@pytest.mark.parametrize("depth", [1, 3, 6])
def test_no_forest_tree_is_special_but_boostings_first_trees_are(depth, seed):
    fitted = fit(depth, seed)
    forest, boosted = fitted.forest.shifts, fitted.boosted.shifts
    assert forest.max() < boosted[0] / 8
    assert boosted[:5].sum() > 3 * boosted[-5:].sum()
    assert fitted.residuals[-1].std() < fitted.residuals[0].std() / 2


def test_a_bootstrap_sample_leaves_out_the_expected_share(seed):
    shown = numbers("random-forests", seed=seed)
    assert shown["left_out"] == pytest.approx((1 - 1 / 60) ** 60, abs=0.03)


def test_the_forest_is_close_to_scikit_learns(seed):
    fitted = fit(3, seed)
    peer = RandomForestRegressor(50, max_depth=3, random_state=0).fit(fitted.x[:, None], fitted.y)
    assert np.abs(peer.predict(GRID[:, None]) - fitted.forest.models[-1]).mean() < 0.06


def test_the_forest_wins_at_depth_three_and_boosting_at_depth_one(seed):
    deep, stumps = (numbers("random-forests", max_depth=depth, seed=seed) for depth in (3, 1))
    assert deep["miss.forest"] < deep["miss.boosted"]
    assert stumps["miss.forest"] > stumps["miss.boosted"]


def test_forest_stumps_find_one_step_and_boosted_stumps_many(seed):
    fitted = fit(1, seed)
    forest, boosted = (
        GRID[np.abs(np.diff(ensemble.trees)).argmax(axis=1)]
        for ensemble in (fitted.forest, fitted.boosted)
    )
    assert forest.std() < boosted.std() / 3


def test_random_features_make_the_trees_less_alike(seed):
    X, y, X_new, _ = friedman(seed, rows=100, validation_rows=200)

    def correlation(max_features):
        forest = ForestRegressor(n_estimators=8, max_features=max_features, random_state=seed)
        trees = [tree.predict(X_new) for tree in forest.fit(X, y).trees_]
        return np.corrcoef(trees)[np.triu_indices(8, 1)].mean()

    assert correlation(2) < correlation(None)
