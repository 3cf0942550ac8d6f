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
    """e^z, held low enough that sums and squares of it stay finite."""
    return np.exp(np.minimum(z, 300.0))


def ratio(top: Floats | float, bottom: Floats | float) -> Floats:
    """top / bottom, and 0 where there is next to nothing to divide by."""
    return top / np.where(bottom > 1e-150, bottom, np.inf)


def slope(x: Floats, y: Floats, w: Floats | Ints) -> float:
    """The b that brings b·x closest to y, by weighted least squares: Σ w x y / Σ w x²."""
    pull = w * np.ldexp(x, -math.frexp(np.abs(x).max())[1])  # Rescaled, lest x² vanish.
    return float(ratio(np.sum(pull * y), np.sum(pull * x)))


def midpoint(a: float, b: float) -> float:
    """A threshold halfway from a to b, with a ≤ threshold < b even for adjacent floats."""
    middle = a / 2 + b / 2  # (a + b) / 2 can overflow.
    return middle if a <= middle < b else a


def first_least(scores: Mapping[Key, float]) -> Key:
    """The first key with the lowest score. The scores lie near 1, and rounding breaks no tie."""
    least = min(scores.values())
    return next(key for key, score in scores.items() if score <= least + TOLERANCE)


def sum_by(group: Ints, values: Floats, size: int) -> Floats:
    """The sum of the values in each of the groups 0 … size − 1."""
    return np.asarray(np.bincount(group.ravel(), values.ravel(), size), dtype=np.float64)


class Sets:
    """Numbered sets of codes, which many rows can look themselves up in at once."""

    def __init__(self, sets: Mapping[int, tuple[int, ...]]) -> None:
        # A set's number and a code make one key, with room for a code below all and one above.
        self._room = np.int64(max(max(codes, default=0) for codes in sets.values()) + 3)
        keys = [n * self._room + np.array(codes, np.int64) for n, codes in sets.items()]
        self._keys = np.concatenate(keys)

    def hold(self, number: Ints, code: NDArray[Any]) -> Bools:
        """For each row, whether the set of that number holds that code."""
        keys = number * self._room + code.astype(np.int64).clip(-1, self._room - 2)
        return np.isin(keys, self._keys)


def quantile(values: Floats, w: Floats, level: float) -> float:
    """The weighted quantile. Where a whole interval qualifies, its midpoint."""
    values, w = values[w > 0], w[w > 0]
    order = np.argsort(values)
    below = np.cumsum(w[order])
    wanted = level * below[-1] * np.array([1 - TOLERANCE, 1 + TOLERANCE])
    low, high = values[order[np.minimum(np.searchsorted(below, wanted), len(order) - 1)]]
    return float(low / 2 + high / 2)


def descend(downhill: Callable[[Floats], Floats], size: int, stride: float = 1.0) -> Floats:
    """Minimise `size` convex functions of one number at once, given their negative slopes.

    Walk downhill from 0 in doubling strides until the slope turns, then close in on the turn. A
    function that falls for ever, like a pure leaf's log-loss, stops where it is all but flat.
    """
    start = downhill(np.zeros(size))
    direction, flat = np.sign(start), TOLERANCE * np.abs(start) + 1e-200

    def fall_at(distance: Floats) -> Floats:
        fall = direction * downhill(direction * distance)
        return np.where(np.abs(fall) > flat, fall, 0.0)

    near, near_fall = np.zeros(size), np.abs(start)
    far = stride * np.abs(direction)
    while (short := ((far_fall := fall_at(far)) > 0) & (far < 1e300)).any():
        near, near_fall = np.where(short, far, near), np.where(short, far_fall, near_fall)
        far = np.where(short, 2 * far, far)

    for turn in range(400):
        searching = (far_fall < 0) & (far - near > TOLERANCE * far)
        if not searching.any():
            break
        # Halving is sure, and aiming for where a straight slope would reach 0 is quick: alternate.
        share = 0.5 if turn % 2 else near_fall / np.where(searching, near_fall - far_fall, np.inf)
        middle = np.where(searching, near + share * (far - near), far)
        fall = fall_at(middle)
        short = fall > 0
        near, near_fall = np.where(short, middle, near), np.where(short, fall, near_fall)
        far, far_fall = np.where(short, far, middle), np.where(short, far_fall, fall)
    return np.asarray(direction * far)
