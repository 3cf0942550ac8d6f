"""AdaBoost on a handful of labels, with every stump, weight and vote written out."""

import math
from functools import lru_cache

import numpy as np

from gbm_pure import AdaBoostRound, Stump, adaboost
from site_src.labs.kit import (
    Axis,
    Block,
    Figure,
    Fold,
    Number,
    Numbers,
    Result,
    Say,
    Stepper,
    Steps,
    Sum,
    Table,
    Verbatim,
    apart,
    lab,
    marks,
)
from site_src.labs.parts.datasets import Floats
from site_src.labs.parts.lists import require_signs
from site_src.labs.parts.worked import before_and_after, four_digits, padded

MOST_ROUNDS = 20


@lru_cache(maxsize=1)
def fit(y: tuple[float, ...], rounds: int) -> list[AdaBoostRound]:
    return adaboost(np.arange(1, len(y) + 1), y, rounds)


@lab(
    y=Numbers((1, 1, -1, 1, 1, -1)),
    rounds=Number(3, 1, MOST_ROUNDS),
    round=Stepper(1, 1, MOST_ROUNDS, up_to="rounds"),
)
def run(y: tuple[float, ...], rounds: int, round: int) -> Result:
    require_signs("y", y)
    fitted, labels = fit(y, rounds), np.array(y)
    if not fitted[0].error:
        blocks: list[Block] = [weight_figure(labels, fitted, 1), candidates(fitted[0])]
        summary = Say("perfect", stump=rule(stump_of(fitted[0])), error=four_digits(0, "error.1"))
        return Result(summary, blocks, last_positions={"round": 1})
    now, F = fitted[round - 1], scores(fitted)
    summary = Say(
        "summary",
        m=round,
        stump=rule(stump_of(now)),
        error=four_digits(now.error),
        alpha=four_digits(now.alpha),
        wrong=count_wrong(labels, F[round]),
        n=len(y),
    )
    blocks = [
        weight_figure(labels, fitted, round),
        weight_table(labels, now),
        candidates(now),
        vote_figure(labels, F, round),
        Fold("sums", [arithmetic(now)]),
        Fold(
            "every_round",
            [
                history(labels, fitted, round),
                by_row("w", [fitted[0].weights, *(each.new_weights for each in fitted)], 0),
                by_row("F", list(F[1:]), 1),
            ],
        ),
    ]
    return Result(summary, blocks, for_the_lesson(labels, fitted))


def for_the_lesson(y: Floats, fitted: list[AdaBoostRound]) -> dict[str, float]:
    totals = np.cumsum([each.alpha for each in fitted])
    by_round = {
        "Z": [each.Z for each in fitted],
        "total_alpha": totals,
        "smallest_margin": (y * scores(fitted)[1:]).min(axis=1) / totals,
    }
    return {f"{name}.{m}": v for name, values in by_round.items() for m, v in enumerate(values, 1)}


def scores(rounds: list[AdaBoostRound]) -> Floats:
    """F[m, i]: the weighted vote on row i after m rounds, from F[0] = 0."""
    votes = [each.alpha * each.votes for each in rounds]
    return np.cumsum([np.zeros_like(votes[0]), *votes], axis=0)


def stump_of(now: AdaBoostRound) -> Stump:
    assert now.stump  # Only a round that is given its votes has none.
    return now.stump


def cut(stump: Stump) -> float:
    """The stump's threshold, which is infinite if it votes the same way everywhere."""
    return stump.question.threshold if stump.question else math.inf


def sign(vote: float) -> Verbatim:
    return Verbatim("+" if vote > 0 else "−")


def rule(stump: Stump) -> Say:
    key = "rule" if stump.question else "rule.everywhere"
    return Say(key, sign=sign(stump.left), threshold=cut(stump))


def count_wrong(y: Floats, F: Floats) -> int:
    """A tied vote counts as wrong."""
    return int(np.sum(y * F < 1e-12))


