"""Log-loss from scores that the reader gives: pseudo-residuals, a stump and its Newton leaves."""

import numpy as np
from numpy.typing import NDArray

from gbm_pure import LogLoss, Node, Stage
from site_src.labs.kit import (
    Axis,
    Block,
    Figure,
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
from site_src.labs.parts.lists import require_same_length, require_signs
from site_src.labs.parts.tree_diagram import TreeDiagram
from site_src.labs.parts.worked import Run, before_and_after, fit, four_digits, x_axis

LOSS = LogLoss()


@lab(
    y=Numbers((1, -1)),
    F=Numbers((0.4, 0.2)),
    learning_rate=Number(1, 0.01, 1, step=0.01),
    rounds=Number(3, 1, 20),
    round=Stepper(1, 0, 20, up_to="rounds"),
)
def run(
    y: tuple[float, ...], F: tuple[float, ...], learning_rate: float, rounds: int, round: int
) -> Result:
    require_signs("y", y)
    require_same_length(y=y, F=F)
    fitted = fit(y, LOSS, learning_rate, rounds, F=F)
    blocks: list[Block] = [
        gradient_figure(fitted, round),
        probability_figure(fitted, round),
        starting_point(fitted),
    ]
    if round == 0:
        summary = Say("start", loss=mean_loss(fitted, 0))
    else:
        before, after = apart(mean_loss(fitted, round - 1), mean_loss(fitted, round))
        summary = Say("summary", m=round, before=before, after=after)
        stage = fitted.stages[round - 1]
        blocks += [
            residual_sums(fitted, round),
            TreeDiagram("stump", stage.tree, values=stage.gamma, digits=4, half=False),
            leaves_and_updates(fitted, round),
        ]
    # For the lesson's warning: what the formula gives with the wrong sign in its exponent.
    wrong_signs = LOSS.pseudo_residual(fitted.y, -fitted.F[0])
    values = {f"slip.{row}": slip for row, slip in enumerate(wrong_signs, 1)}
    return Result(summary, blocks, values)


def mean_loss(fitted: Run, m: int) -> Num:
    return four_digits(LOSS.mean(fitted.y, fitted.F[m]))


def starting_point(fitted: Run) -> Table:
    F, r = fitted.F[0], fitted.stages[0].r
    p = LOSS.link(F)
    return Table(
        "given",
        ["row", "y", "score", "probability", "r_column"],
        [
            [
                i + 1,
                Num(y, signed=True),
                four_digits(F[i]),
                four_digits(p[i], f"p.0.{i + 1}"),
                four_digits(r[i], f"r.{i + 1}"),
            ]
            for i, y in enumerate(fitted.y)
        ],
    )


def gradient_figure(fitted: Run, m: int) -> Figure:
    F = fitted.F[max(m - 1, 0)]
    reach = 1.1 * max(np.abs(F).max(), 4.5)
    # The curves bend only near 0, however far out the scores are.
    grid = np.unique(np.append(np.linspace(-1, 1, 41) * min(reach, 8), [-reach, reach]))
    up, down = (LOSS.pseudo_residual(np.full_like(grid, y), grid) for y in (1, -1))
    r = LOSS.pseudo_residual(fitted.y, F)
    return Figure(
        "gradient",
        Axis("score_axis"),
        Axis("residual", (-1.1, 1.1)),
        [
            marks.hline(0, color="muted", width=1),
            marks.line(grid, up, color="muted", label="positive"),
            marks.line(grid, down, color="muted", dashed=True, label="negative"),
            marks.segments(F, 0, F, r, color="residual"),
            marks.dots(F, r, color="residual", width=5),
            marks.labels(F, r, list(fitted.x), offset=(11, -8), color="residual"),
        ],
    )


def probability_figure(fitted: Run, m: int) -> Figure:
    return Figure(
        "fit",
        x_axis(fitted.x),
        Axis("probability_axis", (-0.06, 1.06)),
        [
            *before_and_after(fitted.x, LOSS.link(fitted.F), m, "model_p"),
            marks.dots(fitted.x, fitted.y > 0, width=5, label="labels"),
        ],
    )


def sigmoid_of_minus(power: float) -> float:
    """1 / (1 + e^power), without overflow."""
    return float(np.exp(-np.logaddexp(0, power)))


def residual_sums(fitted: Run, m: int) -> Steps:
    rows = zip(fitted.y, fitted.F[m - 1], fitted.stages[m - 1].r, strict=True)
    residuals = [
        Sum(
            "r",
            lambda y, yF: y * sigmoid_of_minus(yF),
            i=i,
            y=y,
            yF=four_digits(y * F),
            r=four_digits(r),
        )
        for i, (y, F, r) in enumerate(rows, 1)
    ]
    return Steps("working", [("step.residuals", residuals)])


def leaves_and_updates(fitted: Run, m: int) -> Steps:
    stage, before, after = fitted.stages[m - 1], fitted.F[m - 1], fitted.F[m]
    y, gamma, p = fitted.y, stage.step(fitted.x), LOSS.link(before)
    q, curvature, new_p = LOSS.link(-before), LOSS.curvature(y, before), LOSS.link(after)
    curvatures, updates, probabilities = [], [], []
    for i in range(len(y)):
        row = i + 1
        F, new_F = four_digits(before[i]), four_digits(after[i], f"F.{m}.{row}")
        c = four_digits(curvature[i])
        curvatures.append(
            Sum("c", lambda p, q: p * q, i=row, p=four_digits(p[i]), q=four_digits(q[i]), c=c)
        )
        updates.append(
            Sum(
                "update",
                lambda F, nu, gamma: F + nu * gamma,
                m=m,
                i=row,
                F=F,
                nu=fitted.nu,
                gamma=four_digits(gamma[i]),
                after=new_F,
            )
        )
        probability = four_digits(new_p[i], f"p.{m}.{row}")
        probabilities.append(
            Sum(
                "p",
                lambda minus_F: sigmoid_of_minus(minus_F),
                i=row,
                minus_F=four_digits(-after[i]),
                p=probability,
            )
        )
    leaves = [newton_leaf(leaf, fitted.x, stage, curvature) for leaf in stage.tree.leaves()]
    return Steps(
        "working",
        [
            ("step.curvatures", curvatures),
            ("step.leaves", leaves),
            ("step.update", updates),
            ("step.probabilities", probabilities),
        ],
        first=2,
    )


def newton_leaf(
    leaf: Node, x: NDArray[np.float64], stage: Stage, curvature: NDArray[np.float64]
) -> Say:
    rows = leaf.contains(x)
    G, H, gamma = stage.r[rows].sum(), curvature[rows].sum(), stage.gamma[leaf.index]
    if H < 1e-11:
        return Say("settled_leaf" if abs(G) < 1e-10 else "flat_leaf", gamma=four_digits(gamma))
    # `boost` shortens a step that would raise the loss, and then γ is not G / H.
    if not np.isclose(gamma * H, G, rtol=1e-9, atol=1e-12):
        return Say("guarded_leaf", G=four_digits(G), H=four_digits(H), gamma=four_digits(gamma))
    return Sum(
        "leaf", lambda G, H: G / H, G=four_digits(G), H=four_digits(H), gamma=four_digits(gamma)
    )
