"""Testing a loss's formula for r against the loss itself."""

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Floats
from gbm_pure.losses.base import Loss


def numerical_pseudo_residual(loss: Loss, y: ArrayLike, F: ArrayLike) -> Floats:
    """−∂L/∂F by central differences: move one score a little each way, and compare the loss."""
    y, F = _checked(loss, y, F)
    r = np.zeros_like(F)
    for score in np.ndindex(F.shape):
        epsilon = np.zeros_like(F)
        epsilon[score] = 1e-6 * (1 + abs(F[score]))
        decrease = np.sum(loss.value(y, F - epsilon) - loss.value(y, F + epsilon))
        r[score] = decrease / (2 * epsilon[score])
    return r


def check_gradient(loss: Loss, y: ArrayLike, F: ArrayLike, tolerance: float = 1e-4) -> float:
    """Compare `loss.pseudo_residual` with `numerical_pseudo_residual` on a few rows.

    Keep F off the loss's kinks, such as F = y for absolute error: there is no slope there.

    Returns:
        The largest difference, as a share of the largest pseudo-residual.

    Raises:
        ValueError: If that is above `tolerance`. The message names the worst row.
    """
    measured = numerical_pseudo_residual(loss, y, F)
    claimed = np.asarray(loss.pseudo_residual(*_checked(loss, y, F)))
    if claimed.shape != measured.shape:
        raise ValueError(f"pseudo_residual must have shape {measured.shape}; got {claimed.shape}.")
    error = np.abs(claimed - measured) / max(np.abs(measured).max(), 1e-6)
    worst = np.unravel_index(error.argmax(), error.shape)
    if not error[worst] <= tolerance:
        raise ValueError(
            f"pseudo_residual gives {claimed[worst]:.6g} at row {worst[0]} (counting from 0), "
            f"but the loss's negative slope there is {measured[worst]:.6g}."
        )
    return float(error[worst])


def _checked(loss: Loss, y: ArrayLike, F: ArrayLike) -> tuple[Floats, Floats]:
    y = _checks.column(y, "y", np.size(y))
    y = loss.targets(y)
    return y, _checks.scores(F, y)
