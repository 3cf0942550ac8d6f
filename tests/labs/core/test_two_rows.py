import pytest

from tests.labs.running import numbers


@pytest.mark.parametrize("nu", [0.1, 0.5, 1])
def test_a_stump_on_two_rows_is_plain_gradient_descent(nu):
    for m in range(7):
        found, left = numbers("two-rows", learning_rate=nu, round=m), 3 * (1 - nu) ** m
        assert (found["F.1"], found["F.2"]) == pytest.approx((2 + left, 8 - left))
        assert found["loss"] == pytest.approx(left**2)
