"""Small numerical tools, written to stay finite and exact at the extremes."""

import math
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from gbm_pure._arrays import Bools, Floats, Ints

Key = TypeVar("Key")

TOLERANCE = 1e-12
"""Two sums that differ by less than this share of their size differ by rounding alone."""


def sigmoid(z: Floats) -> Floats:
    """1 / (1 + e^−z), without overflow."""
    return np.asarray(1 / (1 + np.exp(np.minimum(-z, 700.0))))


def softplus(z: Floats) -> Floats:
    """log(1 + e^z), without overflow."""
    return np.maximum(z, 0.0) + np.log1p(np.exp(-np.abs(z)))


def capped_exp(z: Floats) -> Floats:
    """e^z, capped so that sums and squares of it stay finite."""
    return np.exp(np.minimum(z, 300.0))


def safe_divide(numerator: Floats | float, denominator: Floats | float) -> Floats:
    """numerator / denominator, and 0 where the denominator is almost 0."""
    return numerator / np.where(denominator > 1e-150, denominator, np.inf)


def slope(x: Floats, y: Floats, w: Floats | Ints) -> float:
    """The b that brings b·x closest to y, by weighted least squares: Σ w x y / Σ w x²."""
    wx = w * np.ldexp(x, -math.frexp(np.abs(x).max())[1])  # Rescaled, or x² could underflow.
    return float(safe_divide(np.sum(wx * y), np.sum(wx * x)))


def midpoint(a: float, b: float) -> float:
    """A threshold halfway from a to b, with a ≤ threshold < b even for adjacent floats."""
    middle = a / 2 + b / 2  # (a + b) / 2 can overflow.
    return middle if a <= middle < b else a


def first_argmin(scores: Mapping[Key, float]) -> Key:
    """The first key with the lowest score. The scores lie near 1, and rounding breaks no tie."""
    least = min(scores.values())
    return next(key for key, score in scores.items() if score <= least + TOLERANCE)


def sum_by(group: Ints, values: Floats, size: int) -> Floats:
    """The sum of the values in each of the groups 0 … size − 1."""
    return np.asarray(np.bincount(group.ravel(), values.ravel(), size), dtype=np.float64)


class CodeSets:
    """Numbered sets of category codes, with a vectorised test of membership."""

    def __init__(self, sets: Mapping[int, tuple[int, ...]]) -> None:
        # A set's number and a code make one key, with room for a code below all and one above.
        self._width = np.int64(max(max(codes, default=0) for codes in sets.values()) + 3)
        keys = [n * self._width + np.array(codes, np.int64) for n, codes in sets.items()]
        self._keys = np.concatenate(keys)

    def contains(self, number: Ints, code: NDArray[Any]) -> Bools:
        """For each row, whether the set of that number holds that code."""
        keys = number * self._width + code.astype(np.int64).clip(-1, self._width - 2)
        return np.isin(keys, self._keys)


def quantile(values: Floats, w: Floats, level: float) -> float:
    """The weighted quantile. Where a whole interval qualifies, its midpoint."""
    values, w = values[w > 0], w[w > 0]
    order = np.argsort(values)
    below = np.cumsum(w[order])
    wanted = level * below[-1] * np.array([1 - TOLERANCE, 1 + TOLERANCE])
    low, high = values[order[np.minimum(np.searchsorted(below, wanted), len(order) - 1)]]
    return float(low / 2 + high / 2)


def minimise_convex(
    negative_gradient: Callable[[Floats], Floats], size: int, first_step: float = 1.0
) -> Floats:
    """Minimise `size` convex functions of one number at once, given their negative derivatives.

    Double a step from 0 until the derivative changes sign, and then narrow that bracket. A
    function with no minimum, like a pure leaf's log-loss, stops where it is almost flat.
    """
    start = negative_gradient(np.zeros(size))
    direction, flat = np.sign(start), TOLERANCE * np.abs(start) + 1e-200

    def descent_at(distance: Floats) -> Floats:
        descent = direction * negative_gradient(direction * distance)
        return np.where(np.abs(descent) > flat, descent, 0.0)

    near, near_descent = np.zeros(size), np.abs(start)
    far = first_step * np.abs(direction)
    while (short := ((far_descent := descent_at(far)) > 0) & (far < 1e300)).any():
        near, near_descent = np.where(short, far, near), np.where(short, far_descent, near_descent)
        far = np.where(short, 2 * far, far)

    for iteration in range(400):
        searching = (far_descent < 0) & (far - near > TOLERANCE * far)
        if not searching.any():
            break
        # Bisection is sure to converge and the secant method is quick, so alternate them.
        drop = np.where(searching, near_descent - far_descent, np.inf)
        share = 0.5 if iteration % 2 else near_descent / drop
        middle = np.where(searching, near + share * (far - near), far)
        descent = descent_at(middle)
        short = descent > 0
        near, near_descent = np.where(short, middle, near), np.where(short, descent, near_descent)
        far, far_descent = np.where(short, far, middle), np.where(short, far_descent, descent)
    return np.asarray(direction * far)
