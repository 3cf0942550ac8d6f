import numpy as np
import pytest
from sklearn.datasets import make_friedman1
from sklearn.ensemble import GradientBoostingRegressor

from site_src.labs.parts.datasets import curve_truth, friedman, friedman_truth, noisy_curve
from site_src.labs.parts.loss_curves import mse_curves


def test_friedman_is_scikit_learns_function():
    X, y = make_friedman1(50, random_state=0)
    assert friedman_truth(X) == pytest.approx(y)


@pytest.mark.parametrize(
    ("draw", "truth"), [(friedman, friedman_truth), (noisy_curve, curve_truth)]
)
def test_noise_has_the_stated_size_and_validation_rows_stay_put(draw, truth):
    data = draw(3, rows=4000, noise=0.5)
    assert np.std(data.y - truth(data.X)) == pytest.approx(0.5, rel=0.05)
    assert np.array_equal(data.y_val, draw(3, rows=10, noise=0.5).y_val)
    assert not np.array_equal(data.y_val, draw(4, rows=10, noise=0.5).y_val)


def test_curves_match_scikit_learn():
    data = noisy_curve(0)
    curves = mse_curves(data, nu=0.5, rounds=20, max_depth=1)
    peer = GradientBoostingRegressor(learning_rate=0.5, n_estimators=20, max_depth=1)
    peer.fit(data.X, data.y)
    validation = [np.mean((data.y_val - F) ** 2) for F in peer.staged_predict(data.X_val)]
    assert curves.training == pytest.approx([np.var(data.y), *peer.train_score_])
    assert curves.validation[1:] == pytest.approx(validation)
    assert curves.best_round == 1 + np.argmin(validation)
