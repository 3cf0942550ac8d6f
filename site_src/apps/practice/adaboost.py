"""The problem on one round of AdaBoost."""

from collections.abc import Sequence
from math import exp, log, log10
from typing import NamedTuple

from site_src.apps.practice.cells import draw_x, thresholds
from site_src.apps.practice.dice import Dice
from site_src.apps.practice.problem import Cell, Problem, Rule, Values, added, term

ROWS = 5


class Stump(NamedTuple):
    cost: int  # The weight of its wrong rows, in hundredths.
    cut: int  # How many rows it sends left.
    left: int  # Its vote on those.
    wrong: list[int]


def stumps(y: Sequence[int], hundredths: Sequence[int]) -> list[Stump]:
    """Best first. Those with a cut of 0 give every row the same vote."""
    found = []
    for cut in range(ROWS):
        for left in (1, -1):
            wrong = [i for i in range(ROWS) if y[i] != (left if i < cut else -left)]
            found.append(Stump(sum(hundredths[i] for i in wrong), cut, left, wrong))
    return sorted(found)


def adaboost_round(dice: Dice) -> Problem | None:
    """A later round, so that counting the wrong rows differs from weighing them."""
    light, heavy = [dice.whole(4, 18) for _ in range(2)], [dice.whole(18, 32) for _ in range(2)]
    hundredths = dice.distinct(ROWS, (*light, *heavy, 100 - sum(light + heavy)))
    if hundredths[-1] < 15 or min(hundredths) < 4:
        return None  # Moodle asks for the last weight alone, to within 0.01.
    y = [dice.pick(1, -1) for _ in range(ROWS)]
    best, second, *_ = stumps(y, hundredths)
    if len(best.wrong) != 2 or not best.cut or best.cost == second.cost:
        return None  # A lone wrong row always ends at ½, with no sum to do.
    x, w = draw_x(dice, ROWS), [each / 100 for each in hundredths]
    missed = [w[i] for i in best.wrong]

    def odds(v: Values) -> float:
        return (1 - v["error"]) / v["error"]

    def total(v: Values, alpha: float) -> float:
        return (1 - v["error"]) * exp(-alpha) + v["error"] * exp(alpha)

    def updated(v: Values, i: int) -> str:
        return f"{w[i]} × exp({'−' * (i not in best.wrong)}{term(v['alpha'])})"

    def weight(i: int) -> Cell:
        sign = 1 if i in best.wrong else -1
        slips: dict[str, Rule] = {
            "unnormalised": lambda v: w[i] * exp(sign * v["alpha"]),
            "swapped": lambda v: w[i] * exp(-sign * v["alpha"]) / v["Z"],
        }
        # On a light row, a slip can land too near the right answer to be sure of.
        clear = i in best.wrong and w[i] == max(missed)
        return Cell(
            f"w.{i + 1}",
            lambda v: w[i] * exp(sign * v["alpha"]) / v["Z"],
            lambda v: f"{updated(v, i)} / {term(v['Z'])}",
            slips if clear else {},
            other_slips={} if clear else slips,
        )

    error = Cell(
        "error",
        lambda _: sum(missed),
        lambda _: added(missed),
        {"counted": lambda _: len(missed) / ROWS, "accuracy": lambda _: 1 - sum(missed)},
    )
    say = Cell(
        "alpha",
        lambda v: log(odds(v)) / 2,
        lambda v: f"ln((1 − {term(v['error'])}) / {term(v['error'])}) / 2",
        {
            "no_half": lambda v: log(odds(v)),
            "common_log": lambda v: log10(odds(v)) / 2,
            "upside_down": lambda v: -log(odds(v)) / 2,
        },
    )
    normaliser = Cell(
        "Z",
        lambda v: total(v, v["alpha"]),
        lambda v: (
            f"{term(1 - v['error'])} × exp(−{term(v['alpha'])})"
            f" + {term(v['error'])} × exp({term(v['alpha'])})"
        ),
        {"swapped": lambda v: total(v, -v["alpha"])},
        other_workings=[lambda v: " + ".join(updated(v, i) for i in range(ROWS))],
    )
    steps = {
        "weighted_error": [error],
        "say": [say],
        "normaliser": [normaliser],
        "reweight": [weight(i) for i in range(ROWS)],
    }
    given = {"t": thresholds(x)[best.cut - 1], "left": best.left, "right": -best.left}
    return Problem(given, {"x": x, "y": y, "weight": w}, steps, slip_gap=0.0303)
