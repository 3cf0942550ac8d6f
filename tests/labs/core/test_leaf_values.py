"""What "One machine, many losses" says about first guesses and leaves."""

import numpy as np
import pytest

from gbm_pure import LogLoss, boost
from site_src.labs.core.leaf_values import run
from tests.labs.cells import run_edited
from tests.labs.running import error, numbers

Y = np.array([1, 3, 3, 4, 6, 7, 9, 23])
NAMES = run.controls["loss"].options


def upper_quartile(values):
    return np.quantile(values, 0.75, method="averaged_inverted_cdf")


def first_guess_and_leaves(loss):
    found = numbers("leaf-values", loss=loss)
    left, right = np.split(Y, [int(found["leaves.1.1.last"])])
    return found["F.0"], [(left, found["leaf.1"]), (right, found["leaf.2"])]


@pytest.mark.parametrize(
    ("loss", "centre"),
    [("squared_error", np.mean), ("absolute_error", np.median), ("quantile", upper_quartile)],
)
def test_the_same_centre_gives_the_first_guess_and_the_leaves(loss, centre):
    F, leaves = first_guess_and_leaves(loss)
    assert centre(Y) == pytest.approx(F)
    for y, value in leaves:
        assert value == pytest.approx(centre(y - F))


def test_huber_balances_the_clipped_misses():
    F, leaves = first_guess_and_leaves("huber")
    for y, shift in [(Y, 0), *leaves]:
        assert np.clip(y - F - shift, -2, 2).sum() == pytest.approx(0, abs=1e-8)


def test_poisson_works_in_logs():
    F, leaves = first_guess_and_leaves("poisson")
    assert np.log(7) == pytest.approx(F)
    for y, value in leaves:
        assert value == pytest.approx(np.log(y.mean() / 7))


def test_log_loss_starts_at_the_log_odds_and_takes_a_newton_step():
    (stage,) = boost([0, 0, 1, 1], [0, 1, 1, 1], LogLoss(), nu=1, rounds=1)
    step = (1 / 4) / (3 / 4 * 1 / 4)
    np.testing.assert_allclose(stage.F, np.log(3) + np.array([-step, -step, step, step]))


def test_only_the_means_follow_the_outlier():
    def first_guess(loss, last):
        return numbers("leaf-values", loss=loss, y=f"1 3 3 4 6 7 9 {last}")["F.0"]

    moved = {loss for loss in NAMES if first_guess(loss, 230) > first_guess(loss, 23) + 1e-6}
    assert moved == {"squared_error", "poisson"}


def test_squared_error_spends_the_stump_on_the_outlier():
    _, (_, (right, _)) = first_guess_and_leaves("squared_error")
    assert right.tolist() == [23]


@pytest.mark.parametrize("y", ["5 5", "0 0 0 1000", "0 0.001"])
@pytest.mark.parametrize("loss", NAMES)
def test_awkward_targets_give_finite_numbers(loss, y):
    assert np.isfinite(list(numbers("leaf-values", loss=loss, y=y).values())).all()


def test_poisson_refuses_all_zeros():
    control, message = error("leaf-values", loss="poisson", y="0 0 0")
    assert control == "y"
    assert "above 0" in message


def test_the_cells_own_loss_ignores_a_larger_outlier():
    near, far = run_edited("losses"), run_edited("losses", "23.0", "2300.0")
    assert far["loss"].initial(far["y"]) == pytest.approx(near["loss"].initial(near["y"]))
