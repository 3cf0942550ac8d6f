"""Lone and boosted stumps, from scikit-learn on the same training sets."""

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.tree import DecisionTreeRegressor

from site_src.labs.connections.bias_variance import GRID, training_sets


def scores(name, model):
    fits = np.array([model.fit(X, y).predict(GRID[:, None]) for X, y in training_sets(0)])
    bias = np.mean((fits.mean(axis=0) - np.sin(2 * np.pi * GRID)) ** 2)
    variance = fits.var(axis=0).mean()
    return {f"{name}.bias": bias, f"{name}.variance": variance, f"{name}.error": bias + variance}


EXPECTED = scores("alone", DecisionTreeRegressor(max_depth=1)) | scores(
    "ensemble", GradientBoostingRegressor(n_estimators=20, learning_rate=0.5, max_depth=1)
)
