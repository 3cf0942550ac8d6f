"""The flat slice of the space of predictions in which one round of boosting happens."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import Loss
from site_src.labs.parts.datasets import Floats

GRADIENT, TREE, SEARCH, SHRINK = MOVES = range(1, 5)


def unit(vector: Floats) -> Floats:
    """The vector scaled to length 1. One that is only rounding error has no direction."""
    length = np.linalg.norm(vector)
    return vector / length if length > 1e-9 else np.zeros_like(vector)


@dataclass(frozen=True)
class LossSlice:
    """The plane through F that holds r and h.

    Its axes run along h and along r − h. A least-squares tree makes those perpendicular, so
    lengths and angles in the plane are the true ones.
    """

    loss: Loss
    y: Floats
    F: Floats
    r: Floats
    h: Floats

    def place(self, move: Floats) -> tuple[float, float]:
        """Where F + move lies in the plane."""
        return float(move @ unit(self.h)), float(move @ unit(self.r - self.h))

    def loss_at(self, along: ArrayLike, across: ArrayLike = 0) -> Floats:
        """The total loss at points of the plane."""
        moves = np.multiply.outer(np.asarray(along), unit(self.h))
        moves = moves + np.multiply.outer(np.asarray(across), unit(self.r - self.h))
        return np.asarray(self.loss.value(self.y, self.F + moves).sum(axis=-1))

    @property
    def angle(self) -> float:
        """Between r and h, in degrees."""
        along, across = self.place(self.r)
        return float(np.degrees(np.arctan2(across, along)))


@dataclass(frozen=True)
class Round:
    """Round m, with one line-searched γ for the whole tree."""

    m: int
    plane: LossSlice
    gamma: float
    nu: float
    F: Floats  # After the round.

    @property
    def reach(self) -> float:
        """The length of h: how far along the plane γ = 1 goes."""
        return self.plane.place(self.plane.h)[0]

    def loss_after(self, gamma: float | Floats) -> Floats:
        return self.plane.loss_at(gamma * self.reach)
