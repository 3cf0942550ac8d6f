"""Turns a kind and a seed into a problem.

Links and printed worksheets rely on a seed giving the same problem for ever. Any change to a
kind's draws or slips moves its seeds, so add a new kind instead, or use a cell's `other_slips`.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from site_src.apps.practice import (
    adaboost,
    classification,
    ensemble,
    regression,
    second_order,
    softmax,
)
from site_src.apps.practice.dice import Dice
from site_src.apps.practice.problem import Problem

KINDS: dict[str, Callable[[Dice], Problem | None]] = {
    "residuals": regression.first_residuals,
    "stump": regression.best_stump,
    "round": regression.full_round,
    "log-loss": classification.log_loss_residuals,
    "newton": classification.newton_leaf,
    "median": regression.median_leaves,
    "gain": second_order.gain_with_penalty,
    "ensemble": ensemble.ensemble_prediction,
    "adaboost": adaboost.adaboost_round,
    "softmax": softmax.softmax_round,
}

# The lesson that teaches each kind, and takes it along if dropped. A kind without one stays, but
# is in no lesson's review, no mock exam and no homework.
LESSONS = {
    "residuals": "examples/by-hand/",
    "stump": "examples/by-hand/",
    "round": "examples/shrinkage/",
    "log-loss": "examples/classification/",
    "newton": "examples/classification/",
    "median": "losses/",
    "gain": "connections/xgboost-and-lightgbm/",
    "ensemble": "examples/shrinkage/",
    "adaboost": "examples/adaboost/",
    "softmax": "examples/multiclass/",
}


@lru_cache(maxsize=64)
def generate(kind: str, seed: int) -> Problem:
    dice = Dice(kind, seed)
    while True:
        problem = KINDS[kind](dice)
        if problem and tells_slips_apart(problem):
            return problem


def tells_slips_apart(problem: Problem) -> bool:
    """Whether, in every cell, the right method and each mistaken one give different numbers."""
    solution = problem.solve()
    for cell in problem.cells:
        results = sorted(rule(solution) for rule in (cell.rule, *cell.slips.values()))
        if any(b - a < problem.slip_gap + abs(a) / 49.9 for a, b in pairwise(results)):
            return False
    return True
