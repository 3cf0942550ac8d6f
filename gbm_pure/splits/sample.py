"""The numbers that one tree is fitted to."""

import math
from typing import NamedTuple

import numpy as np

from gbm_pure._arrays import Floats, Ints
from gbm_pure._numerics import TOLERANCE


class Sample(NamedTuple):
    """The rows that have any weight this round."""

    rows: Ints | None  # Their places in X, or None for all of X
    r: Floats
    g: Floats  # The weight times r
    w: Floats | None  # The weight, times any curvature; None when all are 1, which saves work
    tolerance: float  # A difference in √gain that rounding alone could produce
    g_unit: float  # Each g is a whole multiple of this
    w_unit: float  # And each w of this


def make_sample(r: Floats, w: Floats, curvature: Floats | None, reg_lambda: float) -> Sample:
    """Drop the rows of weight 0, and round the rest so that sums of them are exact."""
    if curvature is None and not np.count_nonzero(w != 1):
        g, g_unit = _on_grid(r)
        return Sample(None, r, g, None, TOLERANCE * math.sqrt((r * r).sum()), g_unit, 1.0)

    rows = None
    if not w.all():
        rows = np.flatnonzero(w)
        r, w = r[rows], w[rows]
        curvature = None if curvature is None else curvature[rows]
    weight = w if curvature is None else w * curvature
    least = 2.0**-51 * weight.sum() + 1e-120  # No row may round to weight 0.
    weight, w_unit = _on_grid(np.maximum(weight, least))
    g, g_unit = _on_grid(w * r)
    length = math.sqrt((w * r * r).sum())
    tolerance = TOLERANCE * length * math.sqrt(w.sum() / (weight.sum() + reg_lambda))
    return Sample(rows, r, g, None if (weight == 1).all() else weight, tolerance, g_unit, w_unit)


def _on_grid(values: Floats) -> tuple[Floats, float]:
    """The values as multiples of a unit, a power of two so small that their total needs 52 bits.

    That loses about as much as summing them would. In return, no sum of them is ever rounded,
    so every search, in any order of the rows, sees exactly the same numbers.
    """
    unit = math.ldexp(1.0, max(math.frexp(np.abs(values).sum())[1] - 52, -1000))
    return np.rint(values / unit) * unit, unit


def usable_curvature(curvature: Floats, r: Floats, w: Floats, least_weight: float) -> Floats:
    """The curvature for a second-order tree, with the others' mean in rows that have none.

    Such a tree is fitted to r / curvature. Where the loss is linear, as Huber's is beyond δ, that
    is infinite, and any feature that could cut the row off would win every split. A row counts as
    linear when its Newton step is a million times the usual one. `least_weight` is the weight that
    λ and `min_child_weight` guarantee to every leaf, which already prevents this.
    """
    size = np.abs(r)
    usual_size, usual_curvature = np.sum(w * size), np.sum(w * np.abs(curvature))
    linear = (size > 0) & (size * usual_curvature >= 1e6 * (curvature + least_weight) * usual_size)
    if not linear.any():
        return curvature
    others = w * ~linear
    mean = np.average(curvature, weights=others) if others.any() else 0.0
    return np.where(linear, mean or 1.0, curvature)
