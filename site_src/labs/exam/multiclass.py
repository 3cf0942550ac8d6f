"""K classes on a handful of rows: softmax, a stump for each class, and its Newton leaves."""

import math
from functools import lru_cache

import numpy as np

from site_src.labs.exam.parts.softmax_rounds import ClassStump, Leaf, Round, softmax_rounds
from site_src.labs.kit import (
    Axis,
    Block,
    Figure,
    Fold,
    InputError,
    Num,
    Number,
    Numbers,
    Result,
    Say,
    Stepper,
    Steps,
    Sum,
    Table,
    apart,
    lab,
    marks,
)
from site_src.labs.kit.marks import Color
from site_src.labs.parts.datasets import Floats
from site_src.labs.parts.worked import four_digits

COLORS: tuple[Color, ...] = ("model", "tree", "accent", "residual", "muted")  # One for each class.
MOST_ROUNDS = 20


@lru_cache(maxsize=1)
def fit(y: tuple[float, ...], nu: float, rounds: int) -> list[Round]:
    return list(softmax_rounds(np.arange(1, len(y) + 1), np.array(y) - 1, nu, rounds))


@lab(
    y=Numbers((1, 1, 1, 2, 2, 3)),
    learning_rate=Number(1, 0.01, 1, step=0.01),
    rounds=Number(2, 1, MOST_ROUNDS),
    round=Stepper(1, 1, MOST_ROUNDS, up_to="rounds"),
)
def run(y: tuple[float, ...], learning_rate: float, rounds: int, round: int) -> Result:
    require_classes(y)
    fitted = fit(y, learning_rate, rounds)
    now = fitted[round - 1]
    K = len(now.stumps)
    before, after = apart(mean_loss(y, now.p), mean_loss(y, now.new_p))
    blocks: list[Block] = [
        residuals(y, now.r, round),
        *(stump_figure(now, k) for k in range(K)),
        probability_figure(y, now.new_p, round),
        Fold("sums", [arithmetic(now, learning_rate)]),
        Fold("every_round", [probabilities(y, each.new_p, m) for m, each in enumerate(fitted, 1)]),
    ]
    summary = Say("summary", m=round, K=K, before=before, after=after)
    return Result(summary, blocks, for_the_lesson(fitted[0]))


def require_classes(y: tuple[float, ...]) -> None:
    for row, label in enumerate(y, 1):
        if label not in range(1, len(COLORS) + 1):
            raise InputError("y", "error.class", row=row, label=Num(label, digits=9), K=len(COLORS))
    if len(set(y)) < 2:
        raise InputError("y", "error.one_class")
    if unused := set(range(1, int(max(y)))) - set(y):
        raise InputError("y", "error.unused_class", k=min(unused))


def mean_loss(y: tuple[float, ...], p: Floats) -> Num:
    return four_digits(-np.log([p[i, int(label) - 1] for i, label in enumerate(y)]).mean())


def probability_figure(y: tuple[float, ...], p: Floats, m: int) -> Figure:
    x, tops = np.arange(1, len(y) + 1), np.cumsum(p, axis=1)
    bars = [
        marks.boxes(x - 0.35, top - share, x + 0.35, top, color=color, label=Say("class", k=k))
        for k, (top, share, color) in enumerate(zip(tops.T, p.T, COLORS, strict=False), 1)
    ]
    return Figure(
        "shares",
        Axis("x", (0.4, len(y) + 0.6), whole=True),
        Axis("probability", (0, 1.15)),
        [*bars, marks.labels(x, 1, y)],
        half=False,
        height=180,
        title=Say("shares.title", m=m),
    )


