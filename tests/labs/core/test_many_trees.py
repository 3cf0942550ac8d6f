"""What "Why boosting exists" says about a sum of stumps."""

import numpy as np
import pytest

from site_src.labs.core.many_trees import ROUNDS, fit
from site_src.labs.parts.datasets import curve_truth
from site_src.labs.parts.one_feature import GRID
from tests.labs.cells import run_edited
from tests.labs.running import numbers


@pytest.mark.parametrize("seed", range(6))
def test_the_stumps_pass_the_best_single_tree(seed):
    first, last = (numbers("many-trees", seed=seed, round=m) for m in (0, ROUNDS))
    assert last["validation"] < last["single"] < first["validation"]


def test_bias_falls_round_by_round():
    average_model = np.mean([fit(seed)[0].on_grid for seed in range(8)], axis=0)
    bias = np.mean((average_model - curve_truth(GRID)) ** 2, axis=1)
    assert np.all(np.diff(bias[:30]) < 0)
    assert bias[-1] < bias[0] / 20


def test_the_cell_underfits_at_5_rounds_and_overfits_at_1000():
    def error_on_new_rows(rounds):
        cell = run_edited("why", "rounds = 60", f"rounds = {rounds}")
        return cell["error"][~cell["train"]].mean()

    assert error_on_new_rows(60) < min(error_on_new_rows(5), error_on_new_rows(1000))
