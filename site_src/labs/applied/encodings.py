"""What one cut can do with a column of categories, under each way of making it numbers."""

import numpy as np

from gbm_pure import TreeRegressor
from site_src.labs.kit import Choice, Num, Result, Say, Verbatim, lab
from site_src.labs.parts.bank import Floats, bank
from site_src.labs.parts.bars import bar_figure

ENCODINGS = ("codes", "one_hot", "means")


@lab(encoding=Choice("codes", ENCODINGS), column=Choice("month", ("month", "job")))
def run(encoding: str, column: str) -> Result:
    known = ~np.isnan(bank().columns[column])
    codes, y = bank().columns[column][known].astype(np.intp), bank().y[known]
    shares = np.asarray(np.bincount(codes, y) / np.bincount(codes), dtype=float)
    features = encode(encoding, shares)
    fitted = TreeRegressor(max_depth=1).fit(features[codes], y).predict(features)
    gain = np.sum((fitted[codes] - y.mean()) ** 2)
    order = np.argsort(-shares, kind="stable") if encoding == "means" else np.arange(len(shares))
    high = np.flatnonzero(fitted[order] == fitted.max()).tolist()
    chart = bar_figure(
        "cut",
        "percent_yes",
        [Verbatim(bank().categories[column][code]) for code in order],
        100 * shares[order],
        marked=high,
        digits=0,
        caption=f"caption.{encoding}",
    )
    summary = Say("summary", apart=Num(len(high), "apart"), gain=Num(gain, "gain", digits=1))
    return Result(summary, [chart])


def encode(encoding: str, shares: Floats) -> Floats:
    """Row k holds the features that stand for category k."""
    if encoding == "one_hot":
        return np.eye(len(shares))
    return (shares if encoding == "means" else np.arange(len(shares), dtype=float))[:, None]
