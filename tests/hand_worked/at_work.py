"""From scikit-learn's boosting, on the lab's data: the error left is 1 − R²."""

from sklearn.ensemble import GradientBoostingRegressor

from site_src.labs.core.at_work import X, Y

MODEL = GradientBoostingRegressor(n_estimators=50, learning_rate=0.15, max_depth=2)

EXPECTED = {"left": 1 - MODEL.fit(X[:, None], Y).score(X[:, None], Y)}
