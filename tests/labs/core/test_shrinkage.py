import pytest

from tests.labs.cells import run_edited
from tests.labs.running import numbers, shown


@pytest.mark.parametrize("position", [0, 1, 117, 200])
def test_remaining_is_shown_at_every_position(position):
    inputs = {"learning_rate": 0.02, "rounds": 200, "round": position}
    assert 'data-key="remaining"' in shown("shrinkage", **inputs)
    assert numbers("shrinkage", **inputs)["remaining"] == pytest.approx(0.98**200)


@pytest.mark.parametrize("nu", [0.1, 0.5, 1])
def test_real_trees_follow_the_formula(nu):
    y = [7, -2, 7, 0, 11, 1]
    found = numbers("shrinkage", y=y, learning_rate=nu, round=9)
    left = [found[f"left.{row}"] for row in range(1, 7)]
    assert left == pytest.approx([(value - 4) * (1 - nu) ** 9 for value in y], abs=1e-9)


@pytest.mark.parametrize(("nu", "rounds"), [(0.1, 44), (0.05, 90), (0.9, 2), (0.99, 1), (1, 1)])
def test_rounds_to_one_percent(nu, rounds):
    assert numbers("shrinkage", learning_rate=nu)["rounds_to_one_percent"] == rounds


def test_half_the_rate_and_twice_the_rounds_leave_about_as_much():
    halved = numbers("shrinkage", learning_rate=0.05, rounds=60)
    assert halved["remaining"] == pytest.approx(numbers("shrinkage")["remaining"], rel=0.1)


def test_the_cell_agrees_with_the_formula_until_its_trees_are_stumps():
    perfect, stumps = (run_edited("shrinkage", "None", depth)["left"] for depth in ("None", "1"))
    assert perfect == pytest.approx(0.9**44)
    assert stumps > 2 * perfect
