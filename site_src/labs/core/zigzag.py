"""Three residuals that sum to zero are a point in a plane, and stumps walk it to the origin."""

import numpy as np
from numpy.typing import NDArray

from gbm_pure import SquaredError, Tree
from site_src.labs.kit import (
    Axis,
    Figure,
    Num,
    Number,
    Numbers,
    Result,
    Say,
    Stepper,
    Sum,
    Table,
    Verbatim,
    lab,
    marks,
)
from site_src.labs.parts.worked import fit, padded

ROUNDS = 6
# What each possible stump adds to the three predictions, scaled to length 1.
STUMPS = {2.5: np.array([-1, -1, 2]) / 6**0.5, 1.5: np.array([-2, 1, 1]) / 6**0.5}
# Two directions at right angles within the plane: along the first stump, and across it.
PLANE = np.column_stack([STUMPS[2.5], np.array([-1, 1, 0]) / 2**0.5])


@lab(
    y=Numbers((2, 5, 9), shortest=3, longest=3),
    learning_rate=Number(1, 0.01, 1, step=0.01),
    round=Stepper(4, 0, ROUNDS),
)
def run(y: tuple[float, ...], learning_rate: float, round: int) -> Result:
    fitted = fit(y, SquaredError(), learning_rate, ROUNDS)
    trees, path = [stage.tree for stage in fitted.stages], (fitted.y - fitted.F) @ PLANE
    sse = np.sum(path**2, axis=1)
    angle = Num(np.degrees(np.arccos(STUMPS[2.5] @ STUMPS[1.5])), "angle")
    summary = Sum(
        "summary",
        lambda distance: distance**2,
        m=round,
        distance=np.sqrt(sse[round]),
        sse=sse[round],
    )
    return Result(
        summary, [plane(path, round, angle), ratios(trees, sse, round)], {"angle": angle.value}
    )


def plane(path: NDArray[np.float64], m: int, angle: Num) -> Figure:
    reach = float(np.hypot(*path[0])) or 1
    first, second = (0.55 * reach * stump @ PLANE for stump in STUMPS.values())
    turn = np.radians(np.linspace(0, angle.value, 13))
    arc = 0.16 * reach * np.array([np.cos(turn), np.sin(turn)])
    across, up = np.vstack([path, first, second, (0, -0.05 * reach)]).T
    x, y = path[: m + 1].T
    return Figure(
        "plane",
        Axis("along", padded(across)),
        Axis("across", padded(up)),
        [
            marks.segments(
                0, 0, *np.transpose([first, second]), color="tree", dashed=True, label="directions"
            ),
            marks.labels(first[0], first[1], [rule(2.5)], offset=(0, 14), color="tree"),
            marks.labels(second[0], second[1], [rule(1.5)], color="tree"),
            marks.line(arc[0], arc[1], color="tree", width=1),
            marks.labels(
                arc[0, 6], arc[1, 6], [Say("degrees", angle=angle)], (5, -3), "start", color="tree"
            ),
            marks.dots(0, 0, symbol="cross", width=5, label="origin"),
            marks.line(x, y, color="residual", width=2.5, label="path"),
            marks.dots(x, y, color="residual", width=3),
            marks.labels(x[:4], y[:4], list(range(m + 1))[:4], offset=(-9, -10), color="residual"),
        ],
        equal=True,
        height=230,
    )


def rule(threshold: float) -> Say:
    return Say("at_most", threshold=threshold)


def ratios(trees: list[Tree], sse: NDArray[np.float64], shown: int) -> Table:
    none = Verbatim("–")
    return Table(
        "ratios",
        ["round", "stump", "sse", "ratio"],
        [
            [0, none, Num(sse[0], "sse.0"), none],
            *(
                [
                    m,
                    none if tree.root.is_leaf else rule(tree.root.threshold),
                    Num(sse[m], f"sse.{m}"),
                    # Once the fit is perfect, a ratio would compare rounding errors.
                    Num(sse[m] / sse[m - 1], f"ratio.{m}") if sse[m - 1] > 1e-15 else none,
                ]
                for m, tree in enumerate(trees, 1)
            ),
        ],
        marked=[shown],
        half=True,
    )
