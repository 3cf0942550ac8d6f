import pytest

from site_src.labs.connections.tree_growth import draw, grow
from tests.hand_worked.tree_growth import EXPECTED
from tests.labs.running import numbers


def test_both_trees_are_scikit_learns():
    found = numbers("tree-growth")
    assert {key: found[key] for key in EXPECTED} == pytest.approx(EXPECTED)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("levels", [2, 3])
def test_leaf_wise_is_deeper_and_fits_better_with_as_many_leaves(levels, seed):
    found, trees = numbers("tree-growth", levels=levels, seed=seed), grow(*draw(seed), levels)
    assert found["leaf.sse"] < found["level.sse"]
    assert found["leaf.depth"] > levels
    assert len(trees["leaf"].leaves()) == found["leaves"]
    assert trees["level"].root.left.threshold < 0.5  # A cut spent on noise.
