"""One stump on a column that is mostly missing: drop those rows, code them, or learn a side."""

import numpy as np
from numpy.typing import NDArray

from gbm_pure import TreeRegressor
from site_src.labs.kit import Axis, Block, Choice, Figure, Num, Result, Say, Table, lab, marks
from site_src.labs.parts.bank import Floats, bank
from site_src.labs.parts.outcome import compare_shares

MISSING_AT, LAST_DAY = -55, 450  # Where the picture puts the missing values, and where it ends.


@lab(treatment=Choice("drop", ("drop", "code", "keep")))
def run(treatment: str) -> Result:
    days, y = bank().columns["pdays"], bank().y
    missing = np.isnan(days)
    fill_value = -1 if treatment == "code" else np.nan
    rows = ~missing if treatment == "drop" else np.full(len(y), True)
    stump = TreeRegressor(max_depth=1).fit(np.where(missing, fill_value, days)[rows, None], y[rows])
    cut = stump.tree_.root.threshold
    low, high, predicted = stump.predict([[cut], [cut + 1], [fill_value]])
    observed = y[missing].mean()
    summary = Say(
        "summary",
        cut=Num(cut, "cut"),
        said=Num(predicted, "said", digits=0, percent=True),
        happened=Num(observed, "happened", digits=0, percent=True),
    )
    model = [
        marks.line([0, cut, cut, LAST_DAY], [low, low, high, high], color="model", label="stump"),
        marks.line([MISSING_AT - 25, MISSING_AT + 25], predicted, color="model"),
    ]
    figure = Figure(
        "days",
        Axis("days", (MISSING_AT - 35, LAST_DAY)),
        Axis("share_yes", (0, 0.55)),
        [*model, *clients(days, y)],
        half=False,
        caption=f"caption.{treatment}",
    )
    blocks: list[Block] = [compare_shares(predicted, observed), figure]
    if treatment == "keep":
        blocks.append(sides(days, y, cut))
    return Result(summary, blocks, {"gaps": missing.mean(), "others": y[~missing].mean()})


def clients(days: Floats, y: Floats) -> list[marks.Mark]:
    """A dot for each hundred days, with all from 300 on together, and one for NaN."""
    groups = [np.minimum(days // 100, 3) == hundred for hundred in range(4)]
    middles, shares = np.array([[days[rows].mean(), y[rows].mean()] for rows in groups]).T
    gaps = y[np.isnan(days)].mean()
    return [
        marks.vline(-18, color="muted", dashed=True, width=1),
        marks.dots(middles, shares, width=5, label="called_before"),
        marks.dots(
            MISSING_AT, gaps, color="residual", width=5, symbol="square", label="never_called"
        ),
    ]


def sides(days: Floats, y: Floats, cut: float) -> Table:
    """The cut's gain with NaN on either side. A comparison with NaN is always false."""
    gains = {"left": gain(y, ~(days > cut)), "right": gain(y, days <= cut)}
    rows = [(side, Num(each, f"gain.{side}", digits=1)) for side, each in gains.items()]
    return Table("sides", ["side", "gain"], rows, marked=[int(gains["right"] > gains["left"])])


def gain(y: Floats, left: NDArray[np.bool_]) -> float:
    """How far a split lowers the sum of squared errors."""
    return float(sum(len(side) * (side.mean() - y.mean()) ** 2 for side in (y[left], y[~left])))
