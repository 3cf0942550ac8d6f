"""Two models without trees, for boosting to be measured against. Each scores the rows `X_new`."""

import numpy as np

from site_src.labs.parts.datasets import Floats


def sigmoid(F: Floats) -> Floats:
    return np.asarray((1 + np.tanh(F / 2)) / 2)


def standardised(X: Floats, X_new: Floats) -> tuple[Floats, Floats]:
    """Both tables on the training rows' scale, missing values at the mean, and a column of 1s."""
    mean, spread = np.nanmean(X, axis=0), np.nanstd(X, axis=0)

    def scale(table: Floats) -> Floats:
        scaled = np.nan_to_num((table - mean) / np.where(spread > 0, spread, np.inf))
        return np.column_stack([np.ones(len(table)), scaled])

    return scale(X), scale(X_new)


def logistic_regression(X: Floats, y: Floats, X_new: Floats, penalty: float) -> Floats:
    """Newton's method on the summed log-loss plus ½ · penalty · Σ weight²."""
    X, X_new = standardised(X, X_new)
    penalties = np.r_[0, np.full(X.shape[1] - 1, penalty)]  # The intercept is not penalised.
    weights = np.zeros(X.shape[1])
    for _ in range(6):
        p = sigmoid(X @ weights)
        gradient = X.T @ (p - y) + penalties * weights
        weights -= np.linalg.solve((X.T * p * (1 - p)) @ X + np.diag(penalties), gradient)
    return X_new @ weights


def neural_network(X: Floats, y: Floats, X_new: Floats, steps: int, units: int = 64) -> Floats:
    """One hidden layer of ReLUs, trained by gradient descent with momentum on small batches."""
    X, X_new = standardised(X, X_new)
    rng = np.random.default_rng(0)
    W_hidden = rng.normal(size=(X.shape[1], units)) / np.sqrt(X.shape[1]) / 4
    w_out = rng.normal(size=units) / np.sqrt(units)
    start = np.log(y.mean() / (1 - y.mean()))
    hidden_velocity, out_velocity = np.zeros_like(W_hidden), np.zeros_like(w_out)
    for rows in rng.integers(len(y), size=(steps, 32)):
        hidden = np.maximum(X[rows] @ W_hidden, 0)
        r = (y[rows] - sigmoid(start + hidden @ w_out)) / len(rows)
        hidden_velocity = 0.9 * hidden_velocity + X[rows].T @ (np.outer(r, w_out) * (hidden > 0))
        out_velocity = 0.9 * out_velocity + r @ hidden
        W_hidden += 0.02 * (hidden_velocity - 0.1 * W_hidden)
        w_out += 0.02 * (out_velocity - 0.1 * w_out)
    return np.asarray(start + np.maximum(X_new @ W_hidden, 0) @ w_out)
