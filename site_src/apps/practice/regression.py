"""Problems on squared and absolute error. Each function gives None for an awkward draw."""

from bisect import bisect_right
from statistics import fmean, median

from site_src.apps.practice.cells import (
    deviations,
    draw_x,
    has_clear_winner,
    mean_leaf,
    split_errors,
    threshold_cell,
    thresholds,
    update_cell,
)
from site_src.apps.practice.dice import Dice
from site_src.apps.practice.problem import (
    Cell,
    Problem,
    Values,
    added,
    column,
    is_friendly,
    term,
)
from site_src.labs.kit import Num


def first_residuals(dice: Dice) -> Problem | None:
    y = dice.distinct(dice.pick(4, 5), range(1, 25))
    if sum(y) % len(y):
        return None

    def residual(i: int) -> Cell:
        return Cell(
            f"r.{i + 1}",
            lambda v: y[i] - v["F0"],
            lambda v: f"{y[i]} − {term(v['F0'])}",
            {"flipped": lambda v: v["F0"] - y[i]},
        )

    def r(v: Values) -> list[float]:
        return column(v, "r", range(len(y)))

    guess = Cell(
        "F0",
        lambda _: fmean(y),
        lambda _: f"({added(y)}) / {len(y)}",
        {"median_for_mean": lambda _: median(y)},
    )
    error = Cell(
        "sse",
        lambda v: sum(each**2 for each in r(v)),
        lambda v: " + ".join(f"{term(each)}²" for each in r(v)),
        {
            "unsquared": lambda v: sum(map(abs, r(v))),
            "averaged": lambda v: fmean(each**2 for each in r(v)),
            "halved": lambda v: sum(each**2 for each in r(v)) / 2,
        },
    )
    steps = {"mean": [guess], "residuals": [residual(i) for i in range(len(y))], "sse": [error]}
    return Problem({}, {"y": y}, steps)


def best_stump(dice: Dice) -> Problem | None:
    x, r = draw_x(dice, 4), dice.distinct(4, range(-8, 9))
    if not (is_friendly(*split_errors(r)) and has_clear_winner(r)):
        return None

    def error(cut: int, threshold: float) -> Cell:
        misses = deviations(r, cut)
        squares = [f"({Num(a)} − {term(round(a - d, 5))})²" for a, d in zip(r, misses, strict=True)]
        return Cell(
            f"split.{threshold:g}",
            lambda _: sum(d * d for d in misses),
            lambda _: " + ".join(squares),
            {
                "unsquared": lambda _: sum(map(abs, misses)),
                "averaged": lambda _: fmean(d * d for d in misses),
            },
        )

    errors = [error(cut, threshold) for cut, threshold in enumerate(thresholds(x), 1)]

    def scores(v: Values) -> list[float]:
        return [v[cell.key] for cell in errors]

    def worst(v: Values) -> float:
        return max(zip(scores(v), thresholds(x), strict=True))[1]

    steps = {
        "scores": errors,
        "choose": [threshold_cell(x, scores, highest=worst)],
        "leaves": [mean_leaf(side, x, lambda _: r) for side in "LR"],
    }
    return Problem({}, {"x": x, "residual": r}, steps)


def full_round(dice: Dice) -> Problem | None:
    """Round 2, so that there are stale residuals to reach for."""
    x, y, nu = draw_x(dice, 4), dice.distinct(4, range(1, 25)), dice.pick(0.1, 0.2, 0.5)
    if sum(y) % 4 or not has_clear_winner(y):
        return None
    F0, errors = fmean(y), split_errors(y)
    misses = deviations(y, errors.index(min(errors)) + 1)
    F1 = [round(F0 + nu * (y[i] - misses[i] - F0), 6) for i in range(4)]
    if not (is_friendly(*F1) and has_clear_winner([y[i] - F1[i] for i in range(4)])):
        return None

    def residual(i: int) -> Cell:
        return Cell(
            f"r.{i + 1}",
            lambda _: y[i] - F1[i],
            lambda _: f"{y[i]} − {term(F1[i])}",
            {"flipped": lambda _: F1[i] - y[i], "stale": lambda _: y[i] - F0},
        )

    def r(v: Values) -> list[float]:
        return column(v, "r", range(4))

    def update(i: int) -> Cell:
        def leaf(v: Values) -> float:
            return v["leaf.L" if i < bisect_right(x, v["t"]) else "leaf.R"]

        return update_cell(f"F2.{i + 1}", lambda _: F1[i], nu, leaf)

    steps = {
        "fresh_residuals": [residual(i) for i in range(4)],
        "split": [threshold_cell(x, lambda v: split_errors(r(v)))],
        "leaves": [mean_leaf(side, x, r) for side in "LR"],
        "update": [update(i) for i in range(4)],
    }
    problem = Problem({"F0": F0, "nu": nu}, {"x": x, "y": y, "F1": F1}, steps)
    return problem if is_friendly(*problem.solve().values()) else None


def median_leaves(dice: Dice) -> Problem | None:
    # A low half and a high half, so that the given split is the one a stump would choose.
    halves = [dice.distinct(3, range(1, 13)), dice.distinct(3, range(14, 41))]
    left, right = dice.distinct(2, halves)
    x, y, nu = draw_x(dice, 6), left + right, dice.pick(0.1, 0.2, 0.5)
    if median(y) % 1:
        return None

    def sign(i: int) -> Cell:
        def direction(v: Values) -> float:
            return (y[i] > v["F0"]) - (y[i] < v["F0"])

        return Cell(
            f"r.{i + 1}",
            direction,
            lambda v: f"sign({y[i]} − {term(v['F0'])})",
            {"flipped": lambda v: -direction(v), "not_sign": lambda v: y[i] - v["F0"]},
        )

    def leaf(side: str, rows: range) -> Cell:
        def misses(v: Values) -> list[float]:
            return [y[i] - v["F0"] for i in rows]

        return Cell(
            f"leaf.{side}",
            lambda v: median(misses(v)),
            lambda v: f"median({', '.join(term(miss).strip('()') for miss in misses(v))})",
            {
                "mean_for_median": lambda v: fmean(misses(v)),
                "leaf_of_signs": lambda v: fmean(column(v, "r", rows)),
            },
            other_slips={"median_of_y": lambda _: median(y[i] for i in rows)},
        )

    def update(side: str) -> Cell:
        return update_cell(f"side.{side}", lambda v: v["F0"], nu, lambda v: v[f"leaf.{side}"])

    guess = Cell(
        "F0",
        lambda _: median(y),
        lambda _: f"({added(sorted(y)[2:4])}) / 2",
        {"mean_for_median": lambda _: fmean(y)},
    )
    steps = {
        "median": [guess],
        "signs": [sign(i) for i in range(6)],
        "median_leaves": [leaf("L", range(3)), leaf("R", range(3, 6))],
        "update": [update(side) for side in "LR"],
    }
    return Problem({"t": thresholds(x)[2], "nu": nu}, {"x": x, "y": y}, steps)
