"""How much a model needs each feature: shuffle it among the held-out rows, and see what is lost."""

from functools import lru_cache

import numpy as np

from site_src.apps.playground.patterns import Rows
from site_src.apps.playground.training import Fitted
from site_src.labs.parts.datasets import Floats

# Each feature costs a prediction of all the shuffled rows, so both counts are limited.
SHUFFLED_ROWS = 2000  # For each feature. Fewer held-out rows are shuffled several times.
MOST_SHUFFLES = 10
MOST_FEATURES = 30  # Those with the most gain.


def evenly_spaced(rows: Rows, most: int) -> Rows:
    """At most that many, from all along the table."""
    return rows[np.linspace(0, len(rows) - 1, min(most, len(rows))).astype(np.intp)]


@lru_cache(maxsize=1)
def importances(fitted: Fitted) -> dict[int, float]:
    """The fall in R², or the rise in log-loss, for the most used features. Largest first."""
    problem = fitted.problem
    rows = evenly_spaced(problem.held_out, SHUFFLED_ROWS)
    shuffles = min(SHUFFLED_ROWS // len(rows), MOST_SHUFFLES)
    rng = np.random.default_rng(0)
    shuffled = np.concatenate([rows[rng.permutation(len(rows))] for _ in range(shuffles)])

    def loss(X: Floats, y: Floats) -> float:
        outputs = fitted.outputs(X)
        if problem.classes:
            return float(-np.log(outputs[np.arange(len(y)), y.astype(np.intp)] + 1e-15).mean())
        return float(np.mean((y - outputs[:, 0]) ** 2) / (y.var() or 1))

    before, found = loss(problem.X[rows], problem.y[rows]), {}
    gains, again = fitted.model.feature_importances_.round(9), np.tile(rows, shuffles)
    for j in np.argsort(-gains, kind="stable")[:MOST_FEATURES].tolist():
        X = problem.X[again]
        X[:, j] = problem.X[shuffled, j]
        found[j] = loss(X, problem.y[again]) - before if gains[j] else 0.0
    return dict(sorted(found.items(), key=lambda pair: -round(pair[1], 9)))