def weight_figure(y: Floats, fitted: list[AdaBoostRound], m: int) -> Figure:
    now, x = fitted[m - 1], np.arange(1.0, len(y) + 1)
    top = 1.45 * max(each.weights.max() for each in fitted)
    ends = 0.4, len(y) + 0.6
    stump = stump_of(now)
    cuts = [cut(stump)] if stump.question else []
    edges = np.array([ends[0], *cuts, ends[1]])
    middles = (edges[:-1] + edges[1:]) / 2
    votes = [Say("votes", sign=sign(vote)) for vote in stump.votes(middles)]
    right, wrong = ((x[rows], now.weights[rows]) for rows in (~now.wrong, now.wrong))
    return Figure(
        "weights",
        Axis("x", ends, whole=True),
        Axis("weight", (0, top)),
        [
            marks.boxes(*bars(*right), color="model", opacity=0.45, label="right"),
            marks.boxes(*bars(*wrong), color="residual", label="wrong"),
            marks.vline(cuts, color="tree", width=3, label="stump"),
            marks.labels(x, now.weights, [sign(label) for label in y], size=18),
            marks.labels(middles, 0.93 * top, votes, (0, 0), color="tree"),
        ],
    )


def bars(x: Floats, heights: Floats) -> tuple[Floats, float, Floats, Floats]:
    return x - 0.33, 0, x + 0.33, heights


def weight_table(y: Floats, now: AdaBoostRound) -> Table:
    rows = enumerate(zip(y, now.weights, strict=True), 1)
    return Table(
        "start",
        ["x", "label", "weight"],
        [[x, sign(label), four_digits(weight)] for x, (label, weight) in rows],
        half=True,
    )


def vote_figure(y: Floats, F: Floats, m: int) -> Figure:
    x = np.arange(1.0, len(y) + 1)
    return Figure(
        "vote",
        Axis("x", whole=True),
        Axis("vote", padded(F, y)),
        [
            marks.hline(0, color="muted", width=1),
            *before_and_after(x, F, m, "vote"),
            marks.dots(x, y, width=5, label="label"),
        ],
    )


def candidates(now: AdaBoostRound) -> Table:
    thresholds = sorted(set(map(cut, now.tried)))
    shown = zip(now.tried, apart(*map(four_digits, now.tried.values())), strict=True)
    errors = {(cut(stump), stump.left): error for stump, error in shown}
    return Table(
        "stumps",
        ["where", *(Say("left_votes", sign=sign(left)) for left in (1, -1))],
        [
            [
                Say("at_most", threshold=threshold) if math.isfinite(threshold) else "everywhere",
                *(errors[threshold, left] for left in (1, -1)),
            ]
            for threshold in thresholds
        ],
        marked=[thresholds.index(cut(stump_of(now)))],
        half=True,
    )


def history(y: Floats, fitted: list[AdaBoostRound], shown: int) -> Table:
    F, bounds = scores(fitted), np.cumprod([each.Z for each in fitted])
    return Table(
        "history",
        ["round", "epsilon", "alpha", "training_error", "bound"],
        [
            [
                m,
                four_digits(each.error, f"error.{m}"),
                four_digits(each.alpha, f"alpha.{m}"),
                four_digits(count_wrong(y, F[m]) / len(y), f"training_error.{m}"),
                four_digits(bounds[m - 1], f"bound.{m}"),
            ]
            for m, each in enumerate(fitted, 1)
        ],
        marked=[shown - 1],
        half=True,
    )


def arithmetic(now: AdaBoostRound) -> Steps:
    alpha = Sum(
        "alpha_sum",
        lambda e: math.log((1 - e) / e) / 2,
        e=four_digits(now.error),
        a=four_digits(now.alpha),
    )
    powers = np.where(now.wrong, now.alpha, -now.alpha)
    scale, divide = [], []
    for i, row in enumerate(zip(now.weights, powers, now.scaled, now.new_weights, strict=True), 1):
        w, a, scaled, new = map(four_digits, row)
        scale.append(Sum("scale", lambda w, a: w * math.exp(a), i=i, w=w, a=a, scaled=scaled))
        divide.append(
            Sum("divide", lambda w, Z: w / Z, i=i, w=scaled, Z=four_digits(now.Z), new=new)
        )
    return Steps(
        "working",
        [("step.alpha", [alpha]), ("step.scale", scale), ("step.divide", divide)],
    )


def by_row(name: str, after: list[Floats], first: int) -> Table:
    """A column for each round from the `first`, with the keys `<name>.<round>.<row>`."""
    return Table(
        f"every_{name}",
        ["row", *range(first, first + len(after))],
        [
            [i, *(four_digits(value, f"{name}.{m}.{i}") for m, value in enumerate(values, first))]
            for i, values in enumerate(np.transpose(after), 1)
        ],
        half=True,
    )
