"""Problems on log-loss. Each function gives None for an awkward draw."""

from math import exp, log, log10

from site_src.apps.practice.cells import update_cell
from site_src.apps.practice.dice import Dice
from site_src.apps.practice.problem import Cell, Problem, Rule, added, column, term


def probability_cell(key: str, F: Rule) -> Cell:
    return Cell(
        key,
        lambda v: 1 / (1 + exp(-F(v))),
        lambda v: f"1 / (1 + exp(−{term(F(v))}))",
        {"exponent": lambda v: 1 / (1 + exp(F(v))), "score_as_probability": F},
        other_workings=[lambda v: f"exp({term(F(v))}) / (1 + exp({term(F(v))}))"],
    )


def log_loss_residuals(dice: Dice) -> Problem | None:
    y = dice.distinct(3, (1, 1, -1, -1))
    F = [dice.pick(1, -1) * tenths / 10 for tenths in dice.distinct(3, range(2, 21))]
    if len({label * score > 0 for label, score in zip(y, F, strict=True)}) == 1:
        return None  # Some rows should be classified rightly and some wrongly.

    def probability(i: int) -> Cell:
        return probability_cell(f"p.{i + 1}", lambda _: F[i])

    def residual(i: int) -> Cell:
        p, target = f"p.{i + 1}", int(y[i] > 0)
        slips: dict[str, Rule] = {
            "flipped": lambda v: v[p] - target,
            "residual_exponent": lambda _: y[i] / (1 + exp(-y[i] * F[i])),
        }
        if y[i] < 0:
            slips["mixed_labels"] = lambda v: -1 - v[p]
        return Cell(
            f"r.{i + 1}", lambda v: target - v[p], lambda v: f"{target} − {term(v[p])}", slips
        )

    steps = {
        "probabilities": [probability(i) for i in range(3)],
        "pseudo_residuals": [residual(i) for i in range(3)],
    }
    return Problem({}, {"y": y, "F": F}, steps)


def newton_leaf(dice: Dice) -> Problem | None:
    y = dice.distinct(3, (1, 1, 0, 0))
    p, nu = [dice.whole(1, 9) / 10 for _ in y], dice.pick(0.2, 0.3, 0.4, 0.5)
    curvatures = [each * (1 - each) for each in p]
    if abs(sum(y) - sum(p)) > 2.001 * sum(curvatures):
        return None  # So long a step may overshoot, and a library would shorten it.

    def residual(i: int) -> Cell:
        return Cell(
            f"r.{i + 1}",
            lambda _: y[i] - p[i],
            lambda _: f"{y[i]} − {p[i]}",
            {"flipped": lambda _: p[i] - y[i]},
        )

    curvature = Cell(
        "curvature",
        lambda _: sum(curvatures),
        lambda _: " + ".join(f"{each} × {term(1 - each)}" for each in p),
    )
    leaf = Cell(
        "gamma",
        lambda v: sum(column(v, "r", range(3))) / v["curvature"],
        lambda v: f"({added(column(v, 'r', range(3)))}) / {term(v['curvature'])}",
        {"mean_for_newton": lambda v: sum(column(v, "r", range(3))) / 3},
    )
    odds = p[0] / (1 - p[0])
    score = Cell(
        "F_old",
        lambda _: log(odds),
        lambda _: f"ln({p[0]} / {term(1 - p[0])})",
        {"probability_as_score": lambda _: p[0], "base_ten": lambda _: log10(odds)},
    )
    update = update_cell(
        "F_new",
        lambda v: v["F_old"],
        nu,
        lambda v: v["gamma"],
        probability_as_score=lambda v: p[0] + nu * v["gamma"],
    )
    steps = {
        "label_residuals": [residual(i) for i in range(3)],
        "newton": [curvature, leaf],
        "score": [score, update],
        "probability": [probability_cell("p_new", lambda v: v["F_new"])],
    }
    problem = Problem({"nu": nu}, {"y": y, "probability": p}, steps)
    moves_visibly = abs(problem.solve()["p_new"] - p[0]) > 0.04
    return problem if moves_visibly else None
