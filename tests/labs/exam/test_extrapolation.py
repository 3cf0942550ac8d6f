import numpy as np
import pytest

from tests.labs.running import numbers


def test_a_prediction_can_pass_the_largest_y():
    assert numbers("extrapolation")["highest"] > 9


@pytest.mark.parametrize("rounds", [1, 7, 50])
def test_the_model_is_level_past_the_last_point(rounds):
    y = np.random.default_rng(rounds).normal(size=8).cumsum().tolist()
    found = numbers("extrapolation", y=y, rounds=rounds)
    assert found["far"] == found["last"]


def test_a_perfect_trend_is_not_continued():
    assert numbers("extrapolation", y="2 4 6 8", rounds=50)["far"] == pytest.approx(8, abs=0.01)