def stump_figure(now: Round, k: int) -> Figure:
    r, x = now.r[:, k], np.arange(1, len(now.r) + 1)
    ends = 0.4, len(x) + 0.6
    grid, stump = [ends[0], *x, ends[1]], np.pad(now.stumps[k].fit, 1, mode="edge")
    return Figure(
        f"class_{k + 1}",
        Axis("x", ends, whole=True),
        Axis("residual", (-1.1, 1.1)),
        [
            marks.hline(0, color="muted", width=1),
            marks.segments(x, 0, x, r, color="residual"),
            marks.steps(grid, stump, color="tree", width=3, label="stump"),
            marks.dots(x, r, color="residual", width=5, label="residual"),
        ],
        height=130,
        title=Say("stump.title", k=k + 1),
        caption=Say("stump.caption", k=k + 1),
        alt="stump.alt",
    )


def leaf_sums(stump: ClassStump, k: int, K: int) -> list[Say]:
    sides = ("left", "right") if len(stump.leaves) == 2 else ("all",)
    threshold = Num(stump.threshold, f"threshold.{k}")
    return [
        leaf_sum(leaf, Say(f"side.{side}", threshold=threshold), f"{k}.{side}", K)
        for side, leaf in zip(sides, stump.leaves, strict=True)
    ]


def leaf_sum(leaf: Leaf, where: Say, key: str, K: int) -> Say:
    G, H = four_digits(leaf.G, f"G.{key}"), four_digits(leaf.H, f"H.{key}")
    gamma = four_digits(leaf.value, f"gamma.{key}")
    if leaf.H < 1e-9:  # 1 − p has lost too many digits to divide by.
        return Say("settled_leaf", where=where, gamma=gamma)
    if leaf.halved:
        return Say("halved_leaf", where=where, less=K - 1, K=K, G=G, H=H, gamma=gamma)
    return Sum(
        "leaf",
        lambda G, H: (K - 1) / K * G / H,
        where=where,
        less=K - 1,
        K=K,
        G=G,
        H=H,
        gamma=gamma,
    )


def arithmetic(now: Round, nu: float) -> Steps:
    K, powers = len(now.stumps), np.exp(now.new_F[0])
    leaves = [
        (Say("step.leaves", k=k), leaf_sums(stump, k, K)) for k, stump in enumerate(now.stumps, 1)
    ]
    updates, shares = [], []
    for k in range(K):
        F, step, after = (
            four_digits(now.F[0, k]),
            four_digits(now.steps[0, k]),
            four_digits(now.new_F[0, k]),
        )
        updates.append(
            Sum("update", lambda F, nu, g: F + nu * g, k=k + 1, F=F, nu=nu, g=step, new=after)
        )
        total, p = four_digits(powers.sum(), "total"), four_digits(now.new_p[0, k])
        shares.append(
            Sum("p", lambda F, total: math.exp(F) / total, k=k + 1, F=after, total=total, p=p)
        )
    return Steps("working", [*leaves, ("step.update", updates), ("step.softmax", shares)])


def residuals(y: tuple[float, ...], r: Floats, m: int) -> Table:
    return by_class("residuals", Say("residuals.title", m=m), y, "r", r, m)


def probabilities(y: tuple[float, ...], p: Floats, m: int) -> Table:
    return by_class(f"after_{m}", Say("shares.title", m=m), y, "p", p, m)


def by_class(key: str, title: Say, y: tuple[float, ...], name: str, cells: Floats, m: int) -> Table:
    """A column for each class, with the keys `<name>.<round>.<row>.<class>`."""
    return Table(
        key,
        ["row", "y", *(Say(f"column.{name}", k=k) for k in range(1, cells.shape[1] + 1))],
        [
            [i, label, *(four_digits(cell, f"{name}.{m}.{i}.{k}") for k, cell in enumerate(row, 1))]
            for i, (label, row) in enumerate(zip(y, cells, strict=True), 1)
        ],
        half=True,
        title=title,
    )


def for_the_lesson(first: Round) -> dict[str, float]:
    """Round 1's arrays, with the keys `<name>.<row>.<class>`."""
    arrays = {"p.0": first.p, "F.0": first.F, "r.1": first.r, "F.1": first.new_F}
    return {
        f"{name}.{i + 1}.{k + 1}": value
        for name, array in (arrays | {"exp.1": np.exp(first.new_F)}).items()
        for (i, k), value in np.ndenumerate(array)
    }
