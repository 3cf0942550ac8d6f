"""Input checks, kept apart so that they do not clutter the algorithms."""

from collections.abc import Callable, Collection, Mapping
from math import ceil, inf
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure._arrays import Bools, Floats, Ints

_Rule = tuple[str, Callable[[Any], bool]]


def _whole(least: int, most: float = inf) -> _Rule:
    wanted = f"a whole number from {least}" + (" up" if most == inf else f" to {most}")
    return (
        wanted,
        lambda v: isinstance(v, Integral) and not isinstance(v, bool) and least <= int(v) <= most,
    )


def _number(wanted: str, accepts: Callable[[Any], bool]) -> _Rule:
    return (
        f"a number {wanted}",
        lambda v: isinstance(v, Real) and not isinstance(v, bool) and accepts(v),
    )


def _one_of(*names: str) -> _Rule:
    return " or ".join(map(repr, names)), lambda v: isinstance(v, str) and v in names


def _either(*rules: _Rule) -> _Rule:
    return ", or ".join(wanted for wanted, _ in rules), lambda v: any(ok(v) for _, ok in rules)


_NONE: _Rule = "None", lambda v: v is None
_POSITIVE = _number("above 0", lambda v: 0 < v < inf)
_NOT_NEGATIVE = _number("from 0 up", lambda v: 0 <= v < inf)
_FRACTION = _number("strictly between 0 and 1", lambda v: 0 < v < 1)
_SHARE = _number("above 0 and at most 1", lambda v: 0 < v <= 1)
_FLAG: _Rule = "True or False", lambda v: isinstance(v, bool | np.bool_)
_GENERATOR: _Rule = (
    "a numpy generator",
    lambda v: isinstance(v, np.random.Generator | np.random.RandomState),
)

_RULES: dict[str, _Rule] = {
    "alpha": _FRACTION,
    "bootstrap": _FLAG,
    "criterion": _one_of("error", "gini", "entropy"),
    "delta": _POSITIVE,
    "learning_rate": _NOT_NEGATIVE,
    "max_bins": _either(_whole(2, 255), _NONE),
    "max_depth": _either(_whole(1), _NONE),
    "max_features": _either(_whole(1), _SHARE, _one_of("sqrt", "log2"), _NONE),
    "max_leaf_nodes": _either(_whole(2), _NONE),
    "min_child_weight": _NOT_NEGATIVE,
    "min_gain": _NOT_NEGATIVE,
    "min_samples_leaf": _whole(1),
    "min_samples_split": _either(
        _whole(2),
        _number("above 0.0 and at most 1.0", lambda v: not isinstance(v, Integral) and 0 < v <= 1),
    ),
    "multiway": _FLAG,
    "n_classes": _whole(2),
    "n_estimators": _whole(1),
    "n_iter_no_change": _either(_whole(1), _NONE),
    "nu": _NOT_NEGATIVE,
    "random_state": _either(_whole(0), _GENERATOR, _NONE),
    "reg_lambda": _NOT_NEGATIVE,
    "rounds": _whole(0),
    "search": _one_of("sorted", "plain"),
    "second_order": _FLAG,
    "step": _either(_one_of("tree", "leaf", "newton"), _NONE),
    "subsample": _SHARE,
    "validation_fraction": _FRACTION,
    "verbose": _either(_whole(0), _FLAG),
    "warm_start": _FLAG,
}


_IN_BOOST = {"learning_rate": "nu", "n_estimators": "rounds", "sample_weight": "weights"}
"""The course's names, for what the estimators call by scikit-learn's."""


def parameters(**given: object) -> None:
    """Refuse a parameter that breaks the rule for its name."""
    for name, value in given.items():
        if name not in _RULES:
            raise ValueError(f"There is no parameter called {name!r}.")
        wanted, accepts = _RULES[name]
        if not accepts(value):
            raise ValueError(f"{name} must be {wanted}; got {value!r}.")


def tree_options(given: Mapping[str, object], known: Collection[str]) -> None:
    """Refuse a keyword that `boost` does not take, or a bad value for one that it does."""
    for name in given:
        if name in _IN_BOOST:
            raise ValueError(f"boost has no parameter called {name!r}: use {_IN_BOOST[name]}.")
        if name not in known:
            raise ValueError(
                f"boost has no parameter called {name!r}. Its trees take {', '.join(known)}."
            )
    parameters(**given)


def instance(value: object, kind: type, name: str, example: str) -> None:
    """Refuse a value of the wrong class, such as a loss's name in place of the loss."""
    if not isinstance(value, kind):
        raise ValueError(
            f"{name} must be a {kind.__name__} object such as {example}; got {value!r}."
        )


def step_rule(rule: str, second_order: bool, reg_lambda: float, curved: bool) -> None:
    """Refuse settings that contradict one another."""
    if (second_order or reg_lambda) and rule != "newton":
        raise ValueError(
            "second_order and reg_lambda need Newton steps: "
            f"pass step='newton', or second_order=True alone; got step={rule!r}."
        )
    if rule == "newton" and not curved:
        raise ValueError("This loss has no curvature, so it has no Newton step: use step='leaf'.")


class NotNumbersError(ValueError, TypeError):
    """A `ValueError` like all bad input, and the `TypeError` that scikit-learn expects."""


def numbers(values: ArrayLike, name: str) -> Floats:
    """Any array of real numbers, as float64."""
    if hasattr(values, "toarray"):
        raise ValueError(f"{name} is a sparse matrix, which is not supported: use .toarray().")
    try:
        array = np.asarray(values)
        if array.dtype == object and hasattr(values, "isna"):  # pandas has its own missing value.
            array = np.where(values.isna(), np.nan, array)
        if array.dtype.kind in "cmM":
            raise ValueError("Complex data not supported, nor dates and durations")
        return np.asarray(array, dtype=np.float64, order="C")
    except (ValueError, TypeError) as error:
        raise NotNumbersError(f"{name} must hold only real numbers: {error}.") from error


