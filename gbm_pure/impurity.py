"""How mixed the classes of some rows are. Each measure is 0 when they are all of one class."""

from typing import Literal

import numpy as np

from gbm_pure._arrays import Floats

Impurity = Literal["error", "gini", "entropy"]


def impurity(counts: Floats, criterion: Impurity) -> float:
    """The impurity of a node that has these counts, or weights, of its classes."""
    p = counts[counts > 0] / counts.sum()
    match criterion:
        case "error":
            return float(1 - p.max())
        case "gini":
            return float(1 - np.sum(p**2))
        case "entropy":
            return float(np.sum(p * np.log2(1 / p)))


def impurity_after(branches: list[Floats], criterion: Impurity) -> float:
    """The mean impurity of a split's branches, each counting by its size."""
    sizes = [counts.sum() for counts in branches]
    return float(np.average([impurity(counts, criterion) for counts in branches], weights=sizes))
