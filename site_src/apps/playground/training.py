"""Fits a table's model, telling the page how far it has come."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from gbm_pure import GBMClassifier, GBMRegressor, Progress
from site_src.apps.playground.pooling import Bound, time_bounds
from site_src.apps.playground.problem import Problem
from site_src.apps.tables import quoted
from site_src.labs.kit import InputError
from site_src.labs.parts.datasets import Floats

Report = Callable[[dict[str, Any]], None]

MOST_CELLS_FOR_EXACT_SPLITS = 20_000  # Beyond this, 255 bins are faster and about as accurate.
PATIENCE = 10  # Rounds, as in scikit-learn's histogram estimators.


@dataclass(frozen=True)
class FitSettings:
    problem: Problem
    loss: str
    learning_rate: float
    rounds: int
    max_depth: int
    subsample: float
    early_stopping: bool
    balanced: bool
    pool_latest: bool
    report: Report = field(compare=False)
    comparing: bool = False  # This fit is only for its score under another split.

    @property
    def weighs_classes(self) -> bool:
        return self.balanced and bool(self.problem.classes)

    @cached_property
    def bounds(self) -> dict[int, Bound]:
        return time_bounds(self.problem) if self.pool_latest else {}

    @property
    def parameters(self) -> dict[str, Any]:
        """The estimator's keywords."""
        large = self.problem.X.size > MOST_CELLS_FOR_EXACT_SPLITS
        return {
            "loss": self.loss,
            "n_estimators": self.rounds,
            "learning_rate": self.learning_rate,
            "max_depth": self.max_depth,
            "subsample": self.subsample,
            "max_bins": 255 if large else None,
            "n_iter_no_change": PATIENCE if self.early_stopping else None,
            **({"class_weight": "balanced"} if self.weighs_classes else {}),
            "random_state": 0,
        }


@dataclass(frozen=True, eq=False)
class Fitted:
    settings: FitSettings
    problem: Problem
    model: GBMRegressor | GBMClassifier

    def outputs(self, X: Floats) -> Floats:
        """(rows × 1) predictions, or (rows × classes) probabilities."""
        if isinstance(self.model, GBMClassifier):
            return self._for_every_class(self.model.predict_proba(X))
        return self.model.predict(X)[:, None]

    def outputs_by_round(self, row: int) -> Floats:
        """One row's outputs after 0, 1, 2, … rounds."""
        X = self.problem.X[[row]]
        start = np.atleast_1d(self.model.loss_.link(self.model.initial_[None])[0])
        if isinstance(self.model, GBMClassifier):
            start = np.append(1 - start, start) if len(start) == 1 else start
            return self._for_every_class(np.vstack([start, *self.model.staged_predict_proba(X)]))
        return np.vstack([start, *self.model.staged_predict(X)])

    def _for_every_class(self, p: Floats) -> Floats:
        """A class that only held-out rows have gets no probability."""
        every = np.zeros((len(p), len(self.problem.classes)))
        every[:, self.problem.class_sizes > 0] = p
        return every

    @cached_property
    def held_out_outputs(self) -> Floats:
        return self.outputs(self.problem.X[self.problem.held_out])

    @cached_property
    def held_out_predictions(self) -> Floats:
        outputs = self.held_out_outputs
        return outputs.argmax(axis=1).astype(float) if self.problem.classes else outputs[:, 0]


@lru_cache(maxsize=1)
def train(settings: FitSettings) -> Fitted:
    problem = settings.problem
    X, y = problem.X[problem.training], problem.y[problem.training]
    if settings.loss == "poisson" and (np.nanmin(problem.y) < 0 or not y.any()):
        raise InputError("loss", "error.not_counts", name=quoted(problem.target.name))
    for j, (side, value) in settings.bounds.items():
        X[:, j] = (np.minimum if side == "upper" else np.maximum)(X[:, j], value)

    def tell(progress: Progress) -> None:
        settings.report(
            {"round": progress.round, "rounds": settings.rounds, "comparing": settings.comparing}
        )

    is_text = [column.kind == "text" for column in problem.features]
    estimator = GBMClassifier if problem.classes else GBMRegressor
    model = estimator(categorical_features=is_text, **settings.parameters)
    held = problem.held_out
    held = held[np.isin(problem.y[held], y)] if problem.classes else held
    if settings.early_stopping or not len(held):
        # Stopping by the held-out rows would inflate their score, so the model sets its own aside.
        model.fit(X, y, callback=tell)
    else:
        model.fit(X, y, X_val=problem.X[held], y_val=problem.y[held], callback=tell)
    return Fitted(settings, problem, model)
