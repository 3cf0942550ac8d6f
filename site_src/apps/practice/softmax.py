"""The problem on one round with three classes. It follows class 1's stump, and then row 1."""

from math import exp, log, log10

from site_src.apps.practice.cells import draw_x, split_errors, thresholds, update_cell
from site_src.apps.practice.dice import Dice
from site_src.apps.practice.problem import Cell, Problem, Values, added, column, term

ROWS, K = 6, 3


def first_stump(y: list[int], k: int) -> tuple[int, float] | None:
    """How many rows class k's stump sends left, and its left leaf. None if two cuts tie."""
    p = y.count(k) / ROWS
    r = [(label == k) - p for label in y]
    errors = split_errors(r)
    best, second, *_ = sorted(errors)
    cut = errors.index(best) + 1
    leaf = (K - 1) / K * sum(r[:cut]) / (cut * p * (1 - p))
    return (cut, leaf) if second - best > 0.001 else None


def softmax_round(dice: Dice) -> Problem | None:
    x, nu = draw_x(dice, ROWS), dice.whole(2, 8) / 10
    y = dice.distinct(ROWS, (1, 1, 2, 3, *(dice.pick(1, 2, 3) for _ in range(ROWS - 4))))
    stumps = {k: stump for k in (1, 2, 3) if (stump := first_stump(y, k))}
    if len(stumps) < K:
        return None
    cut, share = stumps[1][0], y.count(1) / ROWS
    F2, F3 = (round(log(y.count(k) / ROWS) + nu * stumps[k][1], 2) for k in (2, 3))

    def residual(i: int) -> Cell:
        target = int(y[i] == 1)
        return Cell(
            f"r.{i + 1}",
            lambda v: target - v["p_start"],
            lambda v: f"{target} − {term(v['p_start'])}",
            {"flipped": lambda v: v["p_start"] - target}
            | ({} if target else {"class_as_number": lambda v: y[i] - v["p_start"]}),
        )

    def leaf(side: str, rows: range) -> Cell:
        def G(v: Values) -> float:
            return sum(column(v, "r", rows))

        def H(v: Values) -> float:
            return len(rows) * v["p_start"] * (1 - v["p_start"])

        return Cell(
            f"leaf.{side}",
            lambda v: (K - 1) / K * G(v) / H(v),
            lambda v: (
                f"({K - 1} / {K}) × ({added(column(v, 'r', rows))})"
                f" / ({len(rows)} × ({term(v['p_start'])} × {term(1 - v['p_start'])}))"
            ),
            {
                "no_class_factor": lambda v: G(v) / H(v),
                "mean_for_newton": lambda v: G(v) / len(rows),
            },
        )

    start = Cell(
        "p_start", lambda _: share, lambda _: f"{y.count(1)} / {ROWS}", {"even": lambda _: 1 / K}
    )
    score = Cell(
        "F_start",
        lambda v: log(v["p_start"]),
        lambda v: f"ln({term(v['p_start'])})",
        {
            "log_odds": lambda v: log(v["p_start"] / (1 - v["p_start"])),
            "common_log": lambda v: log10(v["p_start"]),
        },
    )
    probability = Cell(
        "p_new",
        lambda v: exp(v["F_new"]) / (exp(v["F_new"]) + exp(F2) + exp(F3)),
        lambda v: "exp({0}) / (exp({0}) + exp({1}) + exp({2}))".format(
            *(term(F).strip("()") for F in (v["F_new"], F2, F3))
        ),
        {"sigmoid": lambda v: 1 / (1 + exp(-v["F_new"]))},
        other_slips={
            "no_softmax_sum": lambda v: exp(v["F_new"]),
            "no_exp": lambda v: v["F_new"] / (v["F_new"] + F2 + F3),
        },
    )
    update = update_cell("F_new", lambda v: v["F_start"], nu, lambda v: v["leaf.L"])
    steps = {
        "class_start": [start, score],
        "class_residuals": [residual(i) for i in range(ROWS)],
        "class_leaves": [leaf("L", range(cut)), leaf("R", range(cut, ROWS))],
        "softmax": [update, probability],
    }
    given = {"nu": nu, "t": thresholds(x)[cut - 1], "F2": F2, "F3": F3}
    return Problem(given, {"x": x, "y": y}, steps, slip_gap=0.0403)
