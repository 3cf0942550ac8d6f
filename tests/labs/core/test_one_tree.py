"""What "Why boosting exists" says about a single tree."""

import numpy as np
import pytest

from site_src.labs.core.one_tree import draw_data, errors_by_depth
from site_src.labs.parts.datasets import curve_truth
from site_src.labs.parts.one_feature import GRID, staircases

NOISE = 0.3**2


@pytest.mark.parametrize("seed", range(6))
def test_shallow_underfits_and_deep_overfits(seed):
    training, validation = errors_by_depth(seed)
    assert training[0] > 1.3 * NOISE
    assert np.all(np.diff(training) <= 0)
    assert training[-1] < NOISE / 4
    assert min(validation[0], validation[-1]) > 1.05 * validation.min()


def test_the_stump_errs_by_bias_and_the_deep_tree_by_variance():
    def bias_and_variance(depth):
        fits = np.array(
            [
                staircases(*draw_data(seed)[:2], nu=1, rounds=1, max_depth=depth).on_grid[1]
                for seed in range(20)
            ]
        )
        return np.mean((fits.mean(axis=0) - curve_truth(GRID)) ** 2), fits.var(axis=0).mean()

    stump_bias, stump_variance = bias_and_variance(1)
    deep_bias, deep_variance = bias_and_variance(8)
    assert stump_bias > 2 * stump_variance
    assert deep_variance > 2 * max(deep_bias, stump_variance)
