"""Boosted stumps beyond their data: they can leave the range of y, but stay level beyond x."""

import numpy as np

from gbm_pure import GBMRegressor
from site_src.labs.kit import Axis, Figure, Num, Number, Numbers, Result, Say, apart, lab, marks
from site_src.labs.parts.worked import padded


@lab(y=Numbers((2, 5, 9), longest=8), rounds=Number(2, 1, 50))
def run(y: tuple[float, ...], rounds: int) -> Result:
    n = len(y)
    x, grid = np.arange(1, n + 1), np.arange(0, 2 * n + 1)
    model = GBMRegressor(n_estimators=rounds, learning_rate=1, max_depth=1).fit(x[:, None], y)
    F = model.predict(grid[:, None])
    trend = np.polyval(np.polyfit(x, y, 1), grid)
    figure = Figure(
        "beyond",
        Axis("x", whole=True),
        Axis("y", padded(F, y, trend)),
        [
            marks.band(grid, min(y), max(y), color="muted", opacity=0.15, label="range"),
            marks.line(grid, trend, color="muted", dashed=True, label="trend"),
            marks.steps(grid, F, color="model", width=3, label="model"),
            marks.dots(x, y, width=5, label="data"),
        ],
        half=False,
    )
    low, high, lowest, highest = apart(
        min(y), max(y), Num(F.min(), "lowest"), Num(F.max(), "highest")
    )
    summary = Say(
        "summary",
        low=low,
        high=high,
        lowest=lowest,
        highest=highest,
        last_x=n,
        last=Num(F[n], "last"),
        far_x=2 * n,
        far=Num(F[-1], "far"),
    )
    return Result(summary, [figure])
