import pytest

from tests.labs.running import numbers, shown


@pytest.mark.parametrize("y", ["1 1 1 -1", "-1 -1 1", "1"])
@pytest.mark.parametrize("F", [-3, 0, 0.4, 3])
def test_newton_is_at_least_four_times_the_mean(y, F):
    found = numbers("newton-leaf", y=y, F=F)
    assert found["newton"] / found["mean"] >= 4


def test_newton_is_near_the_lowest_point_until_it_starts_far_away():
    near, far = numbers("newton-leaf"), numbers("newton-leaf", F=-3)
    assert near["lowest.loss"] < near["newton.loss"] < near["mean.loss"] < near["stay.loss"]
    assert far["newton"] > far["lowest"]
    assert far["newton.loss"] > far["stay.loss"]


def test_a_leaf_of_one_class_has_no_lowest_point():
    assert "lowest" not in numbers("newton-leaf", y="1 1")
    assert "no lowest point" in shown("newton-leaf", y="1 1")
