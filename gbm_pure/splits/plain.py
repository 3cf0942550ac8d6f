"""`search="plain"`: the grower takes its cuts of numbers from `textbook.py`."""

import numpy as np

from gbm_pure._arrays import Codes
from gbm_pure.splits.cuts import Cuts, Level
from gbm_pure.splits.sample import Sample
from gbm_pure.textbook import candidate_splits


class PlainSearch:
    """Lays out each node's `candidate_splits` as the grower expects them."""

    def __init__(self, codes: Codes) -> None:
        self._codes = codes

    def cuts(self, sample: Sample, level: Level) -> Cuts:
        codes = self._codes if sample.rows is None else self._codes[:, sample.rows]
        w = np.ones(len(sample.g)) if sample.w is None else sample.w
        G, W, n, below, above = table = np.zeros((5, len(codes), level.n.sum()))
        for node, start in enumerate(level.n.cumsum() - level.n, start=level.first):
            here = level.node == node
            for c in candidate_splits(codes.T[here], sample.g[here] / w[here], w[here]):
                x = codes[c.feature, here]
                left = c.answers(x.astype(float))
                weight = w[here][left].sum()
                found = c.left_value * weight, weight, c.n_left, x[left].max(), x[~left].min()
                table[:, c.feature, start + c.n_left] = found
        return Cuts(G, W, n, None, level.n, lambda j, cut: (int(below[j, cut]), int(above[j, cut])))
