"""What every split search produces, and how its cuts are scored.

Each row brings its weight w and g = w·r. Write G and W for their sums over a node. The node
predicts G / W, and cutting it in two lowers its sum of squared errors by

    gain = G_left² / W_left + G_right² / W_right − G² / W
         = (G_left − W_left G / W)² × W / (W_left W_right).

The terms of the first form can be huge and nearly cancel, so the code uses the second. All that a
search must find is the sums to the left of every cut. XGBoost's trees use the same formula, with w
times the loss's curvature in W (which it calls H), and λ added to each leaf's W.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from gbm_pure._arrays import Bools, Codes, Floats, Ints
from gbm_pure._numerics import TOLERANCE
from gbm_pure.splits.sample import Sample


@np.errstate(divide="ignore", invalid="ignore")  # The caller rejects a cut with an empty side.
def gain(G_left: Floats, W_left: Floats, W_right: Floats, G: Floats, W: Floats) -> Floats:
    """The formula above, for many cuts at once."""
    deviation = G_left - W_left * (G / W)
    deviation *= deviation
    deviation *= W / (W_left * W_right)
    return deviation


class Level(NamedTuple):
    """The nodes at one depth. They are searched together, because each numpy call has a cost."""

    node: Codes  # The node that each row is in; any below `first` is a finished leaf
    first: int  # The level's nodes are numbered first, first + 1, …
    end: int  # The number after that of its last node
    G: Floats  # One sum per node
    W: Floats
    n: Ints  # The rows in each node
    parent: list[int]  # For each pair of siblings, their parent's place in the level above


class Cuts(NamedTuple):
    """Every cut of a level, as (columns × cuts) tables with one node's cuts after another's.

    A table that is the same for all columns may be a single row.
    """

    G: Floats  # The sums to the left of the cut
    W: Floats
    n: Floats
    blocked: Bools | None  # Cuts that separate nothing new, such as one between equal values
    per_node: Ints  # How many cuts belong to each node
    # (column, cut) → the codes next to the cut, or for categories all the codes on each side
    sides: Callable[[int, int], tuple[Any, Any]]
    correction: Floats | None = None  # (columns × nodes): subtracted from a gain to rank it

    def left_of(self, column: int, cut: int) -> tuple[float, float, int]:
        """G, W and n to the left of one cut."""
        W = self.W.item(cut) if self.W.ndim == 1 else self.W.item(column, cut)
        n = self.n.item(cut) if self.n.ndim == 1 else self.n.item(column, cut)
        return self.G.item(column, cut), W, int(n)


class Search(Protocol):
    """A way to list cuts. It is called once per level, from the root down."""

    def cuts(self, sample: Sample, level: Level) -> Cuts:
        """Every cut of every node in the level."""


@dataclass(frozen=True)
class Criterion:
    """Scores cuts, and rules out those that leave a child too small."""

    min_samples_leaf: int
    min_child_weight: float
    reg_lambda: float

    def scores(self, cuts: Cuts, level: Level) -> Floats:
        """Each cut's gain before the `penalty`, or −1 where the cut is not allowed."""
        G, W = level.G.repeat(cuts.per_node), level.W.repeat(cuts.per_node)
        W_left, W_right = cuts.W, W - cuts.W
        n_right = W_right if cuts.W is cuts.n else level.n.repeat(cuts.per_node) - cuts.n
        rejected = np.minimum(cuts.n, n_right) < self.min_samples_leaf
        if self.min_child_weight:
            lightest = np.minimum(W_left, W_right)
            rejected = rejected | (lightest < self.min_child_weight * (1 - TOLERANCE))
        if lam := self.reg_lambda:
            W_left, W_right, W = W_left + lam, W_right + lam, W + 2 * lam

        scores = gain(cuts.G, W_left, W_right, G, W)
        np.copyto(scores, -1.0, where=rejected if cuts.blocked is None else rejected | cuts.blocked)
        return scores

    def penalty(self, G: float, W: float) -> float:
        """The gain that λ costs a node for having two leaves in place of one."""
        lam = self.reg_lambda
        return lam and lam * G / (W + lam) * G / (W + 2 * lam)
