"""What the home page says about its picture."""

from itertools import pairwise

from site_src.labs.core.at_work import ROUNDS
from tests.labs.running import numbers


def test_every_tree_corrects_the_flat_guess_further():
    left = [numbers("at-work", round=m)["left"] for m in range(0, ROUNDS + 1, 5)]
    assert left[0] == 1
    assert all(after < before for before, after in pairwise(left))
    assert left[-1] < 0.05
