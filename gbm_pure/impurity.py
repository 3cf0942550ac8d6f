"""How mixed the classes of some rows are. Each measure is 0 when they are all of one class."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from gbm_pure._arrays import Floats

Impurity = Literal["error", "gini", "entropy"]

_OF_SHARES: dict[Impurity, Callable[[Floats], float]] = {
    "error": lambda p: 1 - p.max(),
    "gini": lambda p: 1 - p @ p,
    "entropy": lambda p: p @ np.log2(1 / p),
}


def impurity(counts: Floats, criterion: Impurity) -> float:
    """The impurity of a node that has these counts, or weights, of its classes."""
    return float(_OF_SHARES[criterion](counts[counts > 0] / counts.sum()))


def impurity_after(branches: list[Floats], criterion: Impurity) -> float:
    """The mean impurity of a split's branches, each counting by its size."""
    sizes = [counts.sum() for counts in branches]
    return float(np.average([impurity(counts, criterion) for counts in branches], weights=sizes))
