"""The loss that an estimator's `loss` parameter stands for."""

from collections.abc import Mapping

import numpy as np

from gbm_pure._arrays import Floats, Labels
from gbm_pure.losses.base import Loss
from gbm_pure.losses.classification import Exponential, LogLoss, MultinomialLogLoss
from gbm_pure.losses.regression import AbsoluteError, Huber, Poisson, Quantile, SquaredError


def for_numbers(given: object, alpha: float) -> Loss:
    """A regressor's loss."""
    named = {
        "squared_error": SquaredError(),
        "absolute_error": AbsoluteError(),
        "huber": Huber(alpha=alpha),
        "quantile": Quantile(alpha),
        "poisson": Poisson(),
    }
    return _choose(given, named)


def for_classes(given: object, y: Floats, classes: Labels) -> Loss:
    """A classifier's loss. It must turn any scores into one probability for each class."""
    K = len(classes)
    if K == 1:
        raise ValueError(f"y holds only one class, {classes.tolist()[0]!r}; two are needed.")
    log_loss = LogLoss() if K == 2 else MultinomialLogLoss(K)
    loss = _choose(given, {"log_loss": log_loss, "exponential": Exponential()})
    if K > 2 and isinstance(loss, LogLoss | Exponential):
        raise ValueError(f"The loss {given!r} needs 2 classes, but y has {K}.")

    row_shape = loss.targets(y).shape[1:]
    p = loss.link(np.stack([np.full(row_shape, F) for F in (-5.0, 5.0)]))
    if not ((p >= 0) & (p <= 1)).all():
        raise ValueError(
            f"The loss {given!r} does not give probabilities, so it cannot classify: use "
            "'log_loss', or GBMRegressor, or a loss whose link stays between 0 and 1."
        )
    if (needed := 2 if p.ndim == 1 else p.shape[1]) != K:
        raise ValueError(f"The loss {given!r} needs {needed} classes, but y has {K}.")
    return loss


def score_scale(loss: Loss) -> int:
    """scikit-learn reports these two losses doubled, as mean squared error and as deviance."""
    return 2 if isinstance(loss, SquaredError | LogLoss) else 1


def _choose(given: object, named: Mapping[str, Loss]) -> Loss:
    if isinstance(given, Loss):
        return given
    if isinstance(given, str) and given in named:
        return named[given]
    raise ValueError(f"loss must be one of {list(named)} or a Loss object; got {given!r}.")
