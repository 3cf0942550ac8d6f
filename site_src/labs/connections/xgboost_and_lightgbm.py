"""One second-order split under the microscope: G and H, λ, the minimum gain and the bins."""

from dataclasses import dataclass

import numpy as np

from gbm_pure import LogLoss, Node, boost
from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, Steps, Sum, lab, marks
from site_src.labs.parts.datasets import Floats

ROWS = 120
LOSS = LogLoss()


@dataclass(frozen=True)
class Rows:
    """Sorted by x, with each row's starting score, pseudo-residual and curvature."""

    x: Floats
    y: Floats
    F: Floats
    r: Floats
    c: Floats


def draw(seed: int) -> tuple[Floats, Floats]:
    """0/1 labels, where 1 is rare except at large x."""
    rng = np.random.default_rng(seed)
    x = np.sort(rng.random(ROWS))
    return x, (rng.random(ROWS) < np.where(x > 0.8, 0.75, 0.05)).astype(float)


def first_round(seed: int) -> Rows:
    x, labels = draw(seed)
    y = LOSS.targets(labels)
    F = LOSS.initial(y)
    return Rows(x, y, F, LOSS.pseudo_residual(y, F), LOSS.curvature(y, F))


def stump(rows: Rows, reg_lambda: float, min_gain: float, bins: int | None) -> Node:
    (stage,) = boost(
        rows.x,
        rows.y,
        LOSS,
        rounds=1,
        max_depth=1,
        second_order=True,
        reg_lambda=reg_lambda,
        min_gain=min_gain,
        max_bins=bins,
    )
    return stage.tree.root


def gains(rows: Rows, reg_lambda: float) -> Floats:
    """Entry i is the gain of the cut that sends i + 1 rows left."""
    G, H = np.cumsum(rows.r), np.cumsum(rows.c)
    left = G[:-1] ** 2 / (H[:-1] + reg_lambda)
    right = (G[-1] - G[:-1]) ** 2 / (H[-1] - H[:-1] + reg_lambda)
    return np.asarray(left + right - G[-1] ** 2 / (H[-1] + reg_lambda))


def bin_edges(bins: int) -> list[int]:
    """The cuts, as entries of `gains`, that lie between bins of equally many rows."""
    bin_of_row = np.ceil((np.arange(ROWS) + 0.5) * bins / ROWS)
    return [int(cut) for cut in np.flatnonzero(np.diff(bin_of_row))]


@lab(
    reg_lambda=Number(0, 0, 20, step=0.5),
    min_gain=Number(0, 0, 80),
    bins=Number(8, 2, ROWS),
    seed=Seed(),
)
def run(reg_lambda: float, min_gain: int, bins: int, seed: int) -> Result:
    rows = first_round(seed)
    best = stump(rows, reg_lambda, 0, bins)
    if best.is_leaf:
        return Result("nothing_to_gain", [gain_figure(rows, reg_lambda, min_gain, bins, [])])
    pruned = stump(rows, reg_lambda, min_gain, bins).is_leaf
    summary = Say(
        "pruned" if pruned else "kept",
        threshold=Num(best.threshold, "threshold"),
        gain=Num(best.gain, "gain", digits=2),
        exact=Num(stump(rows, reg_lambda, 0, None).gain, "exact_gain", digits=2),
    )
    winner = marks.dots(best.threshold, best.gain, color="tree", width=7, label="winner")
    return Result(
        summary,
        [
            gain_figure(rows, reg_lambda, min_gain, bins, [winner]),
            leaf_figure(rows, best.right, reg_lambda),
            arithmetic(rows, best, reg_lambda),
        ],
    )


def gain_figure(
    rows: Rows, reg_lambda: float, min_gain: float, bins: int, winner: list[marks.Mark]
) -> Figure:
    thresholds, gain = (rows.x[:-1] + rows.x[1:]) / 2, gains(rows, reg_lambda)
    edges = bin_edges(bins)
    top = 1.1 * max(gains(rows, 0).max(), min_gain)  # Held still while λ moves.
    return Figure(
        "gains",
        Axis("threshold", (0, 1)),
        Axis("gain", (-top / 25, top)),
        [
            marks.line(thresholds, gain, color="muted", width=1.5, label="every_cut"),
            marks.hline(min_gain, color="residual", dashed=True, label="control.min_gain"),
            *winner,
            marks.dots(thresholds[edges], gain[edges], symbol="diamond", width=3, label="edges"),
        ],
        height=280,
    )


def sums(rows: Rows, node: Node) -> tuple[float, float]:
    inside = node.contains(rows.x)
    return rows.r[inside].sum(), rows.c[inside].sum()


def leaf_figure(rows: Rows, leaf: Node, reg_lambda: float) -> Figure:
    (G, H), inside = sums(rows, leaf), leaf.contains(rows.x)
    y, F = rows.y[inside], rows.F[inside]
    w = G / H * np.linspace(-0.15, 1.6, 71)
    true = (LOSS.value(y, F + w[:, None]) - LOSS.value(y, F)).sum(axis=1)
    parabola = -G * w + (H + reg_lambda) * w**2 / 2
    depth = max(G**2 / (2 * H), -true.min())
    return Figure(
        "leaf",
        Axis("leaf_value", (w.min(), w.max())),
        Axis("change", (-1.15 * depth, 0.3 * depth)),
        [
            marks.line(w, true, label="true_loss"),
            marks.line(w, parabola, color="model", dashed=True, label="parabola"),
            marks.vline(leaf.value, color="tree", width=1),
            marks.dots(leaf.value, -G * leaf.value / 2, color="tree", width=6, label="newton"),
        ],
        height=280,
    )


def arithmetic(rows: Rows, root: Node, reg_lambda: float) -> Steps:
    totals, values, scores = [], [], {}
    for name, node in {"left": root.left, "right": root.right, "parent": root}.items():
        G, H = sums(rows, node)
        parts = {"G": Num(G, f"{name}.G", digits=2), "H": Num(H, f"{name}.H", digits=2)}
        scores[name] = Num(G**2 / (H + reg_lambda), f"{name}.score", digits=2)
        if node.is_leaf:
            value = Num(node.value, f"{name}.value", digits=2)
            totals.append(Say("sums", side=name, **parts))
            values.append(
                Sum(
                    "value",
                    lambda G, H, penalty: G / (H + penalty),
                    side=name,
                    penalty=reg_lambda,
                    **parts,
                    value=value,
                )
            )
    gain = Sum(
        "gain_sum",
        lambda left, right, parent: left + right - parent,
        **scores,
        gain=Num(root.gain, "gain", digits=2),
    )
    return Steps("working", [("step.sums", totals), ("step.values", values), ("step.gain", [gain])])
