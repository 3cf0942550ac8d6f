"""One run of boosting on toy points, kept so that any round can be shown without a refit."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from gbm_pure import (
    AbsoluteError,
    EarlyStopping,
    Exponential,
    Huber,
    LogLoss,
    Loss,
    Poisson,
    Quantile,
    SquaredError,
    Stage,
    StepRule,
    boost,
    side_by_side,
)
from site_src.labs.applied.parts.toy.points import SOURCES, Points, drawn, edited
from site_src.labs.applied.parts.toy.surface import Surface
from site_src.labs.kit import InputError
from site_src.labs.parts.datasets import Floats
from site_src.labs.parts.loss_curves import LossCurves

NUMBER_LOSSES: dict[str, Loss] = {
    "squared_error": SquaredError(),
    "absolute_error": AbsoluteError(),
    "huber": Huber(delta=0.5),
    "quantile": Quantile(0.9),
    "poisson": Poisson(),
}
CLASS_LOSSES: dict[str, Loss] = {"log_loss": LogLoss(), "exponential": Exponential()}
PATIENCE = 10


@dataclass(frozen=True)
class Settings:
    data: str
    loss: str
    learning_rate: float
    max_depth: int
    rounds: int
    subsample: float
    step: StepRule | Literal["auto"]
    early_stopping: bool
    points: int
    seed: int
    edits: str

    @property
    def loss_name(self) -> str:
        """The chosen loss if it suits the data, and otherwise the data's usual one."""
        source = SOURCES[self.data]
        suitable = CLASS_LOSSES if source.has_classes else NUMBER_LOSSES
        return self.loss if self.loss in suitable else source.usual_loss


@dataclass(frozen=True)
class Run:
    settings: Settings
    loss: Loss
    training: Points
    validation: Points
    stages: list[Stage]
    surface: Surface
    F_validation: Floats  # (rounds + 1) × points
    curves: LossCurves
    last_round: int  # With early stopping, the best one.

    def prediction(self, m: int) -> Floats:
        """The curve, or the probability of class B, on the surface's grid after round m."""
        return self.loss.link(self.surface.scores(m))

    def score(self, m: int) -> float:
        """A yardstick that no loss changes: accuracy, or the mean size of a miss."""
        predicted, y = self.loss.link(self.F_validation[m]), self.validation.y
        if self.training.source.has_classes:
            return float(np.mean((predicted > 0.5 + 1e-9) == y))
        return float(np.mean(np.abs(y - predicted)))


@lru_cache(maxsize=2)  # The run on show, and the pinned one.
def fit(settings: Settings) -> Run:
    offered, validation = drawn(settings.data, settings.seed)
    training = edited(offered, settings.points, settings.edits)
    loss, nu = (NUMBER_LOSSES | CLASS_LOSSES)[settings.loss_name], settings.learning_rate
    if settings.step == "newton" and not loss.curved:
        raise InputError("step", "error.no_curvature", loss=f"loss.{settings.loss_name}")
    if isinstance(loss, Poisson) and not training.y.any():
        raise InputError("loss", "error.all_zero")
    stages = list(
        boost(
            training.X,
            training.y,
            loss,
            nu=nu,
            rounds=settings.rounds,
            step=None if settings.step == "auto" else settings.step,
            subsample=settings.subsample,
            max_depth=settings.max_depth,
            random_state=0,
        )
    )
    # Side by side, all the trees cost as few numpy calls as one does.
    trees = side_by_side([stage.tree for stage in stages])
    moves = nu * np.concatenate([stage.gamma for stage in stages])
    F_0 = loss.initial(training.y)
    F_training = np.array([F_0, *(stage.F for stage in stages)])
    steps = moves[trees.route(validation.X, maybe_missing=False).T]
    F_validation = np.cumsum(np.vstack([np.full(len(validation.ids), F_0[0]), steps]), axis=0)
    curves = LossCurves(
        loss.value(training.y, F_training).mean(axis=1),
        loss.value(validation.y, F_validation).mean(axis=1),
    )
    last_round = settings.rounds
    if settings.early_stopping:
        rule = EarlyStopping(PATIENCE)
        rule.follow(curves.validation[1:])
        curves = LossCurves(*(curve[: rule.rounds + 1] for curve in curves))
        last_round = rule.best_round
    surface = Surface(trees, moves, F_0[0], dimensions=training.X.shape[1])
    return Run(
        settings, loss, training, validation, stages, surface, F_validation, curves, last_round
    )
