"""The losses of the core lessons, under the names that their labs' controls use."""

from gbm_pure import AbsoluteError, Huber, LogLoss, Loss, Poisson, Quantile, SquaredError

LOSSES: dict[str, Loss] = {
    "squared_error": SquaredError(),
    "log_loss": LogLoss(),
    "absolute_error": AbsoluteError(),
    "huber": Huber(delta=2),
    "quantile": Quantile(alpha=0.75),
    "poisson": Poisson(),
}
