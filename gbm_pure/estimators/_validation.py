"""Holding rows out, for early stopping."""

import numpy as np

from gbm_pure._arrays import Bools, Floats
from gbm_pure.estimators._inputs import Data
from gbm_pure.losses.base import Loss
from gbm_pure.losses.regression import Poisson


def strata_of(train: Data, loss: Loss) -> Floats:
    """Each row's stratum. The same share of each is held out, but never its last row."""
    if train.classes is None:
        # The Poisson loss cannot start without a count above 0, so one must stay in training.
        return np.sign(train.y) if isinstance(loss, Poisson) else np.zeros(len(train.y))
    if all(len(found) == 1 for found in train.X.schema.categories.values()):
        return train.y  # On numbers, a seed must hold out the same rows in every release.
    # Numbering classes by their first rows makes the choice independent of their labels.
    first_row = np.unique(train.y, return_index=True)[1]
    return first_row[train.y.astype(np.intp)].astype(np.float64)


def hold_out(strata: Floats, w: Floats, share: float, rng: np.random.Generator) -> Bools:
    """Pick that share of each stratum's rows at random, but never a stratum's last row."""
    held = np.zeros(len(w), bool)
    for stratum in np.unique(strata[w > 0]):
        rows = np.flatnonzero((strata == stratum) & (w > 0))
        count = min(max(1, round(share * len(rows))), len(rows) - 1)
        held[rng.choice(rows, count, replace=False)] = True
    if not held.any():
        raise ValueError(
            f"Early stopping cannot spare a row to validate on from {len(w)} sample(s): "
            "pass X_val and y_val, or n_iter_no_change=None."
        )
    return held
