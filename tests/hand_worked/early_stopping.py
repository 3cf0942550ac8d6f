"""The default run, from scikit-learn. Leaves of five rows leave no ties between features."""

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor

from site_src.labs.connections.early_stopping import draw

X, y, X_held, y_held = draw(0)
model = GradientBoostingRegressor(
    n_estimators=40, learning_rate=0.3, max_depth=2, min_samples_leaf=5, random_state=0
)
errors = (np.array(list(model.fit(X, y).staged_predict(X_held))) - y_held) ** 2
validation, test = errors[:, :60].mean(axis=1), errors[:, 60:].mean(axis=1)
# The first round that nothing before it, and none of the next ten, can beat.
best = next(m for m in range(30) if validation[: m + 11].argmin() == m)

EXPECTED = {"kept.trees": best + 1, "stopped": best + 11, "kept.test": test[best]}