def features(X: ArrayLike, at_least: int = 0) -> Floats:
    """X as a (rows × features) table. A flat list is one feature, and NaN is a missing value."""
    X = numbers(X, "X")
    if X.ndim not in (1, 2):
        raise ValueError(f"X must be a table of rows and features; got shape {X.shape}.")
    X = X[:, None] if X.ndim == 1 else X
    if X.shape[1] < at_least:
        raise ValueError(f"X has {X.shape[1]} features, but the tree needs {at_least}.")
    refuse_rows(np.isinf(X), X, "X must not hold infinity (a missing value is NaN)")
    return X


def column(values: ArrayLike, name: str, n_rows: int) -> Floats:
    """One finite number per row."""
    values = numbers(values, name)
    if values.shape != (n_rows,):
        raise ValueError(
            f"{name} needs one value for each of the {n_rows} rows; got shape {values.shape}."
        )
    refuse_rows(~np.isfinite(values), values, f"{name} must not hold NaN or infinity")
    refuse_rows(np.abs(values) > 1e50, values, f"{name} must lie within ±1e50, so rescale it")
    return values


def row_weights(weights: ArrayLike | None, n_rows: int, name: str = "weights") -> Floats:
    """One weight per row, none negative and not all zero. By default all are 1."""
    if weights is None:
        return np.ones(n_rows)
    w = column(weights, name, n_rows)
    refuse_rows(w < 0, w, f"{name} must not be negative")
    if not w.any():
        raise ValueError(f"{name} must not be all zero: at least one row needs a weight above 0.")
    if w.max() < 1e-50:
        raise ValueError(f"{name} must not all be below 1e-50, so rescale them.")
    return w


def data(X: ArrayLike, y: ArrayLike, weights: ArrayLike | None) -> tuple[Floats, Floats, Floats]:
    """A training set: features, targets and weights of one length."""
    X = features(X)
    if X.size == 0:
        lacking = "feature(s)" if len(X) else "row(s)"
        raise ValueError(f"X has 0 {lacking} (shape={X.shape}) while a minimum of 1 is required.")
    y, w = column(y, "y", len(X)), row_weights(weights, len(X))
    target_scale(y, w)
    return X, y, w


def target_scale(y: Floats, w: Floats) -> None:
    """Refuse targets so small that their squares, on which every gain rests, would round to 0."""
    largest, least = np.abs(y[w > 0]).max(), 1e-140 / min(1.0, w.max())
    if 0 < largest < least:
        raise ValueError(f"y must not all lie within ±{least:.0e}, so rescale it.")


def scores(F: ArrayLike, y: Floats) -> Floats:
    """Starting scores: one per target, or one for all."""
    F = numbers(F, "F")
    if F.shape not in (y.shape, y.shape[1:], ()):
        raise ValueError(f"F must have shape {y.shape}; got {F.shape}.")
    F = np.full(y.shape, F)
    refuse_rows(~np.isfinite(F), F, "F must not hold NaN or infinity")
    return F


def residuals(r: Floats, w: Floats) -> None:
    """Stop a fit that has diverged, or whose loss is faulty."""
    if r.shape != w.shape:
        raise ValueError(f"The loss must give one pseudo-residual per row; got shape {r.shape}.")
    if not np.abs(r).max() < 1e140:
        raise ValueError(
            "The pseudo-residuals have become NaN or huge: lower the learning rate, "
            "or test your own loss with check_gradient."
        )


def binary_labels(y: Floats) -> Floats:
    """Labels that are all ±1 or all 0/1."""
    negative = -1 if (y == -1).any() else 0
    refuse_rows((y != 1) & (y != negative), y, "y must hold the labels −1 and +1, or 0 and 1")
    return y


def class_numbers(y: Floats, n_classes: int) -> Ints:
    """Labels from 0 to K − 1."""
    refuse_rows(~np.isin(y, range(n_classes)), y, f"y must hold the labels 0 to {n_classes - 1}")
    return y.astype(np.intp)


def counts(y: Floats) -> Floats:
    """Targets for the Poisson loss."""
    refuse_rows(y < 0, y, "The Poisson loss needs y ≥ 0")
    return y


def refuse_rows(bad: Bools, values: Any, problem: str) -> None:
    """Raise a `ValueError` that names the first bad row, if there is one."""
    if bad.any():
        at = tuple(np.argwhere(bad)[0])
        raise ValueError(f"{problem}; row {at[0]} (counting from 0) has {values[at]}.")


def feature_count(max_features: float | str | None, n_features: int) -> int:
    """How many features `max_features` stands for."""
    if max_features is None:
        return n_features
    if isinstance(max_features, str):
        return max(1, int(np.sqrt(n_features) if max_features == "sqrt" else np.log2(n_features)))
    if not isinstance(max_features, int | np.integer):
        return max(1, int(max_features * n_features))
    if max_features > n_features:
        raise ValueError(f"max_features is {max_features}, but X has {n_features} feature(s).")
    return int(max_features)


def row_count(rows: float, n_rows: int) -> int:
    """How many rows a count, or a share of `n_rows`, stands for."""
    return int(rows) if isinstance(rows, Integral) else ceil(rows * n_rows)


def query_groups(groups: ArrayLike) -> Ints:
    """One query label per row, as the numbers 0, 1, …"""
    groups = np.asarray(groups)
    if groups.ndim != 1:
        raise ValueError(f"groups needs one query label per row; got shape {groups.shape}.")
    refuse_rows(groups != groups, groups, "groups must not hold NaN")
    return np.unique(groups, return_inverse=True)[1]
