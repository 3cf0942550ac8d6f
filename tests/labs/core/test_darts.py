import numpy as np
import pytest

from site_src.labs.core.darts import throw
from tests.labs.running import numbers, run_lab

seeds = pytest.mark.parametrize("seed", range(12))


@seeds
def test_a_hundred_gentle_corrections_reach_the_bullseye(seed):
    misses = np.hypot(*throw(0.1, seed).T)
    assert misses[0] == pytest.approx(15)
    assert np.all(np.diff(misses) < 0)
    assert "Bullseye" not in run_lab("darts", {"seed": seed, "round": 0})[0]["summary"]
    assert "Bullseye" in run_lab("darts", {"seed": seed, "round": 100})[0]["summary"]


@seeds
def test_whole_steps_zigzag_in_within_a_few_jumps(seed):
    moves = np.diff(throw(1, seed)[1:6], axis=0)
    directions = moves / np.hypot(*moves.T)[:, None]
    assert np.sum(directions[1:] * directions[:-1], axis=1) == pytest.approx(-0.5)
    assert numbers("darts", seed=seed, learning_rate=1, round=5)["miss"] < 1.5


def test_a_dart_that_has_stopped_moving_is_still_drawn():
    reply, _ = run_lab("darts", {"learning_rate": 1, "round": 100})
    assert "nan" not in reply["blocks"][0]
