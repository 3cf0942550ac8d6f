import numpy as np
import pytest

from gbm_pure import SquaredError
from site_src.labs.core.zigzag import PLANE, STUMPS
from site_src.labs.parts.worked import fit
from tests.labs.running import numbers


def walk(nu):
    run = fit((2, 5, 9), SquaredError(), nu, 6)
    return [stage.tree for stage in run.stages], (run.y - run.F) @ PLANE


def test_the_stumps_are_sixty_degrees_apart():
    assert numbers("zigzag")["angle"] == pytest.approx(60)


@pytest.mark.parametrize("seed", range(5))
def test_any_targets_fall_to_a_quarter_from_round_two(seed):
    found = numbers("zigzag", y=np.random.default_rng(seed).normal(size=3).tolist())
    assert [found[f"ratio.{m}"] for m in range(2, 7)] == pytest.approx([0.25] * 5)


@pytest.mark.parametrize("nu", [0.3, 1])
def test_each_leg_is_drawn_parallel_to_its_stump(nu):
    trees, path = walk(nu)
    for tree, leg in zip(trees, np.diff(path, axis=0), strict=True):
        direction = STUMPS[tree.root.threshold] @ PLANE
        assert abs(leg @ direction) == pytest.approx(np.hypot(*leg))


def test_small_steps_cut_the_corner():
    full, small = (walk(nu)[1] for nu in (1, 0.3))
    corner = full[1]
    assert np.hypot(*(small - corner).T).min() > 1
    assert small[-1, 1] < corner[1] / 2


def test_a_perfect_fit_has_no_ratio():
    assert "ratio.2" not in numbers("zigzag", y="1 1 4")
