"""Cells and sums that several kinds of problem share."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean

from site_src.apps.practice.dice import Dice
from site_src.apps.practice.problem import Cell, Rule, Values, added, term

Column = Callable[[Values], Sequence[float]]


def draw_x(dice: Dice, rows: int) -> list[int]:
    return sorted(dice.distinct(rows, range(1, 13)))


def thresholds(x: Sequence[float]) -> list[float]:
    return [(a + b) / 2 for a, b in pairwise(x)]


def deviations(r: Sequence[float], cut: int) -> list[float]:
    """What a stump leaves of each r, when the first `cut` rows go left."""
    return [value - fmean(side) for side in (r[:cut], r[cut:]) for value in side]


def split_errors(r: Sequence[float]) -> list[float]:
    return [sum(d * d for d in deviations(r, cut)) for cut in range(1, len(r))]


def has_clear_winner(r: Sequence[float]) -> bool:
    """Whether one split is best by more than any rounding could hide."""
    best, second, *_ = sorted(split_errors(r))
    return second - best > 0.4999


def threshold_cell(x: Sequence[float], errors: Column, **slips: Rule) -> Cell:
    """The split with the lowest error. Any threshold that parts the same rows is as good."""

    def midpoint(threshold: float) -> float:
        cut = bisect_right(x, threshold)
        return thresholds(x)[cut - 1] if 0 < cut < len(x) else threshold

    def best(v: Values) -> float:
        return min(zip(errors(v), thresholds(x), strict=True))[1]

    def working(v: Values) -> str:
        cut = bisect_right(x, v["t"])
        return f"({x[cut - 1]} + {x[cut]}) / 2"

    return Cell("t", best, working, slips, midpoint)


def mean_leaf(side: str, x: Sequence[float], r: Column) -> Cell:
    def rows(v: Values) -> Sequence[float]:
        cut = bisect_right(x, v["t"])
        return r(v)[:cut] if side == "L" else r(v)[cut:]

    return Cell(
        f"leaf.{side}",
        lambda v: fmean(rows(v)),
        lambda v: f"({added(rows(v))}) / {len(rows(v))}" if rows(v)[1:] else term(rows(v)[0]),
        other_slips={"sum_for_mean": lambda v: sum(rows(v))},
    )


def update_cell(key: str, before: Rule, nu: float, leaf: Rule, **slips: Rule) -> Cell:
    return Cell(
        key,
        lambda v: before(v) + nu * leaf(v),
        lambda v: f"{term(before(v))} + {nu} × {term(leaf(v))}",
        {
            "no_rate": lambda v: before(v) + leaf(v),
            "uphill": lambda v: before(v) - nu * leaf(v),
            **slips,
        },
    )
