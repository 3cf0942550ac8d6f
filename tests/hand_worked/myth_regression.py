"""The classification job, by scikit-learn."""

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier

from site_src.labs.core.myth_regression import sample

rng = np.random.default_rng(0)
(x, y), (x_new, y_new) = sample("classes", rng, 150), sample("classes", rng, 600)
peer = GradientBoostingClassifier(n_estimators=40, learning_rate=0.2, max_depth=1)

EXPECTED = {
    "classes.before": np.mean(y_new != (y.mean() > 0.5)),
    "classes.after": 1 - peer.fit(x[:, None], y).score(x_new[:, None], y_new),
    "ranking.before": 0.5,  # A constant ties every pair.
}
