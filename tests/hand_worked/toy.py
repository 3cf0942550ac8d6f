"""From scikit-learn, on the same points."""

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor

from site_src.labs.applied.parts.toy.points import drawn

offered, _ = drawn("wave", 0)
X, y = offered.X[:80], offered.y[:80]
model = GradientBoostingRegressor(n_estimators=50, max_depth=2).fit(X, y)

EXPECTED = {"round": 50, "training_loss": np.mean((y - model.predict(X)) ** 2) / 2}
